import { html, nothing, type ReactiveController, type TemplateResult } from "lit";
import type { Host } from "./host.ts";
import type { CommonLabels } from "./labels.ts";
import { formatTime, type Result } from "./result.ts";
import { savedGames } from "./saved-games.ts";

/** What a maze game and a puzzle game have in common: the moves, the timer, and saving between visits. */
export abstract class Game implements ReactiveController {
  /** Identifies the maze or board, whatever options or file it came from. */
  readonly id: string;
  /** Counts every move, including those that were taken back. */
  moves = 0;
  /** The moves from the start to where the player is, one digit each. */
  abstract readonly path: string;
  /** Hint or Solve was used on this maze or board. Restart does not reset this. */
  #isAssisted = false;
  readonly #host: Host<CommonLabels>;
  #milliseconds = 0;
  /** When `#milliseconds` was last updated. Undefined while the timer is stopped. */
  #runningSince: number | undefined;
  #tick: ReturnType<typeof setTimeout> | undefined;
  /** The progress that this game last saved or loaded. Undefined until storage has been read. */
  #lastSaved: string | undefined;

  constructor(host: Host<CommonLabels>, id: string) {
    this.#host = host;
    this.id = id;
    host.addController(this);
  }

  abstract get isWon(): boolean;

  /** Replays a saved path from the start. Returns false, and changes nothing, if the path is not legal here. */
  protected abstract replayPath(path: string): boolean;

  restart(): void {
    this.moves = 0;
    this.updateTimer();
  }

  /** For the `detail` of the complete event. */
  get outcome(): Omit<Result, "moves" | "shortest"> {
    this.updateTimer();
    const streak = this.isWon ? this.#host.recordWin() : undefined;
    return { seconds: Math.round(this.#milliseconds) / 1000, assisted: this.#isAssisted, ...(streak && { streak }) };
  }

  /** The timer runs from the first move to the last, while the game is visible. Call this after each move. */
  protected updateTimer(): void {
    const now = performance.now();
    const { moves, isWon } = this;
    const { isActive, gameOptions } = this.#host;
    this.#milliseconds = moves > 0 ? this.#milliseconds + now - (this.#runningSince ?? now) : 0;
    this.#runningSince = moves > 0 && !isWon && isActive && !gameOptions.readonly && !document.hidden ? now : undefined;
  }

  /** Resumes any saved game first: once it is marked, this game no longer counts as untouched. */
  markAssisted(): void {
    this.resumeSaved();
    this.#isAssisted = true;
  }

  /** Call this when another game replaces this one. */
  end(): void {
    this.hostDisconnected();
    this.#host.removeController(this);
  }

  renderTimer(): TemplateResult | typeof nothing {
    if (!this.#host.gameOptions.timer) return nothing;
    const time = formatTime(this.outcome.seconds);
    return html`<span part="timer" role="timer" aria-label=${this.#host.say("time")}>${time}</span>`;
  }

  hostConnected(): void {
    document.addEventListener("visibilitychange", this.#sync);
  }

  hostDisconnected(): void {
    document.removeEventListener("visibilitychange", this.#sync);
    this.#sync();
    clearTimeout(this.#tick);
  }

  hostUpdate(): void {
    this.resumeSaved();
  }

  /** With `remember`, looks in storage once, and continues the saved game unless this one has already begun. */
  resumeSaved(): void {
    if (!this.#host.gameOptions.remember || this.#lastSaved !== undefined) return;
    const saved = this.#progress === UNTOUCHED ? savedGames.get(this.id) : undefined;
    if (saved && this.replayPath(saved.path)) {
      this.moves = saved.moves;
      this.#milliseconds = 1000 * saved.seconds;
      this.#isAssisted = saved.assisted === true;
    }
    this.#lastSaved = saved ? this.#progress : UNTOUCHED;
  }

  hostUpdated(): void {
    this.#sync();
  }

  get #progress(): string {
    return progressOf({ path: this.path, moves: this.moves, assisted: this.#isAssisted });
  }

  readonly #sync = (): void => {
    const { timer, remember } = this.#host.gameOptions;
    this.updateTimer();
    if (remember && this.#lastSaved !== undefined) this.#save();
    clearTimeout(this.#tick);
    if (timer && this.#runningSince !== undefined) {
      this.#tick = setTimeout(() => this.#host.requestUpdate(), 1000 - (this.#milliseconds % 1000));
    }
  };

  /** Another tab may have saved further progress. A move here overwrites that, but a timer tick does not. */
  #save(): void {
    const { id, path, moves } = this;
    const saved = savedGames.get(id);
    const progress = this.#progress;
    if (progress !== this.#lastSaved || (saved && progressOf(saved) === progress))
      savedGames.set(id, { id, path, moves, seconds: this.outcome.seconds, assisted: this.#isAssisted });
    this.#lastSaved = progress;
  }
}

function progressOf({ path, moves, assisted }: { path: string; moves: number; assisted: boolean }): string {
  return [path, moves, assisted].join();
}

const UNTOUCHED = progressOf({ path: "", moves: 0, assisted: false });
