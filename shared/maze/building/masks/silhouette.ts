// Separates the shape in a logo from its background.
import type { Pixels } from "../../../drawing/picture.ts";
import type { Size } from "../../../options/size.ts";

/** `places` has an entry for each pixel, row by row: 1 for the shape, 0 for the background. */
export interface Silhouette extends Size {
  places: Uint8Array;
}

const WHITE = [255, 255, 255];
/** Colours are alike if no channel differs by more, which allows for a JPEG's noise. */
const COLOUR_TOLERANCE = 40;
/** A share of pixels below this is treated as noise. */
const NOISE_SHARE = 0.02;

/** The pixels that are darker than middle grey, when drawn over white. */
function darkPixels(pixels: Pixels): Silhouette {
  const { data } = pixels;
  return pixelsWhere(pixels, (pixel) => {
    const light = 0.299 * data[4 * pixel] + 0.587 * data[4 * pixel + 1] + 0.114 * data[4 * pixel + 2];
    return (255 - light) * (data[4 * pixel + 3] / 255) > 127.5;
  });
}

/**
 * The pixels that differ from the background, which is transparency if there is any, or else the colour of the border.
 */
export function findSilhouette(pixels: Pixels): Silhouette {
  const solid = pixelsWhere(pixels, (pixel) => pixels.data[4 * pixel + 3] > 127);
  if (areaOf(solid) < (1 - NOISE_SHARE) * solid.places.length) return onTransparency(pixels, solid);
  const background = backgroundColour(pixels, edgePixels(solid));
  if (!background) return darkPixels(pixels);
  return pixelsWhere(pixels, (pixel) => solid.places[pixel] === 1 && !isLike(pixels, pixel, background));
}

export function areaOf({ places }: Silhouette): number {
  return places.reduce((sum, place) => sum + place, 0);
}

/** The indexes of the shape's pixels that touch the background or the edge of the picture. */
export function edgePixels({ rows, cols, places }: Silhouette): number[] {
  const edge: number[] = [];
  places.forEach((isShape, place) => {
    const isInside = place % cols > 0 && place % cols < cols - 1 && place >= cols && place < (rows - 1) * cols;
    const isSurrounded =
      isInside && places[place - 1] & places[place + 1] & places[place - cols] & places[place + cols];
    if (isShape && !isSurrounded) edge.push(place);
  });
  return edge;
}

/**
 * On a transparent background, white is part of the shape, unless it is lettering inside other colours or a card
 * behind them.
 */
function onTransparency(pixels: Pixels, solid: Silhouette): Silhouette {
  const isWhite = (pixel: number): boolean => isLike(pixels, pixel, WHITE);
  const coloured = pixelsWhere(pixels, (pixel) => solid.places[pixel] === 1 && !isWhite(pixel));
  if (areaOf(coloured) <= NOISE_SHARE * areaOf(solid)) return solid;
  const whiteEdge = shareOf(edgePixels(solid), isWhite);
  return whiteEdge < NOISE_SHARE || whiteEdge > 1 - NOISE_SHARE ? coloured : solid;
}

/**
 * The colour of the border, or undefined if it has no main colour, as in a photograph. A tightly cropped shape can
 * cover most of the border, so a little white is enough to choose white.
 */
function backgroundColour(pixels: Pixels, border: number[]): number[] | undefined {
  const shareLike = (colour: number[]): number => shareOf(border, (pixel) => isLike(pixels, pixel, colour));
  const median = [0, 1, 2].map(
    (channel) => Uint8Array.from(border, (pixel) => pixels.data[4 * pixel + channel]).sort()[border.length >> 1],
  );
  if (shareLike(median) > 0.9) return median;
  if (shareLike(WHITE) > 0.1) return WHITE;
  return shareLike(median) > 0.6 ? median : undefined;
}

function isLike({ data }: Pixels, pixel: number, colour: number[]): boolean {
  return colour.every((value, channel) => Math.abs(data[4 * pixel + channel] - value) <= COLOUR_TOLERANCE);
}

function shareOf(some: number[], holds: (pixel: number) => boolean): number {
  return some.filter(holds).length / some.length;
}

function pixelsWhere({ width, height }: Pixels, isShape: (pixel: number) => boolean): Silhouette {
  return { rows: height, cols: width, places: new Uint8Array(width * height).map((_, pixel) => +isShape(pixel)) };
}
