import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { PrintedBook } from "../../shared/export/book/printer.ts";
import type { drawPage } from "./pdf-pages.ts";
import type { PrintJob } from "./print-job.ts";

/** What the worker makes of a job. Only a book has a report. */
export interface Printed {
  pdf: Uint8Array;
  report?: Omit<PrintedBook, "pdf">;
}

/** The worker's reply: the PDF or an error message. It is undefined if the worker failed to load. */
type WorkerReply = Printed | string | undefined;

/** The preview: the real PDF, made and drawn in the browser once it scrolls into view. */
export class PrintPreview {
  /** Why the latest job cannot be printed. */
  refusal: string | undefined;
  /** The latest book's page count, and what KDP would refuse. */
  report: Printed["report"];
  readonly #update: () => void;
  readonly #observer: IntersectionObserver;
  #isInView = false;
  #job: PrintJob | undefined;
  #font: Uint8Array | undefined;
  #key = "";
  #pdf: Promise<WorkerReply> | undefined;
  #worker: Worker | undefined;
  #isWorking = false;
  /** Ends the wait for the latest job. */
  #abandon: (() => void) | undefined;
  #page: Awaited<ReturnType<typeof drawPage>> | undefined;
  /** The page that was last asked for, which may still be being drawn. */
  #wantedPage = 1;
  #state: "busy" | "ready" | "failed" = "busy";

  constructor(update: () => void) {
    this.#update = update;
    this.#observer = new IntersectionObserver((entries) => {
      this.#isInView = entries.at(-1)?.isIntersecting ?? false;
      this.#start();
    });
  }

  /** Previews this job, unless it equals the current one. */
  setJob(job: PrintJob | undefined, font: Uint8Array | undefined): void {
    const key = JSON.stringify(job ?? "");
    if (key === this.#key && font === this.#font) return;
    [this.#font, this.report] = [font, undefined];
    if (job?.name !== this.#job?.name) this.#wantedPage = 1;
    [this.#job, this.#key, this.#pdf, this.refusal, this.#state] = [job, key, undefined, undefined, "busy"];
    this.#start();
  }

  /** The job's PDF or its error message, even if the preview is out of view. Undefined if the worker failed to load. */
  async pdf(): Promise<Uint8Array | string | undefined> {
    this.#start(true);
    const making = this.#pdf;
    const reply = await making;
    // The job has changed meanwhile, and the visitor wants the one that is now on screen.
    if (making !== this.#pdf) return this.#job ? this.pdf() : "There is nothing to print.";
    return typeof reply === "object" ? reply.pdf : reply;
  }

  render(): TemplateResult {
    const page = this.#job && !this.refusal && this.#state !== "failed" ? this.#page : undefined;
    const isBusy = Boolean(this.#job) && this.#state === "busy";
    const { number = 1, count = 1 } = page ?? {};
    const turn = (label: string, sign: string, by: number): TemplateResult =>
      html`<button aria-label=${label} ?disabled=${number + by < 1 || number + by > count}
        @click=${() => this.#show(Math.max(1, this.#wantedPage + by))}>${sign}</button>`;
    const isMissing = this.#job && !this.refusal && this.#state === "failed";
    const remedy = this.#font ? "Reload the page to print with your font." : "You can still download the PDF.";
    const placeholder = isMissing ? `The preview could not be loaded. ${remedy}` : "No preview";
    return html`<div class="print-preview" aria-busy=${isBusy} ${ref(this.#watch)}>
      <div class="page" role="img" aria-label="Preview of page ${number}">
        ${page?.canvas ?? html`<p class="muted">${isBusy ? "Laying out the page…" : placeholder}</p>`}
      </div>
      <div class="row">
        ${count > 1 ? html`${turn("Previous page", "‹", -1)}<span>Page ${number} of ${count}</span>${turn("Next page", "›", 1)}` : nothing}
      </div>
    </div>`;
  }

  readonly #watch = (element: Element | undefined): void => {
    this.#observer.disconnect();
    this.#isInView = false;
    if (element) this.#observer.observe(element);
  };

  #start(isWanted = this.#isInView): void {
    if (!this.#job || !isWanted || this.#pdf) return;
    this.#pdf = this.#make(this.#job);
    void this.#show(this.#wantedPage);
  }

  #make(job: PrintJob): Promise<WorkerReply> {
    // Cancel the previous job, since a long book would delay this one.
    if (this.#isWorking) this.#worker?.terminate();
    this.#abandon?.();
    if (this.#isWorking || !this.#worker) this.#worker = new Worker("/print-worker.js", { type: "module" });
    const worker = this.#worker;
    this.#isWorking = true;
    return new Promise((resolve) => {
      this.#abandon = () => resolve(undefined);
      worker.onmessage = ({ data }) => {
        this.#isWorking = false;
        resolve(data);
      };
      worker.onerror = () => resolve(undefined);
      worker.postMessage({ ...job, font: this.#font });
    });
  }

  async #show(number: number): Promise<void> {
    const pdf = this.#pdf;
    this.#wantedPage = number;
    const [reply, viewer] = await Promise.all([pdf, import("./pdf-pages.ts").catch(() => undefined)]);
    const printed = typeof reply === "object" ? reply : undefined;
    const page = printed && (await viewer?.drawPage(printed.pdf, number).catch(() => undefined));
    if (pdf !== this.#pdf || number !== this.#wantedPage) return;
    this.#wantedPage = page?.number ?? number;
    this.report = printed?.report;
    this.refusal = typeof reply === "string" ? reply : undefined;
    [this.#page, this.#state] = [page, page ? "ready" : "failed"];
    this.#update();
  }
}
