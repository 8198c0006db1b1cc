import { freshSeed } from "../../shared/seed.ts";
import { type Host, HostTask } from "./host.ts";

/** How an element comes by its maze or puzzle. Each may throw bad input. */
interface Providers<Thing> {
  adopt(assigned: object): Thing;
  /** Absent without a `src`. */
  load: ((signal: AbortSignal) => Promise<Thing>) | undefined;
  /** `seed` is for options that name none. */
  generate(seed: string): Thing;
}

const DAY = 24 * 60 * 60 * 1000;

/** Holds the maze or puzzle that was assigned, loaded or generated, until it is told to forget it. */
export class Source<Thing extends object> {
  readonly #host: Host;
  #assigned: object | undefined;
  /** The page has assigned since the last update. */
  #isJustAssigned = false;
  #seed = "";
  #thing: Thing | undefined;
  #loading: HostTask<Thing> | undefined;
  /** The day, in UTC, on which the thing was asked for. */
  #day = 0;
  #midnight: ReturnType<typeof setTimeout> | undefined;

  constructor(host: Host) {
    this.#host = host;
    host.addController({ hostDisconnected: () => clearTimeout(this.#midnight) });
  }

  get isAssigned(): boolean {
    return this.#assigned !== undefined;
  }

  /**
   * Takes what the page set as the element's property, which goes before `src` and the options. Frameworks set the same
   * value on each render, or hand back the thing on show, and neither may end the game.
   */
  assign(given: object | undefined, isOnShow: boolean): void {
    if (given !== this.#assigned && !isOnShow) this.forget();
    this.#assigned = given;
    this.#isJustAssigned = true;
    this.#host.requestUpdate();
  }

  /** For each update. Options that ask for another thing replace an assigned one, unless it came together with them. */
  follow(isReplaced: boolean): void {
    if (isReplaced && !this.#isJustAssigned) this.#assigned = undefined;
    if (isReplaced) this.forget();
    this.#isJustAssigned = false;
  }

  /** For each update of a daily thing. It gives way to the new day's as soon as that ends no game. */
  followDay(isUnplayed: boolean): void {
    if (isUnplayed && this.#day !== Math.floor(Date.now() / DAY)) this.forget();
    clearTimeout(this.#midnight);
    // A timer stands still while the device sleeps, so it looks again each minute.
    const wait = Math.min(DAY - (Date.now() % DAY), 60_000);
    if (this.#host.isConnected) this.#midnight = setTimeout(() => this.#host.requestUpdate(), wait);
  }

  /** Nothing, while it loads. */
  obtain({ adopt, load, generate }: Providers<Thing>): Thing | undefined {
    this.#seed ||= freshSeed();
    if (!this.#thing && !this.#loading) this.#day = Math.floor(Date.now() / DAY);
    if (this.#assigned) this.#thing ??= adopt(this.#assigned);
    else if (!load) this.#thing ??= generate(this.#seed);
    else {
      this.#loading ??= new HostTask(this.#host, load, () => this.#host.isConnected);
      if (this.#loading.error) throw this.#loading.error;
      this.#thing = this.#loading.value;
    }
    return this.#thing;
  }

  forget(): void {
    this.#loading?.cancel();
    this.#thing = this.#loading = undefined;
  }

  /** Asks again for what did not load. */
  retry(): void {
    if (this.#loading?.error) this.forget();
  }

  /** Goes on to another seed. */
  readonly renew = (): void => {
    this.#seed = "";
    this.forget();
    this.#host.requestUpdate();
  };
}
