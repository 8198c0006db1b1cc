import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import type { MazeData } from "../../shared/maze/data.ts";
import { buildMaze } from "../../shared/maze/generate.ts";
import { dataOf, Maze } from "../../shared/maze/maze.ts";
import { type CheckedMazeOptions, mazeOptions } from "../../shared/maze/options.ts";
import { layOut, planMaze } from "../../shared/maze/plan.ts";
import type { MazeResult } from "../../shared/maze/solve.ts";
import type { StoredMaze } from "../../shared/maze/stored.ts";
import { readOptions } from "../../shared/options/read.ts";
import { propertiesFor, touches } from "../common/options-element.ts";
import { Source } from "../common/source.ts";
import { commonStyles } from "../common/styles.ts";
import { button, status, Widget } from "../common/widget.ts";
import { LABELS, type MazeLabels, sayAnswer, sayMaze } from "./labels.ts";
import { loadMaze, loadReplays } from "./on-demand.ts";
import { fileOptions, type MazeWidgetOptions, wallOptions, widgetOptions } from "./options.ts";
import { Play } from "./play/index.ts";
import { mazeStyles } from "./styles.ts";
import { type Inputs, updateView, type View } from "./view.ts";

type Options = Inputs["options"];

export interface MazeWidget extends MazeWidgetOptions {}

/**
 * A maze to look at, to play, or to watch being built or searched. It takes every maze, search and drawing option.
 *
 * @tag maze-widget
 * @fires {CustomEvent<{ maze: Maze }>} maze-ready - A maze is on show.
 * @fires {CustomEvent<{ cell: [number, number], moves: number }>} maze-move - The player has moved one cell.
 * @fires {CustomEvent<{ moves: number, shortest: number }>} maze-complete - The player has reached a goal.
 * @fires {CustomEvent<{ message: string, code: string, option?: string, value?: unknown, line?: number, column?: number }>} maze-error - A message is on show in place of the maze.
 * @csspart board - The picture. Its layers are the parts background, shade, terrain, solid, solution, walls, start and goal.
 * @csspart player - The dot that the player moves.
 * @csspart trail - The player's path from the start.
 * @csspart hint - The dots that show the next moves.
 * @csspart pad - The direction buttons, each of which is the part direction.
 * @csspart replay - The replay's controls, among them the parts speed, progress and legend.
 * @csspart current - The cell that a replay has come to.
 * @csspart unvisited - The cells that a build has not reached.
 * @csspart open - The open states of a search.
 * @csspart closed - Its closed states.
 * @csspart cut - The states that a limit cut off.
 * @csspart scores - The numbers in their cells.
 */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: propertiesFor defines the options' properties
export class MazeWidget extends Widget<MazeLabels> {
  static override properties = { ...propertiesFor(widgetOptions), maze: { attribute: false, noAccessor: true } };
  static override styles = [commonStyles, mazeStyles];

  readonly #source = new Source<MazeData>(this);
  /** Absent until the properties have been checked, and while one is bad. */
  #options: Options | undefined;
  /** It outlasts an error, so that mending a bad colour brings the game back. */
  #view: View | undefined;
  /** What the Solve button has made of `solution`. */
  #wantsSolution: boolean | undefined;
  /** The page's copy of the maze that it last read. */
  #copy: Maze | undefined;

  constructor() {
    super("maze", LABELS);
  }

