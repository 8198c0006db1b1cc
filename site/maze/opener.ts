import { html, type TemplateResult } from "lit";
import { InputError } from "../../shared/errors.ts";
import { textMask } from "../../shared/maze/masks/text.ts";
import { type ShapeName, topologies } from "../../shared/maze/topology/index.ts";
import { attempt } from "../common/attempt.ts";
import { acceptDrops, fileButton, readBytes, readText } from "../common/files.ts";
import { warning } from "../common/page.ts";
import type { Patch, Query } from "../common/query.ts";
import type { OpenedFile } from "../common/routes.ts";
import { isPicture, readMask } from "./mask-file.ts";

/** One maze's ends, walls and terrain mean nothing to the next. */
const CLEARED: Patch = { walls: undefined, terrain: undefined, start: undefined, goal: undefined };

type Use = "maze" | "mask";

/** Takes the files that are dropped or chosen: a mask goes into the query, and a maze file is held here. */
export class Opener {
  file: OpenedFile | undefined;
  readonly #query: Query;
  readonly #update: () => void;
  #failure = "";

  constructor(query: Query, update: () => void) {
    this.#query = query;
    this.#update = update;
    acceptDrops((file) => this.#open(file));
    // A URL cannot hold a file, so Back and Forward lead to generated mazes.
    addEventListener("popstate", () => {
      [this.file, this.#failure] = [undefined, ""];
    });
  }

  /** Goes back to generated mazes. */
  close(patch: Patch = {}): void {
    const cleared = this.file && { ...CLEARED, solution: undefined };
    [this.file, this.#failure] = [undefined, ""];
    this.#query.change({ ...cleared, ...patch }, { step: true });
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
        const isRound = topologies[this.#query.values.shape as ShapeName]?.refuses.mask;
        this.close({ ...(await readMask(file)), ...(isRound && { shape: undefined }) });
      } else {
        [this.file, this.#failure] = [{ name: file.name, bytes: await readBytes(file) }, ""];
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
