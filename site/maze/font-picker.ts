import { html, nothing, type TemplateResult } from "lit";
import type { OpenedFile } from "../common/files.ts";
import { keepFile, reloadNotice } from "../common/kept-files.ts";
import type { Query } from "../common/query.ts";

/** Chooses a font file of the visitor's own. It is too large for the URL, so it stays with the history entry. */
export function renderFontPicker(query: Query): TemplateResult {
  const { font } = query;
  const choose = (chosen: OpenedFile | undefined): void => {
    query.font = chosen;
    query.change({});
  };
  const open = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (!file) return;
    const chosen = { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
    await keepFile(chosen).written;
    choose(chosen);
    input.value = "";
  };
  const browse = ({ target }: Event): void => (target as Element).closest("fieldset")?.querySelector("input")?.click();
  return html`<fieldset class="list">
    <legend>Font</legend>
    <input id="font" type="file" accept=".ttf,.otf" hidden @change=${open} />
    <div class="print-options">
      <button @click=${browse}>Use a font file</button>
      ${font ? html`<button @click=${() => choose(undefined)}>Use the built-in font</button>` : nothing}
    </div>
    <p class="muted">${font ? `Set in ${font.name}. A link does not keep it. ${reloadNotice(font)}` : "TrueType or OpenType. Japanese and Chinese need one."}</p>
  </fieldset>`;
}
