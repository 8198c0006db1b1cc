import { initialState, Task, TaskStatus } from "@lit/task";
import type { ReactiveControllerHost } from "lit";
import type { gameOptions } from "../../shared/elements/common.ts";
import type { Checked } from "../../shared/options/read.ts";
import type { Say } from "./labels.ts";

/** The part of an element that its controllers use. */
export interface Host<Labels = unknown> extends ReactiveControllerHost {
  readonly isConnected: boolean;
  /** The element is connected and shows its game. Timers, animations and searches run only then. */
  readonly isActive: boolean;
  readonly say: Say<Labels>;
  /** The locale for a number that stands outside a label. */
  readonly locale: string;
  /** From the last valid set of attributes. */
  readonly gameOptions: Checked<typeof gameOptions>;
  /** Says that the game on show is won. For a daily game that is remembered, it gives the streak of days. */
  recordWin(): number | undefined;
  emit(type: string, detail: object): void;
}

/**
 * One load or search. It starts after the element's next update, is aborted while `mayRun` is false, and starts over
 * when that is true again. A retry or new input needs a new task, so a result is never stale.
 */
export class HostTask<Value> extends Task<[], Value> {
  /** Resolves when there is a value or an error, or the task is cancelled. */
  readonly ended: Promise<void>;
  readonly #mayRun: () => boolean;
  #end: (() => void) | undefined;

  constructor(host: Host, work: (signal: AbortSignal) => Promise<Value>, mayRun: () => boolean) {
    super(host, {
      autoRun: false,
      task: (_, { signal }) => work(signal).catch((error) => (signal.aborted ? initialState : Promise.reject(error))),
      onComplete: () => this.#end?.(),
      onError: () => this.#end?.(),
    });
    this.#mayRun = mayRun;
    this.ended = new Promise((resolve) => {
      this.#end = () => {
        this.#end = undefined;
        host.removeController(this);
        resolve();
      };
    });
    host.requestUpdate();
  }

  get isPending(): boolean {
    return this.#end !== undefined;
  }

  cancel(): void {
    this.abort();
    this.#end?.();
  }

  override hostUpdated(): void {
    if (!this.#mayRun()) this.abort();
    else if (this.status === TaskStatus.INITIAL) void this.run([]);
  }

  hostDisconnected(): void {
    this.abort();
  }
}
