import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import {
  boardOptions,
  type PuzzleWidgetOptions,
  puzzleWidgetOptions,
  viewOptions,
} from "../../shared/elements/puzzle.ts";
import { checkConflicts } from "../../shared/options/conflicts.ts";
import { type Checked, readOptions } from "../../shared/options/read.ts";
import { buildPuzzle } from "../../shared/puzzle/generate.ts";
import { puzzleOptions } from "../../shared/puzzle/options.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import { readPuzzle } from "../../shared/puzzle/reading/parse.ts";
import { chooseStrategy } from "../../shared/puzzle/solving/strategy.ts";
import { renderStatus } from "../common/controls.ts";
import { COMMON_LABELS, generalForm } from "../common/labels.ts";
import { loadFile, toJsonUrl } from "../common/loading.ts";
import { anyChanged, deepEqual, propertiesFor } from "../common/options-element.ts";
import { resultStyles } from "../common/result.ts";
import { commonStyles } from "../common/styles.ts";
import { Widget } from "../common/widget.ts";
import type { Arrangement } from "./arrangement.ts";
import { renderBoard, renderRows } from "./board.ts";
import { PuzzleController } from "./controller.ts";
import { controlStyles, renderBar, renderControls, showsControl } from "./controls.ts";
import { puzzleId } from "./game.ts";
import { longestReport, PUZZLE_LABELS, type PuzzleLabels, sayVerdict } from "./labels.ts";
import { Picture } from "./picture.ts";
import type { SearchTask } from "./search.ts";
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
 * @fires {CustomEvent<{ moves: number, shortest: number | null, seconds: number, assisted: boolean, streak?: number }>} puzzle-complete - The player has reached the goal. `shortest` is null where it is not proven, and `assisted` tells whether Hint or Solve was used on this board.
 * @fires {CustomEvent<{}>} puzzle-hint - The player has asked for a hint.
 * @fires {CustomEvent<{}>} puzzle-solve - The player has opened the solution.
 * @fires {CustomEvent<{}>} puzzle-restart - The player has gone back to the start.
 * @fires {CustomEvent<{ message: string, code: string, option?: string, value?: unknown, line?: number, column?: number }>} puzzle-error - A message is on show in place of the puzzle.
 * @csspart board - The picture.
 * @csspart background - The tray that the tiles lie in.
 * @csspart tile - A tile. `fill` colours its face, and `color` its number.
 * @csspart home - A tile that is in its place.
 * @csspart hint - The tile to slide next.
 * @csspart picture - The whole of `image`, which shows when every tile is home.
 * @csspart goal - The button with the goal's small picture.
 * @csspart steps - The solution's controls, among them the parts progress and legend.
 */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: propertiesFor defines the options' properties
export class PuzzleWidget extends Widget<Puzzle, PuzzleLabels> {
  static override properties = {
    ...propertiesFor(puzzleWidgetOptions),
    puzzle: { attribute: false, noAccessor: true },
  };
  static override styles = [commonStyles, resultStyles, puzzleStyles, controlStyles];

  /** The copies that the `puzzle` getter has returned. */
  readonly #copies = new WeakMap<Puzzle, Puzzle>();
  /** Undefined until the properties have been checked, and while one is invalid. */
  #options: Options | undefined;
  /** The latest puzzle and its game. They survive an error and a load, since the same board may come back. */
  #current: { puzzle: Puzzle; controller: PuzzleController; solution: boolean } | undefined;
  /** New has been pressed since the last update. */
  #isRenewed = false;
  #picture: Picture | undefined;

  constructor() {
    super("puzzle", PUZZLE_LABELS);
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
  get view(): { position: Arrangement; search: SearchTask | undefined } | undefined {
    const controller = this.#shown?.controller;
    return controller && { position: controller.shown, search: controller.solution?.search };
  }

  /** @internal For the site: opens the solution as Solve does, or closes it. */
  showSolution(isOpen: boolean, { fromStart = false } = {}): void {
    const controller = this.#shown?.controller;
    if (fromStart) controller?.restart();
    controller?.solve(isOpen);
  }

  /** @internal */
  get loadedImage(): HTMLImageElement | undefined {
    return this.#picture?.state === "loaded" ? this.#picture.image : undefined;
  }

  get #shown(): { puzzle: Puzzle; controller: PuzzleController } | undefined {
    return this.isReady ? this.#current : undefined;
  }

  protected override playKey(event: KeyboardEvent): void {
    this.#shown?.controller.onKey(event);
  }

  protected override get readyDetail(): object {
    return { puzzle: this.puzzle };
  }

