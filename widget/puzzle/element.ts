import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { boardOptions, type PuzzleWidgetOptions, puzzleWidgetOptions } from "../../shared/elements/puzzle.ts";
import { type Checked, readOptions } from "../../shared/options/read.ts";
import { buildPuzzle } from "../../shared/puzzle/generate.ts";
import { puzzleOptions } from "../../shared/puzzle/options.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import { readPuzzle } from "../../shared/puzzle/reading/parse.ts";
import { chooseStrategy } from "../../shared/puzzle/solving/strategy.ts";
import { asStoredForm } from "../common/api-link.ts";
import { status } from "../common/controls.ts";
import { COMMON_LABELS } from "../common/labels.ts";
import { loadFile } from "../common/loading.ts";
import { isSame, propertiesFor, touches } from "../common/options-element.ts";
import { commonStyles } from "../common/styles.ts";
import { Widget } from "../common/widget.ts";
import { renderBoard, renderRows } from "./board.ts";
import { controlStyles, renderBar, renderControls, showsControl } from "./controls.ts";
import { identifyBoard } from "./game.ts";
import { LABELS, longestReport, type PuzzleLabels, sayVerdict } from "./labels.ts";
import { Play } from "./play.ts";
import type { Position } from "./position.ts";
import type { Search } from "./search.ts";
import { renderSteps } from "./solution.ts";
import { puzzleStyles } from "./styles.ts";

type Options = Checked<typeof puzzleWidgetOptions>;

export interface PuzzleWidget extends PuzzleWidgetOptions {}

