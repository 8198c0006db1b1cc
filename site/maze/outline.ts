import { type ShapeName, topologies } from "../../shared/maze/model/topology/index.ts";
import type { Patch, Values } from "../common/values.ts";

/** A circle takes no outline, so choosing one goes back to squares. */
export function shapeForOutline({ shape }: Values): Patch {
  return topologies[shape as ShapeName]?.refuses.mask ? { shape: undefined } : {};
}

/** SVG path data for the rows of a text mask, with a rectangle for each run of cells. */
export function outlinePath(rows: string[]): string {
  return rows
    .flatMap((row, y) =>
      [...row.matchAll(/\.+/g)].map(({ 0: run, index }) => `M${index} ${y}h${run.length}v1H${index}z`),
    )
    .join("");
}
