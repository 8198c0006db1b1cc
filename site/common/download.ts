import { html, nothing, type TemplateResult } from "lit";
import type { Maze } from "../../shared/maze/model/maze.ts";
import type { StoredMaze } from "../../shared/maze/model/stored.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import { warning } from "./page.ts";
import type { Values } from "./values.ts";

/** The blob URL must stay valid while the browser asks where to save the file. */
const BLOB_LIFETIME_MS = 60_000;

/** The maze or puzzle on screen. `ends` are those that the visitor chose for a maze from a file. */
export type Subject<MazeForm = Maze> = { maze: MazeForm; ends: Values } | { puzzle: Puzzle };

/** A file to write. Its format takes the options that it knows from `values`. */
export interface FileJob<MazeForm = StoredMaze> {
  subject: Subject<MazeForm>;
  extension: string;
  values: Values;
}

export function saveBlob(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), BLOB_LIFETIME_MS);
}

/** Writes a file in a web worker of its own. If it is aborted, the promise never settles. */
export function writeFile({ subject, ...job }: FileJob<Maze>, signal: AbortSignal): Promise<Blob> {
  const worker = new Worker("/download-worker.js", { type: "module" });
  signal.addEventListener("abort", () => worker.terminate());
  return new Promise<Blob>((resolve, reject) => {
    worker.onmessage = ({ data }) => (data instanceof Blob ? resolve(data) : reject(new Error(data)));
    worker.onerror = () => reject(new Error("The file could not be made. Check the connection, and try again."));
    worker.postMessage({ ...job, subject: "maze" in subject ? { ...subject, maze: subject.maze.toJSON() } : subject });
  }).finally(() => worker.terminate());
}

/** Saves files, and shows how that goes. */
export class Downloader {
  readonly #update: () => void;
  /** Downloads in progress, by file name. */
  readonly #running = new Map<string, AbortController>();
  #outcome: string | Error = "";
  /** The page's URL when the last download began. Its outcome is hidden once the URL changes. */
  #page = "";

  constructor(update: () => void) {
    this.#update = update;
  }

  /** Asking again for a file that is still being made starts it afresh. */
  async save(name: string, make: (signal: AbortSignal) => Promise<Blob>): Promise<void> {
    const controller = new AbortController();
    this.#running.get(name)?.abort();
    this.#running.set(name, controller);
    this.#page = location.href;
    this.#report("");
    const made = await make(controller.signal).catch((error: Error) => error);
    if (controller.signal.aborted) return;
    this.#running.delete(name);
    if (made instanceof Blob) saveBlob(made, name);
    this.#report(made instanceof Blob ? `Downloaded ${name}.` : made);
  }

  render(): TemplateResult {
    const names = [...this.#running.keys()].join(", ");
    const outcome = this.#page === location.href ? this.#outcome : "";
    const status = names ? `Making ${names}…` : outcome instanceof Error ? "" : outcome;
    return html`<p class="muted outcome" role="status" .textContent=${status}></p>
      ${names ? html`<div class="row"><button @click=${this.#cancel}>Cancel</button></div>` : nothing}
      ${outcome instanceof Error ? warning(outcome.message) : nothing}`;
  }

  readonly #cancel = (): void => {
    for (const controller of this.#running.values()) controller.abort();
    this.#running.clear();
    this.#report("Cancelled.");
  };

  #report(outcome: string | Error): void {
    this.#outcome = outcome;
    this.#update();
  }
}
