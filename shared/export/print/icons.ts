import * as v from "valibot";
import { toRgba } from "../../drawing/color.ts";
import { ICON_NAMES, type IconName } from "../../drawing/icon-names.ts";
import { InputError } from "../../errors.ts";
import { decodePicture, isPicture, PICTURE_FORMATS } from "../../image/decode.ts";
import { type Kind, oneOf } from "../../options/kinds.ts";
import type { PdfDocument, XObject } from "../pdf/document.ts";

export type Icon = IconName | Uint8Array;

/** An icon fits a square of this side, in its own units, whose middle is the origin. */
export const ICON_SIDE = 24;

const MOST_PIXELS = 2048 * 2048;

const names = oneOf(ICON_NAMES);

export const icon: Kind<Icon> = {
  ...names,
  schema: v.union([names.schema, v.custom<Uint8Array>((bytes) => bytes instanceof Uint8Array && isPicture(bytes))]),
  allowed: `${names.allowed}; in the library also the bytes of a ${PICTURE_FORMATS}`,
};

/** A named icon is drawn as lines in `color`. A picture is flattened onto `background`, as book printers refuse transparency. */
export async function addIcon(
  document: PdfDocument,
  option: string,
  given: Icon,
  { color, background }: { color: string; background: string },
): Promise<XObject> {
  if (typeof given === "string") {
    const { iconPath } = await import("#pdf");
    return document.addPath(`${iconPath(given)} S`, ICON_SIDE, { name: "icon", color, width: 1.5 });
  }
  const { width, height, data } = await decodePicture(given, MOST_PIXELS).catch(({ message, code }: InputError) => {
    throw new InputError((spell) => `${spell(option)}: ${message}`, { code, option });
  });
  const behind = toRgba(background === "none" ? "white" : background);
  const rgb = new Uint8Array(3 * width * height).map((_, i) => {
    const [pixel, channel] = [4 * Math.floor(i / 3), i % 3];
    return Math.round(behind[channel] + ((data[pixel + channel] - behind[channel]) * data[pixel + 3]) / 255);
  });
  return document.addImage({ width, height, rgb }, ICON_SIDE);
}
