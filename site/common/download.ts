import { html, type TemplateResult } from "lit";
import { ask } from "./api.ts";
import { warning } from "./page.ts";

/** In milliseconds. */
const DOUBLE_CLICK = 600;
/** A browser may ask where to save a file before it reads it. */
const BLOB_LIFETIME = 60_000;

/** Saves the server's replies as files. A plain link would save a refusal too, where this shows it in words. */
export class Downloader {
  readonly #update: () => void;
  /** The URLs that were asked for just now, each with its body. */
  readonly #busy = new Map<string, BodyInit | null>();
  #outcome: string | Error = "";
  /** The page's URL when the download began. The outcome says nothing of any other. */
  #page = "";

  constructor(update: () => void) {
    this.#update = update;
  }

  /** With a `body`, the request is a POST. */
  async save(url: string, name: string, body?: BodyInit): Promise<void> {
    if (this.#busy.get(url) === (body ?? null)) return;
    this.#busy.set(url, body ?? null);
    const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_CLICK));
    this.#page = location.href;
    this.#tell(`Making ${name}…`);
    try {
      const response = await ask(url, body === undefined ? {} : { method: "POST", body });
      const href = URL.createObjectURL(await response.blob());
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), BLOB_LIFETIME);
      this.#tell(`Downloaded ${name}.`);
    } catch (error) {
      this.#tell(error as Error);
    }
    void pause.then(() => this.#busy.delete(url));
  }

  render(): TemplateResult {
    const outcome = this.#page === location.href ? this.#outcome : "";
    return outcome instanceof Error
      ? warning(outcome.message)
      : html`<p class="muted outcome" role="status" .textContent=${outcome}></p>`;
  }

  #tell(outcome: string | Error): void {
    this.#outcome = outcome;
    this.#update();
  }
}
