import { html, type TemplateResult } from "lit";
import { InputError } from "../../shared/errors.ts";
import { textMask } from "../../shared/maze/building/masks/text.ts";
import { attempt } from "../common/attempt.ts";
import { acceptDrops, fileButton, readBytes, readText } from "../common/files.ts";
import { warning } from "../common/page.ts";
import type { Query } from "../common/query.ts";
import type { Patch } from "../common/values.ts";
import { isPicture, readMask, shapeForOutline } from "./mask-file.ts";

/** These options describe one file, so they are cleared when it is closed or another is opened. */
const CLEAR_FILE_OPTIONS: Patch = { walls: undefined, terrain: undefined, start: undefined, goal: undefined };

type FileUse = "maze" | "mask";

/** Opens a dropped or chosen file, either as a mask or as a maze to solve. */
export class FileOpener {
  readonly #query: Query;
  readonly #update: () => void;
  #failure = "";

  constructor(query: Query, update: () => void) {
    this.#query = query;
    this.#update = update;
    acceptDrops((file, target) => this.#open(file, target.closest(".drop-zone") ? "maze" : undefined));
  }

  /** Goes back to generated mazes. */
  close(patch: Patch = {}): void {
    const cleared = this.#query.file && { ...CLEAR_FILE_OPTIONS, solution: undefined };
    this.#query.file = undefined;
    this.#query.change({ ...cleared, ...patch }, { push: true });
  }

  /** Hides the error of a file that could not be opened. */
  clearError(): void {
    this.#failure = "";
  }

  renderButton(label: string): TemplateResult {
    return fileButton(label, (file) => this.#open(file, "maze"));
  }

  renderError(): TemplateResult | "" {
    const dismiss = (): void => this.#fail("");
    return this.#failure && warning(this.#failure, html`<button @click=${dismiss}>Dismiss</button>`);
  }

  async #open(file: File, use?: FileUse): Promise<void> {
    try {
      if ((use ?? (await guessUse(file))) === "mask") {
        this.close({ ...(await readMask(file)), ...shapeForOutline(this.#query.values) });
      } else {
        this.#query.file = { name: file.name, bytes: await readBytes(file) };
        this.#query.change({ ...CLEAR_FILE_OPTIONS, solution: "true" }, { push: true });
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

/** For a file dropped outside the drop zone: pictures and text masks are masks, and anything else is a maze. */
async function guessUse(file: File): Promise<FileUse> {
  if (isPicture(file)) return "mask";
  const text = await readText(file);
  return attempt(() => textMask(text)) instanceof InputError ? "maze" : "mask";
}
