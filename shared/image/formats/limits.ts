import { badFile, checkCeiling, type InputError } from "../../errors.ts";

/** Pixels that a decoder may write. */
export type Rgba = Size & { data: Uint8Array };

export interface Size {
  width: number;
  height: number;
}

export function checkSize({ width, height }: Size, mostPixels: number): void {
  if (!(width > 0 && height > 0)) throw badFile("This picture has no pixels.");
  checkCeiling(`The count of pixels in this ${width}×${height} picture`, width * height, mostPixels);
  // Each row and column takes memory too, so a thin strip would take more than its pixels suggest.
  const longest = Math.max(2 ** 16, Math.floor(mostPixels / 64));
  checkCeiling(`The longer side of this ${width}×${height} picture`, Math.max(width, height), longest);
}

/** Any one frame may show a maze that is only half drawn, so we do not choose one. */
export function animated(format: string): InputError {
  return badFile(`This ${format} is animated. Save the frame that you want as a still picture.`);
}
