import { html, nothing, type TemplateResult } from "lit";
import { InputError } from "../../shared/errors.ts";
import { chooseMask } from "../../shared/maze/building/masks/index.ts";
import { isPath } from "../../shared/maze/building/masks/path.ts";
import { invertMask } from "../../shared/maze/building/masks/picture.ts";
import { attempt } from "../common/attempt.ts";
import { fileButton } from "../common/files.ts";
import { warning } from "../common/page.ts";
import type { Query } from "../common/query.ts";
import { cached, type Patch } from "../common/values.ts";
import type { FileOpener } from "./file-opener.ts";
import { isLogo, keepingLevel } from "./levels.ts";
import { longerSide, readMask } from "./mask-file.ts";
import { invertPath } from "./outline-path.ts";
import { drawMask } from "./outline-picker.ts";

/** In samples: the longer side of the preview. */
const PREVIEW_SIDE = 600;

/** Lets the visitor choose a picture as the maze's outline, and previews the traced mask, which is kept in the URL. */
export class LogoPicker {
  readonly #query: Query;
  readonly #opener: FileOpener;
  readonly #update: () => void;
  /** The last file's error, shown while `location.search` stays the same. */
  #failure: { message: string; search: string } | undefined;

  constructor(query: Query, opener: FileOpener, update: () => void) {
    this.#query = query;
    this.#opener = opener;
    this.#update = update;
  }

  async #open(file: File): Promise<void> {
    try {
      if (!(await this.#opener.confirmLogo(file))) return;
      const outline = await readMask(file, this.#query);
      this.#failure = undefined;
      this.#query.change(outline, { push: true });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#failure = { message: error.message, search: location.search };
      this.#update();
    }
  }

  render(): TemplateResult {
    if (this.#failure?.search !== location.search) this.#failure = undefined;
    const { mask = "" } = this.#query.values;
    const preview = drawLogo({ mask });
    const hasLogo = preview !== nothing;
    return html`<div class="logo">
      ${preview}
      <div class="row">
        ${fileButton(hasLogo ? "Another picture" : "Use a logo or picture", (file) => this.#open(file))}
        ${
          hasLogo
            ? html`<button ?disabled=${!isPath(mask) && !/x/i.test(mask)} @click=${() => this.#invert(mask)}>Invert</button>
              <button @click=${() => this.#remove()}>Remove</button>`
            : nothing
        }
      </div>
      <small class="muted">${hasLogo ? "The maze fills the coloured part. Invert puts it around that part." : "PNG, JPEG or SVG. A bold shape on a plain background works best."}</small>
      ${this.#failure ? warning(this.#failure.message) : nothing}
    </div>`;
  }

  #invert(before: string): void {
    const query = this.#query;
    const patch = isPath(before) ? this.#invertedPath(before) : this.#invertedText(before);
    query.change(patch, { push: true });
  }

  #invertedPath(before: string): Patch {
    return keepingLevel(this.#query, { mask: invertPath(before), ends: this.#query.values.ends });
  }

  #invertedText(before: string): Patch {
    const mask = invertMask(before);
    const { size } = this.#query.values;
    const grown = size && String(Math.round((Number(size) * longerSide(mask)) / longerSide(before)));
    return { mask, size: grown, islands: "bridge" };
  }

  #remove(): void {
    const query = this.#query;
    query.change(keepingLevel(query, { mask: undefined, size: undefined, reveal: undefined }), { push: true });
  }
}

const drawLogo = cached(({ mask }) => {
  const outline = mask && isLogo(mask) && attempt(() => chooseMask({ mask }));
  if (!outline || outline instanceof InputError) return nothing;
  return drawMask(outline, PREVIEW_SIDE, "The outline that was found");
});
