import { freshSeed } from "../../shared/seed.ts";
import { type Host, HostTask } from "./host.ts";

/** The three ways in which an element gets its maze or puzzle. Each may throw an InputError. */
interface Providers<Content> {
  adopt(assigned: object): Content;
  /** Undefined without a `src`. */
  load: ((signal: AbortSignal) => Promise<Content>) | undefined;
  /** `seed` is used if the options have none. */
  generate(seed: string): Content;
}

const DAY = 24 * 60 * 60 * 1000;

/** Caches an element's maze or puzzle, whether it was assigned, loaded or generated, until `forget` is called. */
export class ContentSource<Content extends object> {
  readonly #host: Host;
  #assigned: object | undefined;
  /** The page has set the property since the last update. */
  #isJustAssigned = false;
  #seed = "";
  #content: Content | undefined;
  #loading: HostTask<Content> | undefined;
  /** The UTC day on which the content was requested. */
  #day = 0;
  #midnight: ReturnType<typeof setTimeout> | undefined;

  constructor(host: Host) {
    this.#host = host;
    host.addController({ hostDisconnected: () => clearTimeout(this.#midnight) });
  }

  get assigned(): object | undefined {
    return this.#assigned;
  }

  get isAssigned(): boolean {
    return this.#assigned !== undefined;
  }

  /**
   * Takes the element's `maze` or `puzzle` property, which overrides `src` and the options. Frameworks set the same
   * value on each render, or pass back the one being shown. Neither must end the game.
   */
  assign(given: object | undefined, isOnShow: boolean): void {
    if (given !== this.#assigned && !isOnShow) this.forget();
    this.#assigned = given;
    this.#isJustAssigned = true;
    this.#host.requestUpdate();
  }

  /**
   * Call on each update. `isReplaced` means that the options now describe another maze or puzzle. That overrides an
   * assigned one, unless both were set in the same update.
   */
  update(isReplaced: boolean): void {
    if (isReplaced && !this.#isJustAssigned) this.#assigned = undefined;
    if (isReplaced) this.forget();
    this.#isJustAssigned = false;
  }

  /** Call on each update with `daily`. After midnight UTC it switches to the new day's, unless a game is under way. */
  updateDaily(isUnplayed: boolean): void {
    if (isUnplayed && this.#day !== Math.floor(Date.now() / DAY)) this.forget();
    clearTimeout(this.#midnight);
    // Timers pause while the device sleeps, so check again every minute.
    const wait = Math.min(DAY - (Date.now() % DAY), 60_000);
    if (this.#host.isConnected) this.#midnight = setTimeout(() => this.#host.requestUpdate(), wait);
  }

  /** Returns undefined while `src` loads. */
  obtain({ adopt, load, generate }: Providers<Content>): Content | undefined {
    this.#seed ||= freshSeed();
    if (!this.#content && !this.#loading) this.#day = Math.floor(Date.now() / DAY);
    if (this.#assigned) this.#content ??= adopt(this.#assigned);
    else if (!load) this.#content ??= generate(this.#seed);
    else {
      this.#loading ??= new HostTask(this.#host, load, () => this.#host.isConnected);
      if (this.#loading.error) throw this.#loading.error;
      this.#content = this.#loading.value;
    }
    return this.#content;
  }

  forget(): void {
    this.#loading?.cancel();
    this.#content = this.#loading = undefined;
  }

  /** Clears a failed load, so that the next update tries again. */
  retry(): void {
    if (this.#loading?.error) this.forget();
  }

  /** Picks a new seed, for the New button. */
  readonly renew = (): void => {
    this.#seed = "";
    this.forget();
    this.#host.requestUpdate();
  };
}
