import bmp from "bmpimagejs";
import { imageSize } from "image-size";
import { concat } from "../../arrays.ts";
import type { Pixels } from "../../drawing/picture.ts";
import { badFile } from "../../errors.ts";
import { checkSize } from "./limits.ts";

/** Where the header's fields are in the file. */
const [ROWS_AT, HEADER_LENGTH, DEPTH, COMPRESSION, ROWS_LENGTH] = [10, 14, 28, 30, 34];

export function decode(bytes: Uint8Array, mostPixels: number): Pixels {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes[HEADER_LENGTH] < 40) throw badFile("This BMP is of the old OS/2 kind, which is not read. Save it as PNG.");
  const { width, height } = imageSize(bytes);
  checkSize({ width, height }, mostPixels);
  const rowsAt = view.getUint32(ROWS_AT, true);
  // bmpimagejs would leave the missing rows of a compressed file blank.
  const isCompressed = [1, 2].includes(bytes[COMPRESSION]);
  if (isCompressed && rowsAt + view.getUint32(ROWS_LENGTH, true) > bytes.length)
    throw new Error("its last rows are missing");
  // It needs a file of 32 bits a pixel to end with its last row, and one of 16 bits to have a byte more.
  const rowsEnd = rowsAt + 4 * width * height;
  const file =
    bytes[DEPTH] === 32
      ? concat([bytes.subarray(0, rowsEnd)])
      : concat([bytes, new Uint8Array(bytes[DEPTH] === 16 ? 1 : 0)]);
  return { width, height, data: bmp.decode(file.buffer as ArrayBuffer).pixels };
}
