import { InputError } from "../../shared/errors.ts";
import { freshSeed } from "../../shared/seed.ts";
import { type Host, HostTask } from "./host.ts";
import { recordDailyWin, savedSeeds } from "./saved-games.ts";

/** The three ways in which an element gets its maze or puzzle. Each may throw an InputError. */
interface Providers<Content> {
  adopt(assigned: object): Content;
  /** Undefined without a `src`. */
  load: ((signal: AbortSignal) => Promise<Content>) | undefined;
  /** `seed` is used if the options have none. */
  generate(seed: string): Content;
  /** Equal for contents that make the same game. */
  idOf(content: Content): string;
  /** With `remember`: identifies the options that generate the content. */
  series: string | undefined;
  isDaily: boolean;
  hasSeed: boolean;
}

/** So many seeds are tried for a game that differs from the last. A tiny maze may have no other. */
const TRIES_FOR_NEW = 20;

const DAY = 24 * 60 * 60 * 1000;

/** Caches an element's maze or puzzle, whether it was assigned, loaded or generated, until `forget` is called. */
export class ContentSource<Content extends object> {
  readonly #host: Host;
  #assigned: object | undefined;
  /** The page has set the property since the last update. */
  #isJustAssigned = false;
  #seed = "";
  #content: Content | undefined;
  /** What was on show when New was pressed, until the next content is obtained. */
  #replaced: Content | undefined;
  /** The ids under which the seed, or the streak of days, is remembered. */
  #remembered: { seed?: string | undefined; streak?: string | undefined } = {};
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
    if (isReplaced) {
      this.forget();
      this.#replaced = undefined;
    }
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
  obtain(providers: Providers<Content>): Content | undefined {
    const { adopt, load, series, isDaily, hasSeed } = providers;
    const isGenerated = !this.#assigned && !load;
    this.#remembered = {};
    if (isGenerated && isDaily) this.#remembered.streak = series;
    else if (isGenerated && !hasSeed) this.#remembered.seed = series;
    if (!this.#content && !this.#loading) this.#day = Math.floor(Date.now() / DAY);
    if (this.#assigned) this.#content ??= adopt(this.#assigned);
    else if (!load) this.#content ??= this.#generate(providers);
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

  /** Makes another maze or board, for the New button. */
  readonly renew = (): void => {
    this.#replaced = this.#content;
    this.forget();
    this.#host.requestUpdate();
  };

  /** Forgets the seed, so that the next visit has a new game, and gives the streak if there is one. */
  recordWin(): number | undefined {
    const { seed, streak } = this.#remembered;
    if (seed && savedSeeds.get(seed)?.seed === this.#seed) savedSeeds.set(seed);
    return streak ? recordDailyWin(streak, this.#day) : undefined;
  }

  /** The UTC date on which the content was requested. */
  get date(): string {
    return new Date(this.#day * DAY).toISOString().slice(0, 10);
  }

  #generate(providers: Providers<Content>): Content {
    const id = this.#remembered.seed;
    const replaced = this.#replaced;
    this.#replaced = undefined;
    if (!replaced) this.#seed = (id && savedSeeds.get(id)?.seed) || this.#seed || freshSeed();
    const content = replaced ? this.#generateOther(providers, replaced) : providers.generate(this.#seed);
    if (id) savedSeeds.set(id, { id, seed: this.#seed });
    return content;
  }

  /** Gives the last content again if no seed gives another, so New never ends in an error. */
  #generateOther({ generate, idOf }: Providers<Content>, last: Content): Content {
    for (let tries = 0, failures = 0; tries < TRIES_FOR_NEW && failures < 2; tries++) {
      const seed = freshSeed();
      try {
        const content = generate(seed);
        if (idOf(content) === idOf(last)) continue;
        this.#seed = seed;
        return content;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        failures++;
      }
    }
    return last;
  }
}
