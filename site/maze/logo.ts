import { html, nothing, type TemplateResult } from "lit";
import { InputError } from "../../shared/errors.ts";
import type { Mask } from "../../shared/maze/building/masks/mask.ts";
import { invertMask } from "../../shared/maze/building/masks/picture.ts";
import { textMask } from "../../shared/maze/building/masks/text.ts";
import { attempt } from "../common/attempt.ts";
import { fileButton } from "../common/files.ts";
import { warning } from "../common/page.ts";
import type { Query } from "../common/query.ts";
import type { FileOpener } from "./file-opener.ts";
import { longerSide, outlinePath, readMask, shapeForOutline } from "./mask-file.ts";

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
      const outline = await readMask(file);
      this.#failure = undefined;
      this.#query.change({ ...outline, ...shapeForOutline(this.#query.values) }, { push: true });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#failure = { message: error.message, search: location.search };
      this.#update();
    }
  }

  render(): TemplateResult {
    if (this.#failure?.search !== location.search) this.#failure = undefined;
    const { mask = "" } = this.#query.values;
    const outline = attempt(() => textMask(mask));
    const hasLogo = !(outline instanceof InputError);
    return html`<div class="logo">
      ${hasLogo ? drawOutline(outline) : nothing}
      <div class="row">
        ${fileButton(hasLogo ? "Another picture" : "Use a logo or picture", (file) => this.#open(file))}
        ${
          hasLogo
            ? html`<button ?disabled=${!/x/i.test(mask)} @click=${() => this.#invert(mask)}>Invert</button>
              <button @click=${() => this.#remove()}>Remove</button>`
            : nothing
        }
      </div>
      <small class="muted">${hasLogo ? "The maze fills the coloured part. Invert puts it around that part." : "PNG, JPEG or SVG. A bold shape on a plain background works best."}</small>
      ${this.#failure ? warning(this.#failure.message) : nothing}
    </div>`;
  }

  #invert(before: string): void {
    const mask = invertMask(before);
    const { size } = this.#query.values;
    const grown = size && String(Math.round((Number(size) * longerSide(mask)) / longerSide(before)));
    this.#query.change({ mask, size: grown, islands: "bridge" }, { push: true });
  }

  #remove(): void {
    this.#query.change({ mask: undefined, size: undefined, islands: undefined, ends: undefined }, { push: true });
  }
}

function drawOutline({ width, height, option }: Mask): TemplateResult {
  const rows = String(Object.values(option)[0]).split("/");
  return html`<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="The outline that was found"><path d=${outlinePath(rows)} /></svg>`;
}
