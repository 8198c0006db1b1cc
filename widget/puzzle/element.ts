import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { type Checked, readOptions } from "../../shared/options/read.ts";
import { buildPuzzle, generatePuzzle } from "../../shared/puzzle/generate.ts";
import { puzzleOptions } from "../../shared/puzzle/options.ts";
import { readPuzzle } from "../../shared/puzzle/parse.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import type { PuzzleAnswer } from "../../shared/puzzle/solve.ts";
import { chooseStrategy } from "../../shared/puzzle/strategy.ts";
import { asStoredForm, fetchBytes } from "../common/loading.ts";
import { isSame, propertiesFor, touches } from "../common/options-element.ts";
import { Source } from "../common/source.ts";
import { commonStyles } from "../common/styles.ts";
import { button, status, Widget } from "../common/widget.ts";
import { renderBoard, renderGoal, renderRows } from "./board.ts";
import { LABELS, type PuzzleLabels, sayVerdict } from "./labels.ts";
import { boardOptions, type PuzzleWidgetOptions, widgetOptions } from "./options.ts";
import { Play } from "./play.ts";
import type { AnswerOptions } from "./search.ts";
import { renderSteps } from "./solution.ts";
import { puzzleStyles } from "./styles.ts";

type Options = Checked<typeof widgetOptions>;

export interface PuzzleWidget extends PuzzleWidgetOptions {}

/**
 * A sliding puzzle to look at, to play, or to step through the solution of. It takes every puzzle and search option.
 *
 * @tag puzzle-widget
 * @fires {CustomEvent<{ puzzle: Puzzle }>} puzzle-ready - A puzzle is on show.
 * @fires {CustomEvent<{ move: Move, tiles: number[], moves: number }>} puzzle-move - The player has slid one tile. The move is named for where the blank went.
 * @fires {CustomEvent<{ moves: number, shortest: number | null }>} puzzle-complete - The player has reached the goal. `shortest` is null where it is not proven.
 * @fires {CustomEvent<{ message: string, code: string, option?: string, value?: unknown, line?: number, column?: number }>} puzzle-error - A message is on show in place of the puzzle.
 * @csspart board - The picture.
 * @csspart background - The tray that the tiles lie in.
 * @csspart tile - A tile. `fill` colours its face, and `color` its number.
 * @csspart home - A tile that is in its place.
 * @csspart hint - The tile to slide next.
 * @csspart goal - The button with the goal's small picture.
 * @csspart steps - The solution's controls, among them the parts progress and legend.
 */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: propertiesFor defines the options' properties
export class PuzzleWidget extends Widget<PuzzleLabels> {
  static override properties = { ...propertiesFor(widgetOptions), puzzle: { attribute: false, noAccessor: true } };
  static override styles = [commonStyles, puzzleStyles];

  readonly #source = new Source<Puzzle>(this);
  /** The page's copy of each puzzle that it has read. */
  readonly #copies = new WeakMap<Puzzle, Puzzle>();
  /** Absent until the properties have been checked, and while one is bad. */
  #options: Options | undefined;
  /** The game, and the options that it last followed. It outlasts an error, so that mending one brings it back. */
  #game: { play: Play; options: Options } | undefined;

  constructor() {
    super("puzzle", LABELS);
  }

  /** The puzzle on show, as it starts. Set it to show another, until an option that decides the tiles changes. */
  get puzzle(): Puzzle | undefined {
    const shown = this.#play?.goal.puzzle;
    if (!shown) return undefined;
    if (!this.#copies.has(shown)) this.#copies.set(shown, structuredClone(shown));
    return this.#copies.get(shown);
  }

  set puzzle(puzzle: Puzzle | null | undefined) {
    this.#source.assign(puzzle ?? undefined, Boolean(puzzle && this.#isOnShow(puzzle)));
  }

  /**
   * @internal For the site: the answer for the puzzle on show, from its start and under the search options. It opens no
   * solution, and shares its search with Solve. There is none if no puzzle is on show, or if that or the options change first.
   */
  async findAnswer(options: AnswerOptions = {}): Promise<PuzzleAnswer | undefined> {
    await this.updateComplete;
    options.signal?.throwIfAborted();
    return this.#play?.searchFromStart().follow({ ...options });
  }

  get #play(): Play | undefined {
    return this.isReady ? this.#game?.play : undefined;
  }

  protected override get readyDetail(): object {
    return { puzzle: this.puzzle };
  }

