import { html, nothing, type PropertyValues, type SVGTemplateResult, type TemplateResult } from "lit";
import { hasControl } from "../../shared/elements/common.ts";
import {
  editorOptions,
  fileOptions,
  type MazeWidgetOptions,
  mazeWidgetOptions,
  wallOptions,
} from "../../shared/elements/maze.ts";
import type { MazeData } from "../../shared/maze/model/data.ts";
import { heldData, Maze } from "../../shared/maze/model/maze.ts";
import type { StoredMaze } from "../../shared/maze/model/stored.ts";
import { endOptions, mazeOptions } from "../../shared/maze/options.ts";
import type { MazeAnswer } from "../../shared/maze/solving/solve.ts";
import { checkConflicts } from "../../shared/options/conflicts.ts";
import { readOptions } from "../../shared/options/read.ts";
import { renderStatus, renderToolbar } from "../common/controls.ts";
import type { LazyModule } from "../common/loading.ts";
import { anyChanged, propertiesFor } from "../common/options-element.ts";
import { resultStyles } from "../common/result.ts";
import { commonStyles } from "../common/styles.ts";
import { Widget } from "../common/widget.ts";
import { generateWalls, loadMaze, storedForms } from "./content.ts";
import { MazeController } from "./controller.ts";
import type { Editor } from "./edit/editor.ts";
import { isPlayable, MazeGame, mazeId } from "./game.ts";
import { longestEnding, MAZE_LABELS, type MazeLabels, sayMaze } from "./labels.ts";
import { adoptStyles, editors, modulesFor, solver } from "./lazy-modules.ts";
import { Stage } from "./play/stage.ts";
import { mazeStyles } from "./styles.ts";
import { MazeVersions } from "./versions.ts";
import { type MazeView, sayOutcome, updateView, type ViewInputs } from "./view.ts";

type Options = ViewInputs["options"];

export interface MazeWidget extends MazeWidgetOptions {}

/**
 * A maze to look at, to play, to edit, or to watch being built or searched. It takes every maze, search and drawing option.
 *
 * @tag maze-widget
 * @fires {CustomEvent<{ maze: Maze }>} maze-ready - A maze is on show.
 * @fires {CustomEvent<{ maze: Maze }>} maze-change - The visitor has edited the maze.
 * @fires {CustomEvent<{ cell: [number, number], moves: number }>} maze-move - The player has moved one cell.
 * @fires {CustomEvent<{ moves: number, shortest: number, seconds: number, assisted: boolean, streak?: number }>} maze-complete - The player has reached a goal.
 * @fires {CustomEvent<{}>} maze-hint - The player has asked for a hint.
 * @fires {CustomEvent<{}>} maze-solve - The player has asked for the solution.
 * @fires {CustomEvent<{}>} maze-restart - The player has gone back to the start.
 * @fires {CustomEvent<{ message: string, code: string, option?: string, value?: unknown, line?: number, column?: number }>} maze-error - A message is on show in place of the maze.
 * @csspart board - The picture. Its layers are the parts background, shade, terrain, solid, solution, walls, start and goal.
 * @csspart wraps - The arrowheads at both ends of a passage over an edge that wraps.
 * @csspart player - The dot that the player moves.
 * @csspart fog - What covers the cells that the player cannot see.
 * @csspart blocked - The crosses in blocked cells.
 * @csspart zoom - The button that shows the whole maze.
 * @csspart trail - The player's path from the start.
 * @csspart hint - The dots that show the next moves.
 * @csspart pad - The direction buttons, each of which is the part direction.
 * @csspart tools - The editor's buttons: each tool, undo and redo.
 * @csspart ruling - The editor's lines between the cells.
 * @csspart cursor - The cell that the keyboard edits.
 * @csspart replay - The replay's controls, among them the parts speed, progress and legend.
 * @csspart current - The cell that a replay has come to.
 * @csspart walk - The walk that Wilson's algorithm is on.
 * @csspart close-up - The numbers around the current cell, in a narrow element.
 * @csspart unvisited - The cells that a build has not reached.
 * @csspart open - The open states of a search.
 * @csspart closed - Its closed states.
 * @csspart cut - The states that a limit cut off.
 * @csspart scores - The numbers in their cells.
 */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: propertiesFor defines the options' properties
export class MazeWidget extends Widget<MazeData, MazeLabels> {
  static override properties = {
    ...propertiesFor(mazeWidgetOptions),
    maze: { attribute: false, noAccessor: true },
    overlay: { state: true },
  };
  static override styles = [commonStyles, resultStyles, mazeStyles];

  /** @internal For the site: draws on the maze on show, in overlay units, under its walls. */
  declare overlay: ((maze: MazeData) => SVGTemplateResult) | undefined;

  /** Undefined until the properties have been checked, and while one is invalid. */
  #options: Options | undefined;
  #view: MazeView | undefined;
  readonly #stage = new Stage(this);
  /** Replaced only when the walls or ends change, so the game survives an error, a load and `readonly`. */
  #controller: MazeController | undefined;
  /** Undefined unless the element is `editable`. */
  #editor: Editor | undefined;
  readonly #versions = new MazeVersions();
  /** How many games this element has started. */
  #games = 0;
  /** New has been pressed since the last update. */
  #isRenewed = false;
  /** Set by the Solve button. It overrides the `solution` attribute. */
  #wantsSolution: boolean | undefined;
  /** The copy that the `maze` getter last returned. */
  #copy: Maze | undefined;