  /** The maze on show. Set it to a maze or a stored form to show that, until an option that decides the walls changes. */
  get maze(): Maze | undefined {
    const shown = this.#shownView?.maze;
    if (!shown) return undefined;
    if (!this.#copy || dataOf(this.#copy) !== shown) this.#copy = new Maze(shown);
    return this.#copy;
  }

  set maze(maze: Maze | StoredMaze | null | undefined) {
    this.#source.assign(maze ?? undefined, maze instanceof Maze && dataOf(maze) === this.#shownView?.maze);
  }

  /**
   * @internal For the site: the answer for the maze on show under the search options, or nothing if no maze is on show.
   * It draws nothing, and shares its search with Solve.
   */
  async findAnswer(): Promise<MazeResult | undefined> {
    await this.updateComplete;
    return structuredClone(this.#shownView?.search());
  }

  get #shownView(): View | undefined {
    return this.isReady ? this.#view : undefined;
  }

  protected override get readyDetail(): object {
    return { maze: this.maze };
  }

  protected override async scheduleUpdate(): Promise<void> {
    // Waiting lets the maze and its controls come onto the page together.
    if (this.replay) await loadReplays(this.shadowRoot as ShadowRoot);
    super.scheduleUpdate();
  }

  protected override prepare(changed: PropertyValues): MazeData | undefined {
    this.#source.follow(touches(changed, wallOptions) || touches(changed, fileOptions));
    if (changed.has("solution") || changed.has("replay")) this.#wantsSolution = undefined;
    if (changed.size > 0) this.#options = undefined;
    const given = this.given(widgetOptions);
    this.#options ??= readOptions(widgetOptions, given);
    const options = this.#options;
    const { src, solution, replay } = options;
    const walls = this.#source.obtain({
      adopt: (maze) => dataOf(maze as Maze),
      load: src ? (signal) => loadMaze(src, options, signal) : undefined,
      generate: (fresh) => generateWalls(options, fresh),
    });
    if (!walls) {
      this.#view?.replay?.clock.cancel();
      this.#view = undefined;
      return undefined;
    }
    const showsSolution = this.#wantsSolution ?? Boolean(solution || replay === "search");
    this.#view = updateView(
      this,
      this.#view,
      { walls, isGenerated: !src && !this.#source.isAssigned, options, given, showsSolution },
      this.#skipReplay,
    );
    return this.#view.maze;
  }

  protected override renderContent(): TemplateResult {
    if (!this.#view) return this.#renderWaiting();
    const { say } = this;
    const { maze, options, board, play, replay } = this.#view;
    const help = options.readonly ? "" : say(play ? (play.hasForks ? "forkHelp" : "help") : "noEnds");
    return html`
      ${board.render(options.alt ?? sayMaze(say, maze), play, replay)}
      ${replay?.renderControls(say)}
      ${play && this.#renderToolbar(play)}
      ${status(play?.message ?? (this.#report(this.#view) || help), play?.position, help || (replay && say("help")))}`;
  }

  /** Takes the room that a square maze and its controls will. */
  #renderWaiting(): TemplateResult {
    const standIn =
      !this.#options?.readonly && new Play(this, generateWalls(readOptions(mazeOptions, { size: 2 }), "0"));
    const controls = standIn ? [this.#renderToolbar(standIn), status("", "", this.say("help"))] : nothing;
    return html`<p class="waiting" role="status">${this.say("loading")}</p><div class="room">${controls}</div>`;
  }

  #renderToolbar(play: Play): TemplateResult {
    const { say } = this;
    const { seed, daily, src } = this.#options as Options;
    const isFixed = seed !== undefined || daily || src || this.#source.isAssigned;
    const showsSolution = Boolean(this.#view?.showsSolution);
    const toggleSolution = (): void => {
      this.#wantsSolution = !showsSolution;
      play.tell();
    };
    return html`<div class="bar" part="toolbar">
      ${play.renderPad()}
      <div part="actions">
        ${button(say("hint"), play.hint)}${button(say("restart"), play.restart)}
        ${button(say("solve"), toggleSolution, showsSolution)}
        ${isFixed ? nothing : button(say("new"), this.#source.renew)}
      </div>
    </div>`;
  }

  /** What the search found, once any replay of it has ended. */
  #report({ maze, answer, options, replay, skipped }: View): string {
    const sentences = skipped ? [this.say(skipped)] : [];
    if (answer && replay?.clock.isFinished !== false) sentences.push(sayAnswer(this.say, maze, answer, options));
    return sentences.join(" ");
  }

  readonly #skipReplay = (): void => this.#view?.replay?.clock.stopAt(Infinity);
}

/** The ends that are given are left to the view, so that moving them does not carve the maze again. */
function generateWalls(options: CheckedMazeOptions, freshSeed: string): MazeData {
  const seed = options.seed ?? (options.daily ? undefined : freshSeed);
  return buildMaze(layOut(planMaze({ ...options, seed, start: undefined, goal: undefined, goalDistance: undefined })));
}