  protected override prepare(changed: PropertyValues): Puzzle | undefined {
    this.#source.follow(touches(changed, boardOptions));
    if (changed.has("goal")) this.#source.forget();
    if (changed.size > 0) this.#options = undefined;
    this.#options ??= readOptions(widgetOptions, this.given(widgetOptions));
    const options = this.#options;
    const { src, seed, daily, tiles, goal } = options;
    const puzzle = this.#source.obtain({
      adopt: (puzzle) => readPuzzle(puzzle, { goal }),
      load: src ? (signal) => loadPuzzle(src, goal, signal) : undefined,
      generate: (fresh) => buildPuzzle({ ...options, seed: seed ?? (daily || tiles ? undefined : fresh) }),
    });
    this.#updateGame(puzzle, options);
    return puzzle;
  }

  protected override renderContent(): TemplateResult {
    const { say } = this;
    const { alt, readonly, cellSize } = this.#options as Options;
    const play = this.#play;
    if (!play) return this.#renderWaiting();
    const { shown, goal, solution } = play;
    const words = this.currentLabels;
    const opening = play.isSolvable ? (readonly ? "" : say("help")) : sayVerdict(say, goal, "unsolvable");
    return html`
      ${renderBoard(play, alt ?? say("puzzle", goal.puzzle), !readonly, this.cellSize == null ? undefined : cellSize)}
      ${guard([shown, words], () => renderRows(say, say("board"), shown))}
      ${guard([goal, words], () => renderRows(say, say("goal"), goal))}
      ${readonly ? nothing : this.#renderToolbar(play)}
      ${solution && renderSteps(say, solution, () => play.solve(true))}
      ${status(play.message ?? opening, readonly ? "" : play.spoken, this.#longestMessage())}`;
  }

  /** A game lasts as long as its puzzle. */
  #updateGame(puzzle: Puzzle | undefined, options: Options): void {
    // Options that do not suit the board are refused now, and not when Solve is pressed.
    if (puzzle) chooseStrategy(puzzle, options);
    const last = this.#game;
    const kept = last?.play.goal.puzzle === puzzle && last?.options.readonly === options.readonly ? last : undefined;
    if (!kept) last?.play.cancel();
    const play = kept?.play ?? (puzzle && new Play(this, puzzle, options));
    play?.setOptions(options);
    if (options.solution !== (kept?.options.solution ?? false)) play?.solve(options.solution);
    this.#game = play && { play, options };
  }

  /** Whether it is the copy of the puzzle on show, and the page has not changed it. */
  #isOnShow(copy: Puzzle): boolean {
    const shown = this.#play?.goal.puzzle;
    const board = ({ rows, cols, tiles, goal }: Puzzle): unknown[] => [rows, cols, tiles, goal];
    return shown !== undefined && this.#copies.get(shown) === copy && isSame(board(copy), board(shown));
  }

  /** Takes the room that a square puzzle and its controls will. */
  #renderWaiting(): TemplateResult {
    const options = this.#options as Options;
    const { readonly, solution } = options;
    const toolbar = readonly ? nothing : this.#renderToolbar(new Play(this, generatePuzzle(), options));
    return html`<p class="waiting" role="status">${this.say("loading")}</p>
      <div class="room">${toolbar}${solution ? renderSteps(this.say) : nothing}${status("", "", this.#longestMessage())}</div>`;
  }

  #renderToolbar(play: Play): TemplateResult {
    const { say } = this;
    const { seed, daily, tiles, src } = this.#options as Options;
    const isFixed = seed !== undefined || daily || tiles || src || this.#source.isAssigned;
    return html`<div class="bar" part="toolbar">
      <button part="button goal" aria-pressed=${play.showsGoal} @click=${play.toggleGoal}>
        ${say("goal")}${guard([play], () => renderGoal(play.goal))}
      </button>
      <div part="actions">
        ${button(say("hint"), play.hint)}${button(say("restart"), play.restart)}
        ${button(say("solve"), () => play.solve(!play.solution), Boolean(play.solution))}
        ${isFixed ? nothing : button(say("new"), this.#source.renew)}
      </div>
    </div>`;
  }

  /** What the status line keeps room for. */
  #longestMessage(): string {
    const { readonly, solution } = this.#options as Options;
    if (readonly && !solution) return "";
    const labels = this.currentLabels;
    return `${Object.values(labels).reduce((a, b) => (b.length > a.length ? b : a))} ${labels.forGoal}`;
  }
}

async function loadPuzzle(src: string, goal: Options["goal"], signal: AbortSignal): Promise<Puzzle> {
  const bytes = await fetchBytes(asStoredForm(src, puzzleOptions), signal);
  return readPuzzle(new TextDecoder().decode(bytes), { goal });
}
