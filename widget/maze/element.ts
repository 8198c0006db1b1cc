import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { LIBRARY_CEILING } from "../../shared/maze/ceiling.ts";
import { withEnds } from "../../shared/maze/data.ts";
import { generateMaze } from "../../shared/maze/generate.ts";
import { dataOf, Maze } from "../../shared/maze/maze.ts";
import { parseOptions } from "../../shared/maze/readers/options.ts";
import { type MazeAnswer, mazeSearchOptions, solveMaze } from "../../shared/maze/solve.ts";
import { readStoredMaze, type StoredMaze } from "../../shared/maze/stored.ts";
import { pictureOptions } from "../../shared/maze/writers/options.ts";
import { drawSubject } from "../../shared/maze/writers/picture.ts";
import { subjectOf } from "../../shared/maze/writers/subject.ts";
import { type Checked, readOptions } from "../../shared/options/read.ts";
import { answerValues } from "../common/labels.ts";
import { Memo } from "../common/memo.ts";
import { propertiesFor, touches } from "../common/options-element.ts";
import { Source } from "../common/source.ts";
import { commonStyles } from "../common/styles.ts";
import { type Activity, button, type Stage, status, Widget } from "../common/widget.ts";
import { Board } from "./board.ts";
import { LABELS, type MazeLabels } from "./labels.ts";
import { loadMaze } from "./load.ts";
import { fileOptions, type MazeWidgetOptions, wallOptions, widgetOptions } from "./options.ts";
import { isPlayable } from "./play/game.ts";
import { Play } from "./play/index.ts";
import type { Replay } from "./replay/index.ts";
import { type Excuse, loadReplays, startReplay } from "./replays.ts";
import { mazeStyles } from "./styles.ts";
import { sayMaze } from "./words.ts";

type Options = Checked<typeof widgetOptions>;

/** All that is on show for one maze. */
interface View {
  maze: Maze;
  board: Board;
  answer: MazeAnswer | undefined;
  /** Absent from a picture, and from a maze that cannot be played. */
  play: Play | undefined;
  replay: Replay | undefined;
  excuse: Excuse | undefined;
}

export interface MazeWidget extends MazeWidgetOptions {}

