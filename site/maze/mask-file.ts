import { InputError } from "../../shared/errors.ts";
import { scaleWithin } from "../../shared/maze/building/masks/picture.ts";
import { findSilhouette } from "../../shared/maze/building/masks/silhouette.ts";
import { maskToText, textMask } from "../../shared/maze/building/masks/text.ts";
import { quote } from "../../shared/words.ts";
import { readPicture, readText } from "../common/files.ts";
import type { Query } from "../common/query.ts";
import type { Patch } from "../common/values.ts";
import { isPicture, rasterise } from "../picture/pixels.ts";
import { shapeForOutline, withOutline } from "./levels.ts";
import { tracePath } from "./outline-path.ts";

/** A picture is scaled to this many pixels on its longer side, which gives each cell several pixels. */
const TRACED_SIDE = 960;

/** Reads a picture or text file as the query's outline. Separate parts are joined by bridges, so that none is dropped. */
export async function readMask(file: File, query: Query): Promise<Patch> {
  if (!(await isPicture(file))) {
    const mask = shrink(await readText(file));
    // Text gives each cell, so it keeps its own size and steps.
    const asWritten = { smooth: undefined, reveal: undefined, ...shapeForOutline(query.values) };
    if (mask.includes(".")) return { mask, islands: "bridge", ...asWritten };
    throw new InputError(`${quote(file.name)} leaves no cell. A cell is . in text.`);
  }
  const pixels = await rasterise(await readPicture(file), (...sides) => TRACED_SIDE / Math.max(...sides));
  const mask = tracePath(findSilhouette(pixels));
  if (!mask) throw new InputError(`No shape was found in ${quote(file.name)}. Use a bold one on a plain background.`);
  // The default start and goal could both fall in the tallest letter, hence `ends`.
  return withOutline(query, { mask, ends: "farthest-edge" });
}

export function longerSide(mask: string): number {
  const { width, height } = textMask(mask);
  return Math.max(width, height);
}

/** Scales a text mask down if it is larger than a traced logo may be. */
function shrink(text: string): string {
  const { width, height, covers } = textMask(text);
  const { rows, cols } = scaleWithin(width, height, 1);
  return maskToText({ rows, cols }, (place) =>
    covers((((place % cols) + 0.5) * width) / cols, ((Math.floor(place / cols) + 0.5) * height) / rows),
  );
}