  constructor() {
    super("maze", MAZE_LABELS);
  }

  /** The maze on show. Set it to a maze or a stored form to show that, until an option that decides the walls changes. */
  get maze(): Maze | undefined {
    const shown = this.#shownView?.maze;
    if (!shown) return undefined;
    if (!this.#copy || heldData(this.#copy) !== shown) this.#copy = new Maze(shown);
    return this.#copy;
  }

  set maze(maze: Maze | StoredMaze | null | undefined) {
    const isOnShow = maze instanceof Maze && heldData(maze) === this.#shownView?.maze;
    if (!isOnShow) this.#versions.discardEdits();
    this.source.assign(maze ?? undefined, isOnShow);
  }

  /**
   * @internal For the site: the answer for the maze on show under the search options, or nothing if no maze is on show.
   * It draws nothing, and shares its search with Solve.
   */
  async findAnswer(): Promise<MazeAnswer | undefined> {
    await solver.load();
    await this.updateComplete;
    return structuredClone(this.#shownView?.search());
  }

  get #shownView(): MazeView | undefined {
    return this.isReady ? this.#view : undefined;
  }

  protected override playKey(event: KeyboardEvent): void {
    (this.#editor ?? this.#controller)?.onKey(event);
  }

  protected override get readyDetail(): object {
    return { maze: this.maze };
  }

  get #missingModules(): LazyModule<unknown>[] {
    return modulesFor(this, this.source.assigned).filter((module) => !module.isLoaded);
  }

  /** Waits for the lazy modules, so that the maze and its controls appear together. */
  protected override async scheduleUpdate(): Promise<void> {
    const missing = this.#missingModules;
    if (missing.length > 0) await Promise.all(missing.map((part) => part.load()));
    await super.scheduleUpdate();
  }

  protected override prepare(changed: PropertyValues): MazeData | undefined {
    const { source } = this;
    const isGenerated = !this.src && !source.isAssigned;
    const endsChangeWalls = isGenerated && anyChanged(changed, endOptions) && Boolean(this.difficulty || this.sparse);
    source.update(anyChanged(changed, wallOptions) || anyChanged(changed, fileOptions) || endsChangeWalls);
    if (changed.has("solution") || changed.has("replay")) this.#wantsSolution = undefined;
    if (changed.size > 0) this.#options = undefined;
    const given = this.given(mazeWidgetOptions);
    this.#options ??= readOptions(mazeWidgetOptions, given);
    const options = this.#options;
    const { src, daily, solution, replay, editable } = options;
    checkConflicts(editorOptions, options);
    this.gameOptions = options;
    // Properties that were set before the element was defined arrive only now, too late for `scheduleUpdate`.
    if (!this.hasUpdated && this.#missingModules.some((part) => !part.hasFailed)) {
      queueMicrotask(() => this.requestUpdate());
      return undefined;
    }
    if (daily) source.updateDaily(!this.#controller?.game.moves && !this.#versions.edited);
    if (replay) adoptStyles(this.shadowRoot as ShadowRoot, solver.module.replayStyles);
    if (editable) adoptStyles(this.shadowRoot as ShadowRoot, editors.module.editorStyles);
    this.#editor = editable ? (this.#editor ?? new editors.module.Editor(this, this.#showEdit)) : undefined;
    const walls = source.obtain({
      adopt: (maze) => heldData(maze) ?? storedForms.module.dataOf(maze as StoredMaze),
      load: src ? (signal) => loadMaze(src, options, signal) : undefined,
      generate: (fresh) => generateWalls(options, fresh),
      idOf: mazeId,
      ...this.seriesOf(mazeOptions),
    });
    if (!walls) {
      this.#view?.replay?.clock.cancel();
      this.#view = undefined;
      return undefined;
    }
    const last = this.#view;
    // A maze that was not generated keeps its goal, whatever `goalDistance` says.
    const ends = src || source.isAssigned ? { ...options, goalDistance: undefined } : options;
    const maze = this.#versions.update(walls, ends, given, last);
    if (maze !== last?.maze || editable !== last.options.editable) this.#followMaze(maze);
    this.#editor?.follow(maze);
    if (this.#isRenewed) this.#controller?.game.restart();
    this.#isRenewed = false;
    this.#controller?.setRules(options);
    const showsSolution = this.#wantsSolution ?? Boolean(solution || replay === "search");
    this.#view = updateView(this, last, { walls, maze, options, given, showsSolution });
    if (this.#view.answer && this.#view.answer !== last?.answer) this.#controller?.noteSolutionShown();
    return this.#versions.original;
  }

  /** Updates at once, so that a listener finds the new maze in `maze`. A search replay goes to its end. */
  readonly #showEdit = (maze: MazeData): void => {
    this.#versions.edited = maze;
    this.requestUpdate();
    this.performUpdate();
    this.#skipReplay();
    this.emit("change", { maze: this.maze ?? new Maze(maze) });
  };

  protected override renderContent(): TemplateResult {
    if (!this.#view) return this.#renderWaiting();
    const { say } = this;
    const { maze, options, replay } = this.#view;
    const controller = options.readonly ? undefined : this.#controller;
    const editor = this.#editor;
    const additions = { editor, underlay: this.overlay?.(maze) };
    const board = this.#stage.render(this.#view, controller, options.alt ?? sayMaze(say, maze), additions);
    if (editor) return editor.render(board, replay?.renderControls(say), sayOutcome(say, this.#view));
    const hasIcons = controller && (options.startIcon || options.goalIcon);
    const help = options.readonly ? "" : say(hasIcons ? "iconHelp" : (controller?.help ?? "noEnds"));
    const report = controller?.message && !controller.game.isWon ? "" : sayOutcome(say, this.#view);
    const message = [controller?.message, report].join(" ").trim() || help;
    const spoken =
      controller && `${this.#games > 1 && !controller.announcements ? say("fresh") : ""} ${controller.position}`.trim();
    const longest = [help || (replay && say("help")), controller && longestEnding(say)];
    return html`
      ${board}
      ${controller && this.#renderResult(controller.game)}
      ${replay?.renderControls(say)}
      ${controller && this.#renderToolbar(controller)}
      ${renderStatus(message, spoken, longest, this.#games + (controller?.announcements ?? 0))}`;
  }

  /** Starts a new game, with the solution hidden, if the walls or ends have changed. */
  #followMaze(maze: MazeData): void {
    const id = mazeId(maze);
    if (!this.#editor && id === this.#controller?.game.id) return;
    this.#controller?.game.end();
    this.#controller =
      !this.#editor && isPlayable(maze)
        ? new MazeController(this, new MazeGame(this, maze, id), this.#skipReplay)
        : undefined;
    this.#wantsSolution = undefined;
    this.#games++;
  }

  /** Reserves the space for a square maze and its controls. The controls are those of a dummy game, and are hidden. */
  #renderWaiting(): TemplateResult {
    const standIn = new MazeController(
      this,
      new MazeGame(this, generateWalls(readOptions(mazeOptions, { size: 2 }), "0")),
    );
    standIn.game.end();
    standIn.runs = Boolean(this.#options?.run);
    const controls = this.gameOptions.readonly
      ? nothing
      : [this.#renderToolbar(standIn), renderStatus("", "", [this.say(standIn.help), longestEnding(this.say)])];
    return html`<p class="waiting" role="status">${this.say("loading")}</p><div class="room">${controls}</div>`;
  }

  #renderResult(game: MazeGame): TemplateResult | typeof nothing {
    const { grid, reveal } = game.maze;
    const result = game.isWon ? { moves: game.moves, shortest: game.shortest, ...game.outcome } : undefined;
    return this.resultCard.render(result, {
      title: this.say(grid.topology.shape === "circle" ? "roundMaze" : "maze", { rows: grid.rows, cols: grid.cols }),
      date: this.#options?.daily ? this.source.date : undefined,
      hasPicture: Boolean(reveal),
      renew: this.#renew,
    });
  }

  /** What New does. Undefined if the options fix the maze. */
  get #renew(): (() => void) | undefined {
    const { seed, daily, src } = this.#options as Options;
    if (seed !== undefined || daily || src || this.source.isAssigned) return undefined;
    return () => {
      // There may be no other maze of these options, and then this one begins again.
      this.#isRenewed = true;
      this.source.renew();
    };
  }

  #renderToolbar(controller: MazeController): TemplateResult | typeof nothing {
    const { controls } = this.#options as Options;
    // During a replay the solution stays hidden.
    const isSolving = Boolean(this.#view?.showsSolution) && this.#view?.replay?.clock.isFinished !== false;
    const zoom = this.#view ? this.#stage.renderZoom() : nothing;
    return renderToolbar(this, {
      first: hasControl(controls, "pad") ? html`${controller.renderPad()}${zoom}` : zoom,
      timer: controller.game.renderTimer(),
      hint: controller.hint,
      restart: () => {
        // A solution that Solve showed goes, and one that it hid stays hidden.
        this.#wantsSolution &&= undefined;
        controller.restart();
      },
      solve: () => void this.#showSolution(controller, !isSolving),
      isSolving,
      renew: this.#renew,
    });
  }

  /** If the solver does not load, the game goes on, and Solve can be pressed again. */
  async #showSolution(controller: MazeController, isShown: boolean): Promise<void> {
    if (!solver.isLoaded) await solver.load();
    if (controller !== this.#controller) return;
    const { failure } = solver;
    controller.announce(failure && (() => failure.translate(this.say)));
    if (failure) return;
    this.#wantsSolution = isShown;
    if (isShown) this.emit("solve", {});
    else {
      /** @internal For the site alone, which keeps `solution` in its URL. */
      this.dispatchEvent(new Event("solution-hidden"));
    }
  }

  readonly #skipReplay = (): void => this.#view?.replay?.clock.stopAt(Infinity);
}
