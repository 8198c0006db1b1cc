import type { Frame, Pen } from "../../shared/drawing/picture.ts";
import { pathData } from "../../shared/drawing/svg-pen.ts";

/**
 * What moves is drawn on an overlay, so that the walls below it need not be drawn again. It has this many units to a
 * cell, whatever the picture's scale.
 */
export const UNIT = 20;

export function overlayBox({ width, height, scale, margin }: Frame): string {
  return [-margin, -margin, width, height].map((pixels) => (pixels * UNIT) / scale).join(" ");
}

export function overlayPath(trace: (pen: Pen) => void): string {
  return pathData({ scale: UNIT, margin: 0 }, trace);
}
