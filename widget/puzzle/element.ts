import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { type Checked, readOptions } from "../../shared/options/read.ts";
import { generatePuzzle } from "../../shared/puzzle/generate.ts";
import { goalOption, puzzleOptions } from "../../shared/puzzle/options.ts";
import { parsePuzzle } from "../../shared/puzzle/parse.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import { chooseStrategy, puzzleSearchOptions } from "../../shared/puzzle/strategy.ts";
import { Memo } from "../common/memo.ts";
import { propertiesFor, touches } from "../common/options-element.ts";
import { Source } from "../common/source.ts";
import { commonStyles } from "../common/styles.ts";
import { type Activity, button, type Stage, status, Widget } from "../common/widget.ts";
import { renderBoard, renderGoal, renderRows } from "./board.ts";
import { LABELS, type PuzzleLabels } from "./labels.ts";
import { loadPuzzle } from "./load.ts";
import { boardOptions, type PuzzleWidgetOptions, widgetOptions } from "./options.ts";
import { Play } from "./play.ts";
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
 * @fires {CustomEvent<{ message: string }>} puzzle-error - A message is on show in place of the puzzle.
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
  readonly #memo = new Memo();
  readonly #stage: Stage<PuzzleLabels> = { say: this.say, emit: this.emit, update: () => this.requestUpdate() };
  #options: Options | undefined;
  #play: Play | undefined;

  constructor() {
    super("puzzle", LABELS);
  }

  /** The puzzle on show, as it starts. Set it to show another, until an option that decides the tiles changes. */
  get puzzle(): Puzzle | undefined {
    return this.#play?.goal.puzzle;
  }

  set puzzle(puzzle: Puzzle | null | undefined) {
    this.#source.assigned = puzzle ?? undefined;
    this.requestUpdate("puzzle", undefined, { hasChanged: () => true });
  }

  protected override get activity(): Activity | undefined {
    return this.#play;
  }

  protected override prepare(changed: PropertyValues): Puzzle | undefined {
    this.#source.follow(changed.has("puzzle"), touches(changed, boardOptions), this.puzzle);
    if (changed.has("goal")) this.#source.forget();
    if (changed.size > 0) this.#options = undefined;
    this.#play = undefined;
    this.#options ??= readOptions(widgetOptions, this.given(widgetOptions));
    const { src, seed, daily, tiles } = this.#options;
    const puzzle = this.#source.obtain({
      adopt: (puzzle) => parsePuzzle(puzzle as Puzzle, this.given(goalOption)),
      load: src ? (signal) => loadPuzzle(src, signal) : undefined,
      generate: (fresh) =>
        generatePuzzle({ ...this.given(puzzleOptions), seed: seed ?? (daily || tiles ? undefined : fresh) }),
    });
    this.#play = puzzle && this.#compose(puzzle, this.#options);
    return puzzle;
  }

  protected override renderContent(): TemplateResult {
    const { say } = this;
    const { alt, readonly, cellSize } = this.#options as Options;
    const play = this.#play;
    if (!play) return this.#renderWaiting();
    const { shown, goal, solution } = play;
    const words = JSON.stringify(this.labels);
    const opening = play.isSolvable ? (readonly ? "" : say("help")) : say("unsolvable");
    return html`
      ${renderBoard(play, alt ?? say("puzzle", goal.puzzle), !readonly, this.cellSize == null ? undefined : cellSize)}
      ${guard([shown, words], () => renderRows(say, say("board"), shown))}
      ${guard([goal, words], () => renderRows(say, say("goal"), goal))}
      ${readonly ? nothing : this.#renderToolbar(play)}
      ${solution && renderSteps(say, solution, () => this.#solve(play, true))}
      ${status(play.news ?? opening, readonly ? "" : play.spoken, this.#longestNews())}`;
  }

  /** A game lasts as long as its puzzle. Other search options only solve it again. */
  #compose(puzzle: Puzzle, options: Options): Play {
    const memo = this.#memo;
    // Options that do not suit the board are refused now, and not when Solve is pressed.
    chooseStrategy(puzzle, options);
    const search = this.given(puzzleSearchOptions);
    const play = memo.of("play", [puzzle, options.readonly], () => new Play(puzzle, this.#stage));
    memo.of("solution", [play, options.solution], () => play.solve(options.solution ? search : undefined));
    memo.of("search", [JSON.stringify(search)], () => play.solution && play.solve(search));
    return play;
  }

  /** Takes the room that a square puzzle and its controls will. */
  #renderWaiting(): TemplateResult {
    const { readonly, solution } = this.#options as Options;
    const toolbar = readonly ? nothing : this.#renderToolbar(new Play(generatePuzzle(), this.#stage));
    return html`<p class="waiting" role="status">${this.say("loading")}</p>
      <div class="room">${toolbar}${solution ? renderSteps(this.say) : nothing}${status("", "", this.#longestNews())}</div>`;
  }

  #renderToolbar(play: Play): TemplateResult {
    const { say } = this;
    const { seed, daily, tiles, src } = this.#options as Options;
    const isFixed = seed !== undefined || daily || tiles || src || this.#source.assigned;
    return html`<div class="bar" part="toolbar">
      <button part="button goal" aria-pressed=${play.showsGoal} @click=${play.toggleGoal}>
        ${say("goal")}${guard([play], () => renderGoal(play.goal))}
      </button>
      <div part="actions">
        ${button(say("hint"), play.hint)}${button(say("restart"), play.restart)}
        ${button(say("solve"), () => this.#solve(play, !play.solution), Boolean(play.solution))}
        ${isFixed ? nothing : button(say("new"), () => this.#source.renew())}
      </div>
    </div>`;
  }

  /** What the status line keeps room for. */
  #longestNews(): string {
    const { readonly, solution } = this.#options as Options;
    return readonly && !solution ? "" : Object.values(this.labels).reduce((a, b) => (b.length > a.length ? b : a));
  }

  #solve(play: Play, isOpen: boolean): void {
    play.solve(isOpen ? this.given(puzzleSearchOptions) : undefined);
    this.requestUpdate();
  }
}