  protected override prepare(changed: PropertyValues): Puzzle | undefined {
    this.source.update(anyChanged(changed, boardOptions));
    if (changed.has("goal")) this.source.forget();
    if (changed.size > 0) this.#options = undefined;
    this.#options ??= readOptions(puzzleWidgetOptions, this.given(puzzleWidgetOptions));
    const options = this.#options;
    checkConflicts(viewOptions, options);
    this.gameOptions = options;
    if (options.image !== this.#picture?.url)
      this.#picture = options.image ? new Picture(this, options.image) : undefined;
    const { src, seed, daily, tiles, goal } = options;
    if (daily) this.source.updateDaily(this.#isUnplayed);
    const puzzle = this.source.obtain({
      adopt: (puzzle) => readPuzzle(puzzle, { goal }),
      load: src ? (signal) => loadPuzzle(src, goal, signal) : undefined,
      generate: (fresh) => buildPuzzle({ ...options, seed: seed ?? (daily || tiles ? undefined : fresh) }),
      idOf: puzzleId,
      ...this.seriesOf(puzzleOptions),
    });
    if (puzzle) this.#updateGame(puzzle, options);
    return puzzle;
  }

  protected override renderContent(): TemplateResult {
    const { say } = this;
    const { alt, readonly, cellSize, numbers } = this.#options as Options;
    const controller = this.#shown?.controller;
    if (!controller) return this.#renderWaiting();
    const { shown } = controller;
    const { goal } = controller.game;
    const words = this.currentLabels;
    const image = this.loadedImage;
    const help = readonly ? "" : say(image ? "helpImage" : "help");
    const opening = controller.isSolvable ? help : sayVerdict(say, goal, "unsolvable");
    const told = renderStatus(
      controller.message ?? opening,
      readonly ? "" : controller.spoken,
      this.#longestMessages(controller),
      controller.announcements,
    );
    const board = renderBoard(controller, {
      label: alt ?? say("puzzle", goal.puzzle),
      isPlayable: !readonly,
      cellSize: this.cellSize == null ? undefined : cellSize,
      image,
      numbers,
    });
    return html`
      ${board}
      ${this.#picture?.state === "failed" ? html`<p class="notice" role="alert">${say("noImage")}</p>` : nothing}
      ${guard([shown, words], () => renderRows(say, say("board"), shown))}
      ${guard([goal, words], () => renderRows(say, say("goal"), goal))}
      ${this.#renderResult(controller)}
      ${renderControls(this, controller, this.#renew, told)}`;
  }

  #renderResult({ result, game }: PuzzleController): TemplateResult | typeof nothing {
    return this.resultCard.render(result, {
      title: this.say("puzzle", game.goal.puzzle),
      date: this.#options?.daily ? this.source.date : undefined,
      hasPicture: this.#picture !== undefined,
      renew: this.#renew,
    });
  }

  /** Keeps the game unless the board has changed or New was pressed. */
  #updateGame(puzzle: Puzzle, options: Options): void {
    // Options that do not suit the board are refused now, and not when Solve is pressed.
    chooseStrategy(puzzle, options);
    const last = this.#current;
    const isSameBoard = last?.puzzle === puzzle || last?.controller.game.id === puzzleId(puzzle);
    const kept = isSameBoard && !this.#isRenewed ? last : undefined;
    const controller = kept?.controller ?? this.#replace(last?.controller, puzzle, options);
    controller.setOptions(options);
    if (options.solution !== (kept?.solution ?? false)) controller.solve(options.solution);
    if (controller.showsGoal && !showsControl(this, "goal")) controller.toggleGoal();
    this.#current = { puzzle, controller, solution: options.solution };
  }

  #replace(last: PuzzleController | undefined, puzzle: Puzzle, options: Options): PuzzleController {
    const announcements = last?.announcements ?? 0;
    last?.end();
    const controller = new PuzzleController(this, puzzle, options);
    controller.announcements = announcements;
    if (this.#isRenewed) controller.returnToGame("renewed");
    this.#isRenewed = false;
    return controller;
  }

  /** The player has made no move, and has opened no solution. */
  get #isUnplayed(): boolean {
    const { controller, solution } = this.#current ?? {};
    return !controller || (controller.game.moves === 0 && Boolean(solution || !controller.solution));
  }

  /** What New does. Undefined if the options fix the board. */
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
    return shown !== undefined && this.#copies.get(shown) === copy && deepEqual(board(copy), board(shown));
  }

  /** Reserves the space for a square puzzle and its controls. */
  #renderWaiting(): TemplateResult {
    const { solution } = this.#options as Options;
    const toolbar = renderBar(this, undefined, this.#renew);
    return html`<p class="waiting" role="status">${this.say("loading")}</p>
      <div class="room">${toolbar}${solution ? renderSteps(this.say) : nothing}${renderStatus("", "", this.#longestMessages())}</div>`;
  }

  /** The messages that the status line reserves space for. */
  #longestMessages(controller?: PuzzleController): string[] {
    const { readonly, solution } = this.#options as Options;
    if (readonly && !solution) return [];
    const labels = this.currentLabels;
    const own = Object.entries(labels).flatMap(([name, text]) => (name in COMMON_LABELS ? [] : generalForm(text)));
    const longest = `${own.reduce((a, b) => (b.length > a.length ? b : a))} ${generalForm(labels.forGoal)}`;
    const isSolutionOpen = controller ? controller.solution : solution;
    return isSolutionOpen ? [longest, longestReport(this.say, controller?.game.goal)] : [longest];
  }
}

async function loadPuzzle(src: string, goal: Options["goal"], signal: AbortSignal): Promise<Puzzle> {
  const url = toJsonUrl(src, puzzleOptions, puzzleWidgetOptions);
  return loadFile(src, url, signal, (bytes) => readPuzzle(new TextDecoder().decode(bytes), { goal }));
}
