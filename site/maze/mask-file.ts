import { InputError } from "../../shared/errors.ts";
import { scaleWithin, traceLogo } from "../../shared/maze/building/masks/picture.ts";
import { maskToText, textMask } from "../../shared/maze/building/masks/text.ts";
import { mazeOptions } from "../../shared/maze/options.ts";
import { quote } from "../../shared/words.ts";
import { readPicture, readText } from "../common/files.ts";
import { ruledOut } from "../common/rules.ts";
import type { Patch, Values } from "../common/values.ts";
import { isPicture, rasterise } from "../picture/pixels.ts";

/** A picture is scaled to this many pixels on its longer side, which gives each cell several pixels. */
const TRACED_SIDE = 960;

/** Reads a picture or text file as mask options. Separate parts are joined by bridges, so that none is dropped. */
export async function readMask(file: File): Promise<Patch> {
  if (!(await isPicture(file))) {
    const mask = shrink(await readText(file));
    if (mask.includes(".")) return { mask, islands: "bridge" };
    throw new InputError(`${quote(file.name)} leaves no cell. A cell is . in text.`);
  }
  const mask = traceLogo(await rasterise(await readPicture(file), (...sides) => TRACED_SIDE / Math.max(...sides)));
  if (!mask) throw new InputError(`No shape was found in ${quote(file.name)}. Use a bold one on a plain background.`);
  // With a size, the outline keeps its proportions in hexagons and triangles too. The default start and goal
  // could both fall in the tallest letter, hence `ends`.
  return { mask, size: String(longerSide(mask)), islands: "bridge", ends: "farthest-edge" };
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

/** A circle takes no outline, so choosing one goes back to squares. */
export function shapeForOutline({ shape }: Values): Patch {
  return "mask" in ruledOut(mazeOptions, { shape }) ? { shape: undefined } : {};
}

/** SVG path data for the rows of a text mask, with a rectangle for each run of cells. */
export function outlinePath(rows: string[]): string {
  return rows
    .flatMap((row, y) =>
      [...row.matchAll(/\.+/g)].map(({ 0: run, index }) => `M${index} ${y}h${run.length}v1H${index}z`),
    )
    .join("");
}