/**
 * A sliding puzzle to look at, to play, or to step through the solution of. It takes every puzzle and search option.
 *
 * @tag puzzle-widget
 * @fires {CustomEvent<{ puzzle: Puzzle }>} puzzle-ready - A puzzle is on show.
 * @fires {CustomEvent<{ move: Move, tiles: number[], moves: number }>} puzzle-move - The player has slid one tile. The move is named for where the blank went.
 * @fires {CustomEvent<{ moves: number, shortest: number | null, seconds: number, assisted: boolean }>} puzzle-complete - The player has reached the goal. `shortest` is null where it is not proven, and `assisted` tells whether Hint or Solve was used on this board.
 * @fires {CustomEvent<{}>} puzzle-hint - The player has asked for a hint.
 * @fires {CustomEvent<{}>} puzzle-solve - The player has opened the solution.
 * @fires {CustomEvent<{}>} puzzle-restart - The player has gone back to the start.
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
export class PuzzleWidget extends Widget<Puzzle, PuzzleLabels> {
  static override properties = {
    ...propertiesFor(puzzleWidgetOptions),
    puzzle: { attribute: false, noAccessor: true },
  };
  static override styles = [commonStyles, puzzleStyles, controlStyles];

  /** The page's copy of each puzzle that it has read. */
  readonly #copies = new WeakMap<Puzzle, Puzzle>();
  /** Absent until the properties have been checked, and while one is bad. */
  #options: Options | undefined;
  /** The latest puzzle and its game. They outlast an error and a load, after which the same board may be back. */
  #current: { puzzle: Puzzle; play: Play; solution: boolean } | undefined;
  /** New has been pressed since the last update. */
  #isRenewed = false;

  constructor() {
    super("puzzle", LABELS);
  }

  /** The puzzle on show, as it starts. Set it to show another, until an option that decides the tiles changes. */
  get puzzle(): Puzzle | undefined {
    const shown = this.#shown?.puzzle;
    if (!shown) return undefined;
    if (!this.#copies.has(shown)) this.#copies.set(shown, structuredClone(shown));
    return this.#copies.get(shown);
  }

  set puzzle(puzzle: Puzzle | null | undefined) {
    this.source.assign(puzzle ?? undefined, Boolean(puzzle && this.#isOnShow(puzzle)));
  }

  /** @internal For the site: the tiles as they lie on screen, and the search of the solution if that is open. */
  get view(): { position: Position; search: Search | undefined } | undefined {
    const play = this.#shown?.play;
    return play && { position: play.shown, search: play.solution?.search };
  }

  /** @internal For the site: opens the solution as Solve does, or closes it. */
  showSolution(isOpen: boolean, { fromStart = false } = {}): void {
    const play = this.#shown?.play;
    if (fromStart) play?.restart();
    play?.solve(isOpen);
  }

  get #shown(): { puzzle: Puzzle; play: Play } | undefined {
    return this.isReady ? this.#current : undefined;
  }

  protected override get readyDetail(): object {
    return { puzzle: this.puzzle };
  }

  protected override prepare(changed: PropertyValues): Puzzle | undefined {
    this.source.follow(touches(changed, boardOptions));
    if (changed.has("goal")) this.source.forget();
    if (changed.size > 0) this.#options = undefined;
    this.#options ??= readOptions(puzzleWidgetOptions, this.given(puzzleWidgetOptions));
    const options = this.#options;
    this.gameOptions = options;
    const { src, seed, daily, tiles, goal } = options;
    if (daily) this.source.followDay(this.#isUnplayed);
    const puzzle = this.source.obtain({
      adopt: (puzzle) => readPuzzle(puzzle, { goal }),
      load: src ? (signal) => loadPuzzle(src, goal, signal) : undefined,
      generate: (fresh) => buildPuzzle({ ...options, seed: seed ?? (daily || tiles ? undefined : fresh) }),
    });
    if (puzzle) this.#updateGame(puzzle, options);
    return puzzle;
  }

  protected override renderContent(): TemplateResult {
    const { say } = this;
    const { alt, readonly, cellSize } = this.#options as Options;
    const play = this.#shown?.play;
    if (!play) return this.#renderWaiting();
    const { shown } = play;
    const { goal } = play.game;
    const words = this.currentLabels;
    const opening = play.isSolvable ? (readonly ? "" : say("help")) : sayVerdict(say, goal, "unsolvable");
    const told = status(play.message ?? opening, readonly ? "" : play.spoken, this.#longestMessages(play), play.acts);
    return html`
      ${renderBoard(play, alt ?? say("puzzle", goal.puzzle), !readonly, this.cellSize == null ? undefined : cellSize)}
      ${guard([shown, words], () => renderRows(say, say("board"), shown))}
      ${guard([goal, words], () => renderRows(say, say("goal"), goal))}
      ${renderControls(this, play, this.#renew, told)}`;
  }

  /** A game lasts as long as its board, or until New. */
  #updateGame(puzzle: Puzzle, options: Options): void {
    // Options that do not suit the board are refused now, and not when Solve is pressed.
    chooseStrategy(puzzle, options);
    const last = this.#current;
    const isSameBoard = last?.puzzle === puzzle || last?.play.game.id === identifyBoard(puzzle);
    const kept = isSameBoard && !this.#isRenewed ? last : undefined;
    const play = kept?.play ?? this.#replace(last?.play, puzzle, options);
    play.setOptions(options);
    if (options.solution !== (kept?.solution ?? false)) play.solve(options.solution);
    if (play.showsGoal && !showsControl(this, "goal")) play.toggleGoal();
    this.#current = { puzzle, play, solution: options.solution };
  }

  #replace(last: Play | undefined, puzzle: Puzzle, options: Options): Play {
    const acts = last?.acts ?? 0;
    last?.end();
    const play = new Play(this, puzzle, options);
    play.acts = acts;
    if (this.#isRenewed) play.tell("renewed");
    this.#isRenewed = false;
    return play;
  }

  /** The player has made no move, and has opened no solution. */
  get #isUnplayed(): boolean {
    const { play, solution } = this.#current ?? {};
    return !play || (play.game.moves === 0 && Boolean(solution || !play.solution));
  }

  /** What New does. There is none where the options fix the board. */
  get #renew(): (() => void) | undefined {
    const { seed, daily, tiles, src } = this.#options as Options;
    if (seed !== undefined || daily || tiles || src || this.source.isAssigned) return undefined;
    return () => {
      this.#isRenewed = true;
      this.source.renew();
    };
  }

  /** Whether it is the copy of the puzzle on show, and the page has not changed it. */
  #isOnShow(copy: Puzzle): boolean {
    const shown = this.#shown?.puzzle;
    const board = ({ rows, cols, tiles, goal }: Puzzle): unknown[] => [rows, cols, tiles, goal];
    return shown !== undefined && this.#copies.get(shown) === copy && isSame(board(copy), board(shown));
  }

  /** Takes the room that a square puzzle and its controls will. */
  #renderWaiting(): TemplateResult {
    const { solution } = this.#options as Options;
    const toolbar = renderBar(this, undefined, this.#renew);
    return html`<p class="waiting" role="status">${this.say("loading")}</p>
      <div class="room">${toolbar}${solution ? renderSteps(this.say) : nothing}${status("", "", this.#longestMessages())}</div>`;
  }

  /** What the status line keeps room for. */
  #longestMessages(play?: Play): string[] {
    const { readonly, solution } = this.#options as Options;
    if (readonly && !solution) return [];
    const labels = this.currentLabels;
    const own = Object.entries(labels).flatMap(([name, text]) => (name in COMMON_LABELS ? [] : text));
    const longest = `${own.reduce((a, b) => (b.length > a.length ? b : a))} ${labels.forGoal}`;
    const isSolutionOpen = play ? play.solution : solution;
    return isSolutionOpen ? [longest, longestReport(this.say, play?.game.goal)] : [longest];
  }
}

async function loadPuzzle(src: string, goal: Options["goal"], signal: AbortSignal): Promise<Puzzle> {
  const url = asStoredForm(src, puzzleOptions, puzzleWidgetOptions);
  return loadFile(src, url, signal, (bytes) => readPuzzle(new TextDecoder().decode(bytes), { goal }));
}
