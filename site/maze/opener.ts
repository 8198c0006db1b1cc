import { html, type TemplateResult } from "lit";
import { InputError } from "../../shared/errors.ts";
import { textMask } from "../../shared/maze/building/masks/text.ts";
import { attempt } from "../common/attempt.ts";
import { acceptDrops, fileButton, readBytes, readText } from "../common/files.ts";
import { warning } from "../common/page.ts";
import type { Query } from "../common/query.ts";
import type { Patch } from "../common/values.ts";
import { isPicture, readMask } from "./logo-file.ts";
import { shapeForOutline } from "./outline.ts";

/** One maze's ends, walls and terrain mean nothing to the next. */
const CLEARED: Patch = { walls: undefined, terrain: undefined, start: undefined, goal: undefined };

type Use = "maze" | "mask";

/** Takes the files that are dropped or chosen: as an outline, or as the maze to solve. */
export class Opener {
  readonly #query: Query;
  readonly #update: () => void;
  #failure = "";

  constructor(query: Query, update: () => void) {
    this.#query = query;
    this.#update = update;
    acceptDrops((file, place) => this.#open(file, place.closest(".drop-zone") ? "maze" : undefined));
  }

  /** Goes back to generated mazes. */
  close(patch: Patch = {}): void {
    const cleared = this.#query.file && { ...CLEARED, solution: undefined };
    this.#query.file = undefined;
    this.#query.change({ ...cleared, ...patch }, { step: true });
  }

  /** A file that could not be opened has no bearing on what the visitor does next. */
  forgetFailure(): void {
    this.#failure = "";
  }

  renderButton(label: string, use: Use): TemplateResult {
    return fileButton(label, (file) => this.#open(file, use));
  }

  renderFailure(): TemplateResult | "" {
    const dismiss = (): void => this.#fail("");
    return this.#failure && warning(this.#failure, html`<button @click=${dismiss}>Dismiss</button>`);
  }

  async #open(file: File, use?: Use): Promise<void> {
    try {
      if ((use ?? (await guessUse(file))) === "mask") {
        this.close({ ...(await readMask(file)), ...shapeForOutline(this.#query.values) });
      } else {
        this.#query.file = { name: file.name, bytes: await readBytes(file) };
        this.#query.change({ ...CLEARED, solution: "true" }, { step: true });
      }
    } catch (error) {
      this.#fail((error as Error).message);
    }
    scrollTo({ top: 0 });
  }

  #fail(message: string): void {
    this.#failure = message;
    this.#update();
  }
}

/** For a file that is dropped on the page, and not chosen for a use. */
async function guessUse(file: File): Promise<Use> {
  if (isPicture(file)) return "mask";
  const text = await readText(file);
  return attempt(() => textMask(text)) instanceof InputError ? "maze" : "mask";
}
