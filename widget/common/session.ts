import { html, nothing, type ReactiveController, type TemplateResult } from "lit";
import type { Host } from "./host.ts";
import type { CommonLabels } from "./labels.ts";
import { recall, store } from "./saved-games.ts";

/** What a session needs of a game. */
export interface Resumable {
  /** Names the maze or board, whatever options made it. */
  readonly id: string;
  readonly moves: number;
  readonly isWon: boolean;
  /** From the start to the player, a digit for each move. */
  readonly path: string;
  /** Goes on from a saved path. If that is not one of this game, it returns false and changes nothing. */
  resume(path: string, moves: number): boolean;
}

/** Times a game, notes whether it had help, and saves it between visits. */
export class Session implements ReactiveController {
  /** Hint or Solve was used on this maze or board. Restart does not undo that. */
  #isAssisted = false;
  readonly #host: Host<CommonLabels>;
  readonly #game: Resumable;
  #milliseconds = 0;
  /** When the time was last brought up to date, if it is running. */
  #since: number | undefined;
  #tick: ReturnType<typeof setTimeout> | undefined;
  /** The progress that storage last had from this session. Absent until storage has been looked at. */
  #kept: string | undefined;

  constructor(host: Host<CommonLabels>, game: Resumable) {
    this.#host = host;
    this.#game = game;
    host.addController(this);
  }

  /** The fields that the complete event has from here. */
  get outcome(): { seconds: number; assisted: boolean } {
    this.keepTime();
    return { seconds: Math.round(this.#milliseconds) / 1000, assisted: this.#isAssisted };
  }

  /** The time runs from the first move to the last, while the game can be seen. Call it after each move. */
  keepTime(): void {
    const now = performance.now();
    const { moves, isWon } = this.#game;
    const { isActive, gameOptions } = this.#host;
    this.#milliseconds = moves > 0 ? this.#milliseconds + now - (this.#since ?? now) : 0;
    this.#since = moves > 0 && !isWon && isActive && !gameOptions.readonly && !document.hidden ? now : undefined;
  }

  /** A saved game is taken up first, or it would count as a new one that has had help. */
  assist(): void {
    this.hostUpdate();
    this.#isAssisted = true;
  }

  /** For when another game takes this one's place. */
  end(): void {
    this.hostDisconnected();
    this.#host.removeController(this);
  }

  renderTimer(): TemplateResult | typeof nothing {
    if (!this.#host.gameOptions.timer) return nothing;
    const seconds = Math.floor(this.outcome.seconds);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    return html`<span part="timer" role="timer" aria-label=${this.#host.say("time")}>${time}</span>`;
  }

  hostConnected(): void {
    document.addEventListener("visibilitychange", this.#follow);
  }

  hostDisconnected(): void {
    document.removeEventListener("visibilitychange", this.#follow);
    this.#follow();
    clearTimeout(this.#tick);
  }

  hostUpdate(): void {
    if (!this.#host.gameOptions.remember || this.#kept !== undefined) return;
    const saved = this.#progress === UNTOUCHED ? recall(this.#game.id) : undefined;
    if (saved && this.#game.resume(saved.path, saved.moves)) {
      this.#milliseconds = 1000 * saved.seconds;
      this.#isAssisted = saved.assisted === true;
    }
    this.#kept = saved ? this.#progress : UNTOUCHED;
  }

  hostUpdated(): void {
    this.#follow();
  }

  get #progress(): string {
    return progressOf({ path: this.#game.path, moves: this.#game.moves, assisted: this.#isAssisted });
  }

  readonly #follow = (): void => {
    const { timer, remember } = this.#host.gameOptions;
    this.keepTime();
    if (remember && this.#kept !== undefined) this.#save();
    clearTimeout(this.#tick);
    if (timer && this.#since !== undefined) {
      this.#tick = setTimeout(() => this.#host.requestUpdate(), 1000 - (this.#milliseconds % 1000));
    }
  };

  /** Another tab may have played on. Then only a move here replaces its game, and the passing of time does not. */
  #save(): void {
    const { id, path, moves } = this.#game;
    const saved = recall(id);
    const progress = this.#progress;
    if (progress !== this.#kept || (saved && progressOf(saved) === progress))
      store({ id, path, moves, ...this.outcome });
    this.#kept = progress;
  }
}

function progressOf({ path, moves, assisted }: { path: string; moves: number; assisted: boolean }): string {
  return [path, moves, assisted].join();
}

const UNTOUCHED = progressOf({ path: "", moves: 0, assisted: false });
