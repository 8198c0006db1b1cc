import type { ReactiveController, ReactiveControllerHost } from "lit";
import { freshSeed } from "../../shared/seed.ts";

/** How an element comes by its maze or puzzle. Each may throw bad input. */
export interface Ways<Thing> {
  adopt(assigned: object): Thing;
  /** Absent without a `src`. What it gives is then adopted. */
  load: ((signal: AbortSignal) => Promise<object>) | undefined;
  /** `seed` is for options that name none. */
  generate(seed: string): Thing;
}

/** Holds the thing that was assigned, loaded or generated, until it is told to forget it. */
export class Source<Thing extends object> implements ReactiveController {
  /** What the page set as the element's property. It goes before the other ways. */
  assigned: object | undefined;
  readonly #host: ReactiveControllerHost & Node;
  #seed = "";
  #thing: Thing | undefined;
  /** What `assigned` was when `follow` last ran. */
  #lastAssigned: object | undefined;
  #loading: AbortController | undefined;
  #loaded: object | undefined;

  constructor(host: ReactiveControllerHost & Node) {
    this.#host = host;
    host.addController(this);
  }

  /**
   * Follows a change of the element's property, or of the options that make the thing. Frameworks set the same value on
   * each render, or hand back the thing on show, and neither may end the game.
   */
  follow(isAssigned: boolean, isReplaced: boolean, shown: Thing | undefined): void {
    if (isReplaced && !isAssigned) this.assigned = undefined;
    const isSame = this.assigned === this.#lastAssigned || (shown && this.assigned === shown);
    if (isReplaced || !isSame) this.forget();
    this.#lastAssigned = this.assigned;
  }

  /** Nothing, while it loads. */
  obtain({ adopt, load, generate }: Ways<Thing>): Thing | undefined {
    const given = this.assigned ?? this.#loaded;
    if (given instanceof Error) throw given;
    this.#seed ||= freshSeed();
    if (given) this.#thing ??= adopt(given);
    else if (!load) this.#thing ??= generate(this.#seed);
    else if (!this.#loading && this.#host.isConnected) void this.#load(load);
    return this.#thing;
  }

  forget(): void {
    this.hostDisconnected();
    this.#thing = this.#loaded = undefined;
  }

  /** Goes on to another seed. */
  renew(): void {
    this.#seed = "";
    this.forget();
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#loading?.abort();
    this.#loading = undefined;
  }

  async #load(load: (signal: AbortSignal) => Promise<object>): Promise<void> {
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    const loaded = await load(signal).catch((error: Error) => error);
    if (signal.aborted) return;
    this.#loaded = loaded;
    this.#host.requestUpdate();
  }
}
