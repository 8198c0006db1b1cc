import type { Frame, Pen } from "../../shared/drawing/picture.ts";
import { pathData } from "../../shared/drawing/svg-pen.ts";

/**
 * The player and the replays are drawn on an overlay, so that the walls need no repainting. A cell is this many units
 * wide there, whatever the picture's scale.
 */
export const OVERLAY_UNIT = 20;

export function overlayBox({ width, height, scale, margin }: Frame): string {
  return [-margin, -margin, width, height].map((pixels) => (pixels * OVERLAY_UNIT) / scale).join(" ");
}

export function overlayPath(trace: (pen: Pen) => void): string {
  return pathData({ scale: OVERLAY_UNIT, margin: 0 }, trace);
}

/** For what changes on every frame, and so is not rendered by Lit. */
export function createSvg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number> = {},
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) element.setAttribute(name, String(attributes[name]));
  return element;
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
