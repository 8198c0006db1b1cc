import { html, type TemplateResult } from "lit";
import { ask } from "./api.ts";
import { warning } from "./page.ts";

/** Saves the server's replies as files. A plain link would save a refusal too, where this shows it in words. */
export class Downloader {
  readonly #update: () => void;
  #outcome: string | Error = "";

  constructor(update: () => void) {
    this.#update = update;
  }

  /** With a `body`, the request is a POST. */
  async save(url: string, name: string, body?: BodyInit): Promise<void> {
    this.#tell(`Making ${name}…`);
    try {
      const response = await ask(url, body === undefined ? {} : { method: "POST", body });
      const href = URL.createObjectURL(await response.blob());
      Object.assign(document.createElement("a"), { href, download: name }).click();
      URL.revokeObjectURL(href);
      this.#tell(`Downloaded ${name}.`);
    } catch (error) {
      this.#tell(error as Error);
    }
  }

  render(): TemplateResult {
    const outcome = this.#outcome;
    return outcome instanceof Error
      ? warning(outcome.message)
      : html`<p class="muted outcome" role="status" .textContent=${outcome}></p>`;
  }

  #tell(outcome: string | Error): void {
    this.#outcome = outcome;
    this.#update();
  }
}
