// Turns a picture's file into pixels. Each format's library is loaded on first use.
import type { Pixels } from "../drawing/picture.ts";
import { badFile, InputError } from "../errors.ts";
import { refuseOtherFormat } from "../files.ts";
import { quote } from "../words.ts";
import { checkSize } from "./formats/limits.ts";

export const MOST_PIXELS = 8192 * 8192;

export const PICTURE_FORMATS = "PNG, JPEG, GIF or BMP";

const FORMATS = [
  { name: "PNG", signature: /^\x89PNG/, load: () => import("./formats/png.ts") },
  { name: "JPEG", signature: /^\xff\xd8\xff/, load: () => import("./formats/jpeg.ts") },
  { name: "GIF", signature: /^GIF8[79]a/, load: () => import("./formats/gif.ts") },
  // Text can begin with "BM" too, but it has no zero bytes.
  { name: "BMP", signature: /^BM.{13}\0{3}/s, load: () => import("./formats/bmp.ts") },
];

function formatOf(bytes: Uint8Array): (typeof FORMATS)[number] | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 18));
  return FORMATS.find(({ signature }) => signature.test(head));
}

/** Whether the file begins as a PNG, JPEG, GIF or BMP does. */
export function isPicture(bytes: Uint8Array): boolean {
  return formatOf(bytes) !== undefined;
}

/** Loads ahead of time the code that `decodePicture` needs for this file. */
export async function loadDecoder(bytes: Uint8Array): Promise<void> {
  await formatOf(bytes)?.load();
}

/** A picture of more than `mostPixels` is refused by its header, before it is unpacked. */
export async function decodePicture(bytes: Uint8Array, mostPixels: number): Promise<Pixels> {
  const format = formatOf(bytes);
  if (!format) {
    const advice = `A picture must be a ${PICTURE_FORMATS}.`;
    const head = new TextDecoder().decode(bytes.subarray(0, 1000));
    refuseOtherFormat(head, advice);
    throw badFile(`This file is ${bytes.length === 0 ? "empty" : "no picture"}. ${advice}`);
  }
  const { decode } = await format.load();
  try {
    return decode(bytes, mostPixels);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw badFile(`The ${format.name} cannot be read: it is cut short or damaged (${(error as Error).message}).`);
  }
}

/** Checks the `picture` argument of a public function, and decodes it if it is a file. */
export async function toPixels(picture: Uint8Array | ArrayBuffer | Pixels, mostPixels: number): Promise<Pixels> {
  if (picture instanceof ArrayBuffer) return decodePicture(new Uint8Array(picture), mostPixels);
  if (ArrayBuffer.isView(picture)) return decodePicture(picture, mostPixels);
  const { width, height, data } = picture ?? {};
  if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
    throw new InputError(
      `picture must be the bytes of a ${PICTURE_FORMATS}, or { width, height, data }, not ${quote(picture)}.`,
    );
  }
  checkSize(picture, mostPixels);
  if (data?.length !== 4 * width * height) {
    throw new InputError(
      `The data of ${width}×${height} pixels in RGBA has ${4 * width * height} bytes, not ${data?.length}.`,
    );
  }
  return picture;
}
