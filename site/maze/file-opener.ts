import { html, type TemplateResult } from "lit";
import { InputError } from "../../shared/errors.ts";
import { textMask } from "../../shared/maze/building/masks/text.ts";
import { attempt } from "../common/attempt.ts";
import { acceptDrops, fileButton, type OpenedFile, readBytes, readPicture, readText } from "../common/files.ts";
import { keepFile, reloadNotice } from "../common/kept-files.ts";
import { warning } from "../common/page.ts";
import type { Query } from "../common/query.ts";
import type { Patch } from "../common/values.ts";
import { PictureWorker } from "../picture/jobs.ts";
import { askMazeOrLogo, type FileUse, mayBeMaze } from "../picture/maze-or-logo.ts";
import { isPicture, mazePixels } from "../picture/pixels.ts";
import { readMask } from "./mask-file.ts";

/** Opens a dropped, pasted or chosen file, either as a mask or as a maze to solve. */
export class FileOpener {
  readonly #query: Query;
  readonly #update: () => void;
  readonly #worker = new PictureWorker();
  #failure = "";
  /** The file that is being read, if any. */
  #reading: File | undefined;

  constructor(query: Query, update: () => void) {
    this.#query = query;
    this.#update = update;
    acceptDrops((file, target) => this.#open(file, target.closest(".drop-zone") ? "maze" : undefined));
  }

  /** Goes on to a generated maze, which has ends of its own. */
  close(patch: Patch = {}): void {
    const cleared = { start: undefined, goal: undefined, ...(this.#query.file && { solution: undefined }) };
    this.#query.file = undefined;
    this.#query.change({ ...cleared, ...patch }, { push: true });
  }

  /** Hides the error of a file that could not be opened, and gives up on one that is still being read. */
  reset(): void {
    this.#worker.stop();
    [this.#failure, this.#reading] = ["", undefined];
  }

  /** For a file chosen as a logo. If it looks like a maze the page asks, and solves it if that is what it is. */
  async confirmLogo(file: File): Promise<boolean> {
    const picture = (await isPicture(file)) && (await readPicture(file));
    const use = picture && (await mayBeMaze(picture)) ? await askMazeOrLogo(picture) : "mask";
    if (use === "maze") void this.#open(file, use);
    return use === "mask";
  }

  renderButtons(): TemplateResult {
    const open = (file: File): Promise<void> => this.#open(file, "maze");
    return html`<div class="row">
      ${fileButton("Choose a maze to solve", open)}${fileButton("Take a photo", open, { camera: true })}
    </div>`;
  }

  /** For a picture whose maze was read, a button that changes between the two. */
  renderViewSwitch(): TemplateResult | undefined {
    const { file } = this.#query;
    if (!file?.picture || !file.bytes.length) return undefined;
    const picture = { ...file.picture, isShown: !file.picture.isShown };
    const change = (): void => {
      this.#query.file = { ...file, picture };
      this.#query.change({}, { push: true });
    };
    return html`<button @click=${change}>${picture.isShown ? "Show the way on my picture" : "Play, print or share this maze"}</button>`;
  }

  renderStatus(): TemplateResult | "" {
    if (this.#reading) return html`<p class="picture-status" role="status">Reading ${this.#reading.name}…</p>`;
    const dismiss = (): void => this.#fail("");
    if (this.#failure) return warning(this.#failure, html`<button @click=${dismiss}>Dismiss</button>`);
    const notice = reloadNotice(this.#query.file);
    return notice && warning(notice);
  }

  async #open(file: File, knownUse?: FileUse): Promise<void> {
    try {
      const use = knownUse ?? (await findUse(file));
      if (!use) return;
      scrollTo({ top: 0 });
      if (use === "mask") return this.close(await readMask(file, this.#query));
      this.#reading = file;
      this.#update();
      const opened = await this.#read(file);
      await keepFile(opened).written;
      if (file !== this.#reading) return;
      this.#query.file = opened;
      this.#query.change({ solution: "true" }, { push: true });
    } catch (error) {
      this.#fail((error as Error).message);
      scrollTo({ top: 0 });
    }
  }

  /** A picture of a square grid becomes a maze to play. Any other is solved on its pixels. */
  async #read(file: File): Promise<OpenedFile> {
    const { name } = file;
    if (!(await isPicture(file))) return { name, bytes: await readBytes(file) };
    const picture = await readPicture(file);
    const { maze } = await this.#worker.run({ task: "read", pixels: await mazePixels(picture) });
    const bytes = new TextEncoder().encode(maze ? JSON.stringify(maze) : "");
    return { name, bytes, picture: { ...picture, isShown: !maze, choices: {} } };
  }

  #fail(message: string): void {
    [this.#failure, this.#reading] = [message, undefined];
    this.#update();
  }
}

/** For a file from outside the drop zone: the page asks about a picture, a text mask is a mask, and the rest are mazes. */
async function findUse(file: File): Promise<FileUse | undefined> {
  if (await isPicture(file)) return askMazeOrLogo(await readPicture(file));
  const text = await readText(file);
  return attempt(() => textMask(text)) instanceof InputError ? "maze" : "mask";
}
