import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { drawPage } from "./pdf-pages.ts";
import type { PrintJob } from "./print-job.ts";

/** A PDF, or why it is refused. There is neither if the code that makes it could not be loaded. */
type Outcome = Uint8Array | string | undefined;

/** The preview: the real PDF, made and drawn in the browser once it scrolls into view. */
export class PrintPreview {
  /** Why the latest job cannot be printed. */
  refusal: string | undefined;
  readonly #update: () => void;
  readonly #watcher: IntersectionObserver;
  #isInView = false;
  #job: PrintJob | undefined;
  #key = "";
  #made: Promise<Outcome> | undefined;
  #worker: Worker | undefined;
  #isWorking = false;
  #page: Awaited<ReturnType<typeof drawPage>> | undefined;
  /** The page that was last asked for, which may still be being drawn. */
  #wanted = 1;
  #state: "busy" | "ready" | "failed" = "busy";

  constructor(update: () => void) {
    this.#update = update;
    this.#watcher = new IntersectionObserver((entries) => {
      this.#isInView = entries.at(-1)?.isIntersecting ?? false;
      this.#start();
    });
  }

  follow(job: PrintJob | undefined): void {
    const key = JSON.stringify(job ?? "");
    if (key === this.#key) return;
    if (job?.name !== this.#job?.name) this.#wanted = 1;
    [this.#job, this.#key, this.#made, this.refusal, this.#state] = [job, key, undefined, undefined, "busy"];
    this.#start();
  }

  /** Whether the latest job can be printed, for a click that comes before its preview. */
  async isPrintable(): Promise<boolean> {
    return typeof (await this.#made) !== "string";
  }

  render(): TemplateResult {
    const page = this.#job && !this.refusal && this.#state !== "failed" ? this.#page : undefined;
    const isBusy = Boolean(this.#job) && this.#state === "busy";
    const { number = 1, count = 1 } = page ?? {};
    const turn = (label: string, sign: string, by: number): TemplateResult =>
      html`<button aria-label=${label} ?disabled=${number + by < 1 || number + by > count}
        @click=${() => this.#show(Math.max(1, this.#wanted + by))}>${sign}</button>`;
    const isMissing = this.#job && !this.refusal && this.#state === "failed";
    const absence = isMissing ? "The preview could not be loaded. You can still download the PDF." : "No preview";
    return html`<div class="print-preview" aria-busy=${isBusy} ${ref(this.#watch)}>
      <div class="page" role="img" aria-label="Preview of page ${number}">
        ${page?.canvas ?? html`<p class="muted">${isBusy ? "Laying out the page…" : absence}</p>`}
      </div>
      <div class="row">
        ${count > 1 ? html`${turn("Previous page", "‹", -1)}<span>Page ${number} of ${count}</span>${turn("Next page", "›", 1)}` : nothing}
      </div>
    </div>`;
  }

  readonly #watch = (element: Element | undefined): void => {
    this.#watcher.disconnect();
    this.#isInView = false;
    if (element) this.#watcher.observe(element);
  };

  #start(): void {
    if (!this.#job || !this.#isInView || this.#made) return;
    this.#made = this.#make(this.#job);
    void this.#show(this.#wanted);
  }

  #make(job: PrintJob): Promise<Outcome> {
    // A long book that is no longer wanted would keep this one waiting.
    if (this.#isWorking) this.#worker?.terminate();
    if (this.#isWorking || !this.#worker) this.#worker = new Worker("/print-worker.js", { type: "module" });
    const worker = this.#worker;
    this.#isWorking = true;
    return new Promise((resolve) => {
      worker.onmessage = ({ data }) => {
        this.#isWorking = false;
        resolve(data);
      };
      worker.onerror = () => resolve(undefined);
      worker.postMessage(job);
    });
  }

  async #show(number: number): Promise<void> {
    const made = this.#made;
    this.#wanted = number;
    const [outcome, viewer] = await Promise.all([made, import("./pdf-pages.ts").catch(() => undefined)]);
    const page =
      outcome instanceof Uint8Array ? await viewer?.drawPage(outcome, number).catch(() => undefined) : undefined;
    if (made !== this.#made || number !== this.#wanted) return;
    this.#wanted = page?.number ?? number;
    this.refusal = typeof outcome === "string" ? outcome : undefined;
    [this.#page, this.#state] = [page, page ? "ready" : "failed"];
    this.#update();
  }
}
