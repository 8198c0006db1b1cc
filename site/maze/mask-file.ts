import { InputError } from "../../shared/errors.ts";
import { maskFromPixels, maskToText, textMask } from "../../shared/maze/masks/text.ts";
import type { Size } from "../../shared/options/size.ts";
import { quote } from "../../shared/words.ts";
import { readText } from "../common/files.ts";
import type { Patch } from "../common/query.ts";

/** The mask then takes at most 6.5 kB of a URL's 16. */
const LONGEST_SIDE = 80;
/** Cells that are still large enough to play. */
const PICTURE_SIZE = 48;

export function isPicture(file: File): boolean {
  return file.type.startsWith("image/");
}

/** The options that make a picture or a text the outline. Its islands are bridged, so that no part of it is lost. */
export async function readMask(file: File): Promise<Patch> {
  const outline = isPicture(file) ? await fromPicture(file) : fromText(await readText(file));
  if (outline.mask?.includes(".")) return { ...outline, islands: "bridge" };
  throw new InputError(`${quote(file.name)} leaves no cell. A cell is . in text, and dark in a picture.`);
}

function fromText(text: string): Patch {
  const { width, height, covers } = textMask(text);
  const { rows, cols } = shrink(width, height);
  const isCell = (place: number): boolean =>
    covers((((place % cols) + 0.5) * width) / cols, ((Math.floor(place / cols) + 0.5) * height) / rows);
  return { mask: maskToText({ rows, cols }, isCell) };
}

async function fromPicture(file: File): Promise<Patch> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new InputError(`Cannot read the picture ${quote(file.name)}. Use a PNG, JPEG, GIF or WebP.`);
  });
  const { rows, cols } = shrink(picture.width, picture.height);
  const context = new OffscreenCanvas(cols, rows).getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, cols, rows);
  picture.close();
  const mask = maskFromPixels(context.getImageData(0, 0, cols, rows));
  return { mask, size: String(Math.min(Math.max(rows, cols), PICTURE_SIZE)) };
}

function shrink(width: number, height: number): Size {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  return { rows: Math.max(1, Math.round(height * scale)), cols: Math.max(1, Math.round(width * scale)) };
}
