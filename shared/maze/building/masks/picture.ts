import type { Pixels } from "../../../drawing/picture.ts";
import type { Size } from "../../../options/size.ts";
import { areaOf, edgePixels, findSilhouette, type Silhouette } from "./silhouette.ts";
import { maskToText, textMask } from "./text.ts";

/** In cells: a longer side that is good to play, and the strokes that letters need to be read and walked. */
const USUAL_SIDE = 48;
const STROKE = 3;
/** The mask then takes at most 7 kB of a URL's 16. */
const MOST_PLACES = 6400;
const LONGEST_SIDE = 240;
/** In cells: the way round an outline that has become a hole. */
const FRAME = 2;

/** A logo as a mask's text, without its margins, and with as many cells as its strokes need. A blank picture has none. */
export function traceLogo(pixels: Pixels): string | undefined {
  const ink = findSilhouette(pixels);
  const rim = edgePixels(ink);
  if (rim.length === 0) return undefined;
  const [left, width] = spanOf(rim.map((place) => place % ink.cols));
  const [top, height] = spanOf(rim.map((place) => Math.floor(place / ink.cols)));
  // A stroke has a rim on either side.
  const stroke = (2 * areaOf(ink)) / rim.length;
  const { rows, cols } = scaleWithin(width, height, Math.max(USUAL_SIDE / Math.max(width, height), STROKE / stroke));
  const [across, down] = [width / cols, height / rows];
  const mask = maskToText({ rows, cols }, (place) =>
    isMostlyInk(ink, left + (place % cols) * across, top + Math.floor(place / cols) * down, across, down),
  );
  return mask.includes(".") ? mask : undefined;
}

/** The size in cells at `scale`, or the largest that a link can hold. */
export function scaleWithin(width: number, height: number, scale: number): Size {
  const fit = Math.min(scale, LONGEST_SIDE / Math.max(width, height), Math.sqrt(MOST_PLACES / (width * height)));
  return { rows: Math.max(1, Math.round(height * fit)), cols: Math.max(1, Math.round(width * fit)) };
}

/** Swaps cells and ground. An outline that reaches the edge gets a frame, or it would cut the new maze to pieces. */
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

function isMostlyInk({ cols, places }: Silhouette, left: number, top: number, width: number, height: number): boolean {
  const [across, down] = [Math.ceil(width), Math.ceil(height)];
  let count = 0;
  for (let row = 0; row < down; row++) {
    const y = Math.floor(top + ((row + 0.5) * height) / down);
    for (let col = 0; col < across; col++)
      count += places[y * cols + Math.floor(left + ((col + 0.5) * width) / across)];
  }
  return 2 * count >= across * down;
}
