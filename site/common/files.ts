import { html, type TemplateResult } from "lit";
import { tooLarge } from "../../shared/errors.ts";
import { quote } from "../../shared/words.ts";

const MOST_MEBIBYTES = 16;

export interface OpenedFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** A button that opens the browser's file chooser. */
export function fileButton(label: string, take: (file: File) => void): TemplateResult {
  const chosen = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) take(input.files[0]);
    // Or the same file, once mended, could not be chosen again.
    input.value = "";
  };
  return html`<label class="button">${label}<input class="unseen" type="file" @change=${chosen} /></label>`;
}

/** Makes the whole page a place to drop a file. */
export function acceptDrops(take: (file: File, place: Element) => void): void {
  const mark = (isOver: boolean): boolean => document.body.classList.toggle("dropping", isOver);
  addEventListener("dragover", (event) => {
    if (mark(event.dataTransfer?.types.includes("Files") ?? false)) event.preventDefault();
  });
  addEventListener("dragleave", () => mark(false));
  addEventListener("drop", (event) => {
    mark(false);
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    take(file, event.target as Element);
  });
}

export async function readBytes(file: File): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > MOST_MEBIBYTES * 2 ** 20) throw tooLarge(`${quote(file.name)} is over ${MOST_MEBIBYTES} MiB.`);
  return new Uint8Array(await file.arrayBuffer());
}

export async function readText(file: File): Promise<string> {
  return new TextDecoder().decode(await readBytes(file));
}
