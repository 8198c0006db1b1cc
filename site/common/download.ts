import { html, type TemplateResult } from "lit";
import { fetchApi } from "./api.ts";
import { warning } from "./page.ts";

/** A second click within this time after the first is ignored. */
const DOUBLE_CLICK_MS = 600;
/** The blob URL must stay valid while the browser asks where to save the file. */
const BLOB_LIFETIME_MS = 60_000;

export function saveBlob(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), BLOB_LIFETIME_MS);
}

/** Saves API responses as files. Unlike a plain link, it shows an error response instead of saving it. */
export class Downloader {
  readonly #update: () => void;
  /** Downloads in progress, as URL to request body. */
  readonly #busy = new Map<string, BodyInit | null>();
  #status: string | Error = "";
  /** The page's URL when the download began. The status is hidden once the URL changes. */
  #page = "";

  constructor(update: () => void) {
    this.#update = update;
  }

  /** With a `body`, the request is a POST. */
  async save(url: string, name: string, body?: BodyInit): Promise<void> {
    if (this.#busy.get(url) === (body ?? null)) return;
    this.#busy.set(url, body ?? null);
    const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_CLICK_MS));
    this.#page = location.href;
    this.#setStatus(`Making ${name}…`);
    try {
      const response = await fetchApi(url, body === undefined ? {} : { method: "POST", body });
      saveBlob(await response.blob(), name);
      this.#setStatus(`Downloaded ${name}.`);
    } catch (error) {
      this.#setStatus(error as Error);
    }
    void pause.then(() => this.#busy.delete(url));
  }

  render(): TemplateResult {
    const status = this.#page === location.href ? this.#status : "";
    return status instanceof Error
      ? warning(status.message)
      : html`<p class="muted outcome" role="status" .textContent=${status}></p>`;
  }

  #setStatus(status: string | Error): void {
    this.#status = status;
    this.#update();
  }
}
