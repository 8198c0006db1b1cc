import { LoadError, type Message, withTimeout } from "./loading.ts";

/** Code that is fetched on first use. After a failure, the next `load` tries again. */
export class LazyModule<Module> {
  #module: Module | undefined;
  #cause: Error | undefined;
  #failures = 0;
  readonly #import: () => Promise<Module>;

  constructor(importModule: () => Promise<Module>) {
    this.#import = importModule;
  }

  get isLoaded(): boolean {
    return this.#module !== undefined;
  }

  /** Why the last `load` failed. The usual cause is a copy of the element's script without the files beside it. */
  get failure(): LoadError | undefined {
    const cause = this.#cause;
    const reason: Message = cause instanceof LoadError ? cause.tell : () => cause?.message ?? "";
    return this.#module ? undefined : new LoadError((say) => say("partNotLoaded", { reason: reason(say) }));
  }

  /** What `load` brought. It throws the failure. */
  get module(): Module {
    if (this.#module) return this.#module;
    throw this.failure;
  }

  /** It never rejects: `module` tells of a failure. */
  async load(): Promise<void> {
    try {
      this.#module ??= await withTimeout(this.#import().catch((error: Error) => this.#importAfresh(error)));
    } catch (error) {
      this.#cause = error as Error;
      this.#failures++;
    }
  }

  /** Chromium remembers that a module's URL failed, and names it in the error. With a query it is another URL. */
  #importAfresh(error: Error): Promise<Module> {
    const url = this.#failures > 0 && error.message.match(/https?:\S+/)?.[0];
    if (!url) throw error;
    return import(/* @vite-ignore */ /* webpackIgnore: true */ `${url.split("?")[0]}?try=${this.#failures}`);
  }
}
