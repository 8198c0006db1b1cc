import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { withEnds } from "../../shared/maze/ends.ts";
import { generateMaze } from "../../shared/maze/generate.ts";
import type { Maze, StoredMaze } from "../../shared/maze/maze.ts";
import { endOptions } from "../../shared/maze/options.ts";
import { parseMaze } from "../../shared/maze/parse.ts";
import { parseOptions } from "../../shared/maze/readers/options.ts";
import { type MazeAnswer, mazeSearchOptions, solveMaze } from "../../shared/maze/solve.ts";
import { pictureOptions } from "../../shared/maze/writers/options.ts";
import { drawMaze } from "../../shared/maze/writers/picture.ts";
import { type Checked, readOptions } from "../../shared/options/read.ts";
import { freshSeed } from "../../shared/seed.ts";
import { kebab } from "../../shared/words.ts";
import { fill } from "../common/labels.ts";
import { messageOf, OptionsElement, propertiesFor, touches } from "../common/options-element.ts";
import { commonStyles } from "../common/styles.ts";
import { LABELS, type MazeLabels } from "./labels.ts";
import { loadMaze } from "./load.ts";
import { fileOptions, type MazeWidgetOptions, wallOptions, widgetOptions } from "./options.ts";
import { renderLayers } from "./picture.ts";
import { mazeStyles } from "./styles.ts";

type Options = Checked<typeof widgetOptions>;

export interface MazeWidget extends MazeWidgetOptions {}

// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: propertiesFor defines the options' properties
export class MazeWidget extends OptionsElement {
  static override properties = {
    ...propertiesFor(widgetOptions),
    labels: { attribute: false },
    maze: { attribute: false, noAccessor: true },
  };
  static override styles = [commonStyles, mazeStyles];

  declare labels: Partial<MazeLabels> | null | undefined;

  #seed = "";
  #assigned: Maze | StoredMaze | undefined;
  /** The maze before `start` and `goal` are applied, or the failure to load it. */
  #source: Maze | Error | undefined;
  #loading: AbortController | undefined;
  #shown: Maze | undefined;
  #announced: unknown;
  #solving = false;
  #view: TemplateResult | undefined;
  #error: string | undefined;

  get maze(): Maze | undefined {
    return this.#shown;
  }

  set maze(maze: Maze | StoredMaze | null | undefined) {
    this.#assigned = maze ?? undefined;
    this.requestUpdate("maze", undefined, { hasChanged: () => true });
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("maze") || touches(changed, { ...wallOptions, ...fileOptions })) {
      if (!changed.has("maze")) this.#assigned = undefined;
      this.#forget();
    }
    if (touches(changed, endOptions)) this.#shown = undefined;
    try {
      const options = readOptions(widgetOptions, this.given(widgetOptions));
      if (changed.has("solution")) this.#solving = Boolean(options.solution);
      this.#source ??= this.#obtain(options);
      if (this.#source instanceof Error) throw this.#source;
      this.#shown ??= this.#source && withEnds(this.#source, options);
      this.#view = this.#shown && this.#renderMaze(this.#shown, options);
      this.#error = undefined;
    } catch (error) {
      this.#error = messageOf(error);
      this.#shown = undefined;
    }
  }

  protected override render(): TemplateResult {
    const error = this.#error && html`<p class="error" part="error" role="alert">${this.#error}</p>`;
    return html`<div class="frame" part="frame">${error ?? this.#view ?? html`<p class="status">${this.#say("loading")}</p>`}</div>`;
  }

  protected override updated(): void {
    const news = this.#error ?? this.#shown;
    if (news === this.#announced) return;
    this.#announced = news;
    if (this.#error) this.emit("maze-error", { message: this.#error });
    else if (news) this.emit("maze-ready", { maze: news });
  }

  #forget(): void {
    this.#loading?.abort();
    this.#loading = this.#source = this.#shown = undefined;
  }

  #obtain({ src, seed, daily }: Options): Maze | undefined {
    if (this.#assigned) return parseMaze(this.#assigned as StoredMaze);
    if (src) {
      if (!this.#loading) void this.#load(src);
      return undefined;
    }
    this.#seed ||= freshSeed();
    return generateMaze({ ...this.given(wallOptions), seed: seed ?? (daily ? undefined : this.#seed) });
  }

  async #load(src: string): Promise<void> {
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    const result = await loadMaze(src, this.given(parseOptions), signal).catch((error: Error) => error);
    if (signal.aborted) return;
    this.#source = result;
    this.requestUpdate();
  }

  #renderMaze(maze: Maze, options: Options): TemplateResult {
    const answer = this.#solving ? solveMaze(maze, this.given(mazeSearchOptions)) : undefined;
    const solution = answer?.status === "solved" && answer;
    const drawing = this.given(pictureOptions);
    const picture = drawMaze(maze, readOptions(pictureOptions, { ...drawing, solution }));
    const isFixed = options.seed !== undefined || options.daily || options.src || this.#assigned;
    const toolbar = html`<div class="toolbar" part="toolbar">
      ${isFixed ? nothing : html`<button part="button" @click=${this.#renew}>${this.#say("new")}</button>`}
      <button part="button" aria-pressed=${this.#solving} @click=${this.#toggleSolution}>${this.#say("solve")}</button>
    </div>`;
    return html`
      <svg part="board" class=${drawing.wallColor || drawing.backgroundColor ? "" : "themed"} role="img"
        aria-label=${picture.alt} viewBox="0 0 ${picture.width} ${picture.height}">${renderLayers(picture)}</svg>
      ${options.readonly ? nothing : toolbar}
      <p class="status" part="status" role="status">${answer && this.#tell(answer, options)}</p>`;
  }

  #tell(answer: MazeAnswer, options: Options): string {
    const limits = answer.limitsHit.map((name) => `${kebab(name)} ${options[name]}`).join(", ");
    return this.#say(answer.status, { ...answer, ...answer.stats, limits });
  }

  #say(label: keyof MazeLabels, values?: Record<string, unknown>): string {
    return fill(this.labels?.[label] ?? LABELS[label], values);
  }

  #renew(): void {
    this.#seed = "";
    this.#forget();
    this.requestUpdate();
  }

  #toggleSolution(): void {
    this.#solving = !this.#solving;
    this.requestUpdate();
  }
}
