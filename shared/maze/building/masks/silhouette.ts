import type { Pixels } from "../../../drawing/picture.ts";
import type { Size } from "../../../options/size.ts";

/** For each pixel in reading order, 1 if it belongs to the shape and 0 if to the ground. */
export interface Silhouette extends Size {
  places: Uint8Array;
}

const WHITE = [255, 255, 255];
/** Colours are alike if no channel differs by more, which allows for a JPEG's noise. */
const ALIKE = 40;
/** A share of pixels that is too small to be meant. */
const STRAY = 0.02;

/** What is darker than middle grey, when seen on white. */
function darkInk(pixels: Pixels): Silhouette {
  const { data } = pixels;
  return inkWhere(pixels, (pixel) => {
    const light = 0.299 * data[4 * pixel] + 0.587 * data[4 * pixel + 1] + 0.114 * data[4 * pixel + 2];
    return (255 - light) * (data[4 * pixel + 3] / 255) > 127.5;
  });
}

/** What stands out from the ground, in any colours. The ground is transparency, or else the colour of the border. */
export function findSilhouette(pixels: Pixels): Silhouette {
  const solid = inkWhere(pixels, (pixel) => pixels.data[4 * pixel + 3] > 127);
  if (areaOf(solid) < (1 - STRAY) * solid.places.length) return onTransparency(pixels, solid);
  const ground = groundOf(pixels, edgePixels(solid));
  if (!ground) return darkInk(pixels);
  return inkWhere(pixels, (pixel) => solid.places[pixel] === 1 && !isLike(pixels, pixel, ground));
}

export function areaOf({ places }: Silhouette): number {
  return places.reduce((sum, place) => sum + place, 0);
}

/** The pixels of ink that lie beside the ground, or at the picture's edge. */
export function edgePixels({ rows, cols, places }: Silhouette): number[] {
  const rim: number[] = [];
  places.forEach((isInk, place) => {
    const isInside = place % cols > 0 && place % cols < cols - 1 && place >= cols && place < (rows - 1) * cols;
    const isBuried = isInside && places[place - 1] & places[place + 1] & places[place - cols] & places[place + cols];
    if (isInk && !isBuried) rim.push(place);
  });
  return rim;
}

/** White is ink too, unless it is lettering within the other colours, or a card that they lie on. */
function onTransparency(pixels: Pixels, solid: Silhouette): Silhouette {
  const isWhite = (pixel: number): boolean => isLike(pixels, pixel, WHITE);
  const coloured = inkWhere(pixels, (pixel) => solid.places[pixel] === 1 && !isWhite(pixel));
  if (areaOf(coloured) <= STRAY * areaOf(solid)) return solid;
  const whiteRim = shareOf(edgePixels(solid), isWhite);
  return whiteRim < STRAY || whiteRim > 1 - STRAY ? coloured : solid;
}

/** A photograph has none. A shape that was cropped closely can take up most of the border, so a little white is enough. */
function groundOf(pixels: Pixels, border: number[]): number[] | undefined {
  const shareLike = (colour: number[]): number => shareOf(border, (pixel) => isLike(pixels, pixel, colour));
  const median = [0, 1, 2].map(
    (channel) => Uint8Array.from(border, (pixel) => pixels.data[4 * pixel + channel]).sort()[border.length >> 1],
  );
  if (shareLike(median) > 0.9) return median;
  if (shareLike(WHITE) > 0.1) return WHITE;
  return shareLike(median) > 0.6 ? median : undefined;
}

function isLike({ data }: Pixels, pixel: number, colour: number[]): boolean {
  return colour.every((value, channel) => Math.abs(data[4 * pixel + channel] - value) <= ALIKE);
}

function shareOf(some: number[], holds: (pixel: number) => boolean): number {
  return some.filter(holds).length / some.length;
}

function inkWhere({ width, height }: Pixels, isInk: (pixel: number) => boolean): Silhouette {
  return { rows: height, cols: width, places: new Uint8Array(width * height).map((_, pixel) => +isInk(pixel)) };
}
