import type { Pixels } from "../../../drawing/picture.ts";
import type { Size } from "../../../options/size.ts";
import { areaOf, edgePixels, findSilhouette, type Silhouette } from "./silhouette.ts";
import { maskToText, textMask } from "./text.ts";

/** In cells: the longer side of a mask, unless thin strokes need more. */
const DEFAULT_SIDE = 48;
/** In cells: how wide a stroke must be for letters to stay legible and hold passages. */
const MIN_STROKE = 3;
/** Keeps the mask within 7 kB, so that it fits in a 16 kB URL. */
const MAX_AREA = 6400;
const MAX_SIDE = 240;
/** In cells: the width of the frame that `invertMask` adds. */
const FRAME = 2;

/**
 * Converts a logo to a mask's text, cropped, and scaled so that its strokes survive. Returns undefined for a blank
 * picture.
 */
export function traceLogo(pixels: Pixels): string | undefined {
  const silhouette = findSilhouette(pixels);
  const edge = edgePixels(silhouette);
  if (edge.length === 0) return undefined;
  const [left, width] = spanOf(edge.map((place) => place % silhouette.cols));
  const [top, height] = spanOf(edge.map((place) => Math.floor(place / silhouette.cols)));
  // Estimate the stroke width: the area is width × length, and the edge is twice the length.
  const stroke = (2 * areaOf(silhouette)) / edge.length;
  const { rows, cols } = scaleWithin(
    width,
    height,
    Math.max(DEFAULT_SIDE / Math.max(width, height), MIN_STROKE / stroke),
  );
  const [across, down] = [width / cols, height / rows];
  const mask = maskToText({ rows, cols }, (place) =>
    isMostlyCovered(silhouette, left + (place % cols) * across, top + Math.floor(place / cols) * down, across, down),
  );
  return mask.includes(".") ? mask : undefined;
}

/** The size in cells at `scale`, or the largest that a link can hold. */
export function scaleWithin(width: number, height: number, scale: number): Size {
  const fit = Math.min(scale, MAX_SIDE / Math.max(width, height), Math.sqrt(MAX_AREA / (width * height)));
  return { rows: Math.max(1, Math.round(height * fit)), cols: Math.max(1, Math.round(width * fit)) };
}

/** Swaps cells and background. An outline that reaches the edge gets a frame, or it would cut the new maze to pieces. */
export function invertMask(text: string): string {
  const { width, height, covers } = textMask(text);
  const border = [
    ...Array.from({ length: width }, (_, x) => [covers(x, 0), covers(x, height - 1)]),
    ...Array.from({ length: height }, (_, y) => [covers(0, y), covers(width - 1, y)]),
  ];
  const frame = new Set(border.flat()).size > 1 ? FRAME : 0;
  const cols = width + 2 * frame;
  return maskToText({ rows: height + 2 * frame, cols }, (place) => {
    const [x, y] = [(place % cols) - frame, Math.floor(place / cols) - frame];
    return x < 0 || y < 0 || x >= width || y >= height || !covers(x, y);
  });
}

function spanOf(values: number[]): [first: number, length: number] {
  const first = values.reduce((one, other) => Math.min(one, other));
  return [first, values.reduce((one, other) => Math.max(one, other)) - first + 1];
}

function isMostlyCovered(
  { cols, places }: Silhouette,
  left: number,
  top: number,
  width: number,
  height: number,
): boolean {
  const [across, down] = [Math.ceil(width), Math.ceil(height)];
  let count = 0;
  for (let row = 0; row < down; row++) {
    const y = Math.floor(top + ((row + 0.5) * height) / down);
    for (let col = 0; col < across; col++)
      count += places[y * cols + Math.floor(left + ((col + 0.5) * width) / across)];
  }
  return 2 * count >= across * down;
}
