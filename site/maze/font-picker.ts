import { html, nothing, type TemplateResult } from "lit";

/** A font file of the visitor's own. It is too large for the URL, so it lasts until the page is left. */
export class FontPicker {
  bytes: Uint8Array | undefined;
  #name = "";
  readonly #update: () => void;

  constructor(update: () => void) {
    this.#update = update;
  }

  render(): TemplateResult {
    const open = async ({ target }: Event): Promise<void> => {
      const input = target as HTMLInputElement;
      const [file] = input.files ?? [];
      if (file) this.#set(new Uint8Array(await file.arrayBuffer()), file.name);
      input.value = "";
    };
    const browse = ({ target }: Event): void =>
      (target as Element).closest("fieldset")?.querySelector("input")?.click();
    return html`<fieldset class="list">
      <legend>Font</legend>
      <input id="font" type="file" accept=".ttf,.otf" hidden @change=${open} />
      <div class="print-options">
        <button @click=${browse}>Use a font file</button>
        ${this.bytes ? html`<button @click=${() => this.#set(undefined, "")}>Use the built-in font</button>` : nothing}
      </div>
      <p class="muted">${this.bytes ? `Set in ${this.#name}. A link or a reload does not keep it.` : "TrueType or OpenType. Japanese and Chinese need one."}</p>
    </fieldset>`;
  }

  #set(bytes: Uint8Array | undefined, name: string): void {
    [this.bytes, this.#name] = [bytes, name];
    this.#update();
  }
}
