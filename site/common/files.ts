import { html, type TemplateResult } from "lit";
import { tooLarge } from "../../shared/errors.ts";
import { quote } from "../../shared/words.ts";

const MAX_MEBIBYTES = 16;

export interface OpenedFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** A button that opens the browser's file chooser. */
export function fileButton(label: string, onFile: (file: File) => void): TemplateResult {
  const chosen = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) onFile(input.files[0]);
    // Without this, choosing the same file again fires no change event.
    input.value = "";
  };
  return html`<label class="button">${label}<input class="unseen" type="file" @change=${chosen} /></label>`;
}

/** Makes the whole page a drop target for files. */
export function acceptDrops(onFile: (file: File, target: Element) => void): void {
  const highlight = (isOver: boolean): boolean => document.body.classList.toggle("dropping", isOver);
  addEventListener("dragover", (event) => {
    if (highlight(event.dataTransfer?.types.includes("Files") ?? false)) event.preventDefault();
  });
  addEventListener("dragleave", () => highlight(false));
  addEventListener("drop", (event) => {
    highlight(false);
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    onFile(file, event.target as Element);
  });
}

export async function readBytes(file: File): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > MAX_MEBIBYTES * 2 ** 20) throw tooLarge(`${quote(file.name)} is over ${MAX_MEBIBYTES} MiB.`);
  return new Uint8Array(await file.arrayBuffer());
}

export async function readText(file: File): Promise<string> {
  return new TextDecoder().decode(await readBytes(file));
}