/**
 * A maze to look at, to play, or to watch being built or searched. It takes every maze, search and drawing option.
 *
 * @tag maze-widget
 * @fires {CustomEvent<{ maze: Maze }>} maze-ready - A maze is on show.
 * @fires {CustomEvent<{ cell: [number, number], moves: number }>} maze-move - The player has moved one cell.
 * @fires {CustomEvent<{ moves: number, shortest: number }>} maze-complete - The player has reached a goal.
 * @fires {CustomEvent<{ message: string }>} maze-error - A message is on show in place of the maze.
 * @csspart board - The picture. Its layers are the parts background, shade, solid, solution, walls, start and goal.
 * @csspart player - The dot that the player moves.
 * @csspart trail - The player's way from the start.
 * @csspart hint - The dots that show the way on.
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

  readonly #source = new Source<Maze>(this);
  readonly #memo = new Memo();
  readonly #stage: Stage<MazeLabels> = { say: this.say, emit: this.emit, update: () => this.#skipReplay() };
  #options: Options | undefined;
  #view: View | undefined;
  /** What the Solve button has made of `solution`. */
  #wantsSolution: boolean | undefined;

  constructor() {
    super("maze", LABELS);
  }

  /** The maze on show. Set it to a maze or a stored form to show that, until an option that decides the walls changes. */
  get maze(): Maze | undefined {
    return this.#view?.maze;
  }

  set maze(maze: Maze | StoredMaze | null | undefined) {
    this.#source.assigned = maze ?? undefined;
    this.requestUpdate("maze", undefined, { hasChanged: () => true });
  }

  protected override get activity(): Activity | undefined {
    return this.#view?.replay?.clock;
  }

  protected override async scheduleUpdate(): Promise<void> {
    // Waiting lets the maze and its controls come onto the page together.
    if (this.replay) await loadReplays(this.shadowRoot as ShadowRoot);
    super.scheduleUpdate();
  }

  protected override prepare(changed: PropertyValues): Maze | undefined {
    this.#source.follow(changed.has("maze"), touches(changed, { ...wallOptions, ...fileOptions }), this.maze);
    if (changed.has("solution") || changed.has("replay")) this.#wantsSolution = undefined;
    if (changed.size > 0) this.#options = undefined;
    this.#view = undefined;
    this.#options ??= readOptions(widgetOptions, this.given(widgetOptions));
    const { src, seed, daily } = this.#options;
    const walls = this.#source.obtain({
      adopt: (maze) => new Maze(readStoredMaze((maze as Maze).toJSON?.() ?? maze, LIBRARY_CEILING)),
      load: src ? (signal) => loadMaze(src, this.given(parseOptions), signal) : undefined,
      generate: (fresh) => generateMaze({ ...this.given(wallOptions), seed: seed ?? (daily ? undefined : fresh) }),
    });
    this.#view = walls && this.#compose(walls, this.#options);
    return this.#view?.maze;
  }

  protected override renderContent(): TemplateResult {
    const { say } = this;
    const { alt, readonly } = this.#options as Options;
    if (!this.#view) return this.#renderWaiting();
    const { maze, board, play, replay } = this.#view;
    const help = readonly ? "" : say(play ? (play.hasForks ? "forkHelp" : "help") : "noEnds");
    return html`
      ${board.render(alt ?? sayMaze(say, dataOf(maze)), play, replay)}
      ${replay?.renderControls(say)}
      ${play && this.#renderToolbar(play)}
      ${status(play?.news ?? (this.#report(this.#view) || help), play?.position, help || (replay && say("help")))}`;
  }

  /** Makes again only those parts whose options have changed, so that a new colour does not end a game. */
  #compose(walls: Maze, options: Options): View {
    const memo = this.#memo;
    const [search, drawing] = [this.given(mazeSearchOptions), this.given(pictureOptions)];
    const { start, goal, solution, readonly, replay: kind } = options;
    const maze = memo.of("maze", [walls, `${start} ${goal}`], () =>
      start || goal ? new Maze(withEnds(dataOf(walls), options)) : walls,
    );
    const data = dataOf(maze);
    const limits = JSON.stringify(search);
    const isSolved = this.#wantsSolution ?? (solution || kind === "search");
    const answer = memo.of("answer", [maze, limits, isSolved], () =>
      isSolved === true ? solveMaze(maze, search) : isSolved || undefined,
    );
    const board = memo.of("board", [maze, answer, JSON.stringify(drawing)], () => {
      const subject = subjectOf(data, answer?.status === "solved" && answer);
      return new Board(drawSubject(subject, options), drawing);
    });
    const play = memo.of("play", [maze, readonly], () =>
      !readonly && isPlayable(data) ? new Play(data, this.#stage) : undefined,
    );
    // A new answer takes the place of the player's news, but not of the finish.
    memo.of("news", [answer], () => answer && !play?.game.isWon && play?.tell());
    const outcome = memo.of(
      "replay",
      [maze, kind, kind === "search" && limits],
      () => kind && startReplay(kind, data, options, () => this.requestUpdate()),
    );
    const [replay, excuse] = typeof outcome === "string" ? [undefined, outcome] : [outcome, undefined];
    return { maze, board, answer, play, replay, excuse };
  }

  /** Takes the room that a square maze and its controls will. */
  #renderWaiting(): TemplateResult {
    const standIn = !this.#options?.readonly && new Play(dataOf(generateMaze({ size: 2 })), this.#stage);
    const controls = standIn ? [this.#renderToolbar(standIn), status("", "", this.say("help"))] : nothing;
    return html`<p class="waiting" role="status">${this.say("loading")}</p><div class="room">${controls}</div>`;
  }

  #renderToolbar(play: Play): TemplateResult {
    const { say } = this;
    const { seed, daily, src } = this.#options as Options;
    const isFixed = seed !== undefined || daily || src || this.#source.assigned;
    const isSolved = Boolean(this.#view?.answer);
    const toggleSolution = (): void => {
      this.#wantsSolution = !isSolved;
      play.tell();
    };
    return html`<div class="bar" part="toolbar">
      ${play.renderPad()}
      <div part="actions">
        ${button(say("hint"), play.hint)}${button(say("restart"), play.restart)}
        ${button(say("solve"), toggleSolution, isSolved)}
        ${isFixed ? nothing : button(say("new"), () => this.#source.renew())}
      </div>
    </div>`;
  }

  /** What the search found, once any replay of it has ended. */
  #report({ answer, replay, excuse }: View): string {
    const sentences = excuse ? [this.say(excuse)] : [];
    if (answer && replay?.clock.isFinished !== false) {
      sentences.push(this.say(answer.status, answerValues(answer, this.#options)));
    }
    return sentences.join(" ");
  }

  #skipReplay(): void {
    this.#view?.replay?.clock.stopAt(Infinity);
    this.requestUpdate();
  }
}
