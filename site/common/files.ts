import { html, nothing, type TemplateResult } from "lit";
import { tooLarge } from "../../shared/errors.ts";
import { quote } from "../../shared/words.ts";
import type { PictureChoices } from "../picture/jobs.ts";
import type { PictureFile } from "../picture/pixels.ts";

const MAX_MEBIBYTES = 16;

export interface OpenedFile {
  name: string;
  /** For a picture, the JSON of the maze that was read from it, or nothing if it has no square grid. */
  bytes: Uint8Array<ArrayBuffer>;
  picture?: OpenedPicture;
}

export interface OpenedPicture extends PictureFile {
  /** Whether the page shows the picture itself, and not the maze that was read from it. */
  isShown: boolean;
  choices: PictureChoices;
}

/** A button that opens the browser's file chooser, or with `camera` a phone's camera. */
export function fileButton(label: string, onFile: (file: File) => void, { camera = false } = {}): TemplateResult {
  const chosen = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) onFile(input.files[0]);
    // Without this, choosing the same file again fires no change event.
    input.value = "";
  };
  return html`<label class="button">${label}<input class="unseen" type="file"
    accept=${camera ? "image/*" : nothing} capture=${camera ? "environment" : nothing} @change=${chosen} /></label>`;
}

/** Makes the whole page take files that are dropped or pasted. */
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
  addEventListener("paste", (event) => {
    const { clipboardData } = event as ClipboardEvent;
    const target = event.target as Element;
    // A spreadsheet copies its cells as both text and a picture, and a field wants the text.
    const isForField = target.matches("input[type=text], textarea") && clipboardData?.types.includes("text/plain");
    if (!clipboardData?.files[0] || isForField) return;
    event.preventDefault();
    onFile(clipboardData.files[0], target);
  });
}

export async function readBytes(file: File): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > MAX_MEBIBYTES * 2 ** 20) throw tooLarge(`${quote(file.name)} is over ${MAX_MEBIBYTES} MiB.`);
  return new Uint8Array(await file.arrayBuffer());
}

export async function readPicture(file: File): Promise<PictureFile> {
  return { name: file.name, type: file.type, bytes: await readBytes(file) };
}

export async function readText(file: File): Promise<string> {
  return new TextDecoder().decode(await readBytes(file));
}
