import * as v from "valibot";
import { least } from "../../arrays.ts";
import type { Pixels } from "../../drawing/picture.ts";
import type { PixelPoint } from "../../drawing/polylines.ts";
import { badFile, badValue, InputError, type Wording } from "../../errors.ts";
import { decimal, fromText, type Kind, kind, oneOf } from "../../options/kinds.ts";
import { type Checked, type Given, type OptionSet, readOptions } from "../../options/read.ts";
import { MOST_PIXELS, toPixels } from "../decode.ts";
import {
  areJoined,
  type Bitmap,
  componentsOf,
  countOf,
  distanceBetween,
  distanceTransform,
  paint,
  pixelsWhere,
  STEP,
} from "./bitmap.ts";
import { findCentreLine } from "./centre-line.ts";
import { type Enclosure, findEnclosure } from "./enclosure.ts";
import { Tone } from "./threshold.ts";
import { type ColorMark, WorkingImage } from "./working-image.ts";

const coordinate = v.pipe(v.number(), v.minValue(0), v.finite());

const point: Kind<readonly [number, number], PixelPoint> = kind(
  fromText((text) =>
    text
      .replace(/^\[|\]$/g, "")
      .split(",")
      .map(decimal),
  ),
  v.strictTuple([coordinate, coordinate]),
  "a point as x,y, in pixels from the top left",
);

export const imageSolveOptions = { start: point, goal: point, walls: oneOf(["dark", "light"]) } satisfies OptionSet;

export type SolveImageOptions = Given<typeof imageSolveOptions>;
type CheckedOptions = Checked<typeof imageSolveOptions>;

/** The way through a picture of a maze. Points are in the picture's pixels. */
export interface ImageAnswer {
  status: "solved" | "unsolvable";
  start: PixelPoint;
  goal: PixelPoint;
  /** From the start to the goal, to be joined by straight lines. Empty if there is no way. */
  path: PixelPoint[];
}

/**
 * Finds the way through any picture of a maze of lines: round, hexagonal, drawn by hand, scanned or photographed.
 * Its ends are two coloured marks or two gaps, unless they are given.
 *
 * @example
 * const { status, path } = await solveImage(await readFile("photo.jpg"));
 */
export async function solveImage(
  picture: Uint8Array | ArrayBuffer | Pixels,
  options?: SolveImageOptions,
): Promise<ImageAnswer> {
  const checked = readOptions(imageSolveOptions, options);
  return solvePixels(await toPixels(picture, MOST_PIXELS), checked);
}

export function solvePixels(picture: Pixels, options: CheckedOptions): ImageAnswer {
  for (const name of ["start", "goal"] as const) {
    const [x, y] = options[name] ?? [0, 0];
    if (x < picture.width && y < picture.height) continue;
    throw badValue(
      name,
      options[name],
      `${x},${y} is outside the picture, which is ${picture.width}×${picture.height} pixels.`,
    );
  }
  const image = new WorkingImage(picture, options.walls);
  const marks = image.findMarks();
  const tones = { ...image.tones, data: image.tones.data.slice() };
  for (const { pixels } of marks) paint(tones, pixels, Tone.paper);

  const solveWith = (isWall: (tone: number) => boolean): Attempt =>
    attempt(
      image,
      pixelsWhere(tones, (pixel) => isWall(tones.data[pixel])),
      marks,
      options,
    );

  // Lines in a second colour may be a drawn solution, or more walls. A way follows the first, and only crosses the second.
  let result = solveWith((tone) => tone === Tone.wall);
  const onColor = result.pixels.filter((pixel) => tones.data[pixel] === Tone.color).length;
  const mayBeWalls =
    result.answer instanceof InputError
      ? tones.data.includes(Tone.color)
      : onColor > 0 && 4 * onColor < result.pixels.length;
  if (mayBeWalls) {
    const second = solveWith((tone) => tone !== Tone.paper);
    if (second.pixels.length > 0) result = second;
  }
  if (result.answer instanceof InputError) throw result.answer;
  return result.answer;
}

/** In squares as wide as a corridor. */
const FEW_CELLS = 16;

interface Attempt {
  answer: ImageAnswer | InputError;
  /** The way, in the working image. */
  pixels: number[];
}

function attempt(image: WorkingImage, walls: Bitmap, marks: ColorMark[], options: CheckedOptions): Attempt {
  const ends = [options.start, options.goal].flatMap((end) => (end ? image.pixelAt(end) : []));
  const enclosure = findFloor(image, walls, ends.length === 2 ? ends : [...ends, ...marks.map(({ pixel }) => pixel)]);
  const { floor } = enclosure;
  if (!floor.data.includes(1))
    return { answer: badFile("There seems to be no maze in this picture: no lines close anything in."), pixels: [] };
  const given = [options.start, options.goal].map((end) => end && nearestFloor(image.pixelAt(end), enclosure));
  // Any picture has a few hollows with openings. A maze has many corridors, or else is plainly drawn in lines.
  const looksLikeMaze = countOf(floor) >= FEW_CELLS * image.corridor ** 2 || !hasBlot(walls, floor, image.corridor);
  const [start, goal] = looksLikeMaze ? chooseEnds(given, marks, enclosure, image.corridor) : given;
  if (start === undefined || goal === undefined) return { answer: askForEnds(start, goal), pixels: [] };
  if (start === goal) {
    const fault = "comes to the same place in the maze as the start does. Give a point inside a corridor.";
    return { answer: badValue("goal", options.goal, fault), pixels: [] };
  }

  // An end that was given on the floor is reported as it was given.
  const pointOf = (pixel: number): PixelPoint =>
    [options.start, options.goal].find((end) => end && image.pixelAt(end) === pixel) ?? image.pointOf(pixel);
  const way = findCentreLine(floor, start, goal, image.corridor);
  if (
    !way &&
    (image.isPartlyHidden ||
      ends.some((end) => walls.data[end]) ||
      !isCutInTwo(floor, start, goal) ||
      hasBlot(walls, floor, image.corridor))
  ) {
    const message =
      "The corridors of this picture cannot be made out: no way was found, but a deep shadow, a dark mark or the lines of squared paper may look like walls.";
    return { answer: badFile(message), pixels: [] };
  }
  const path = way?.corners.map(pointOf) ?? [];
  return {
    answer: { status: way ? "solved" : "unsolvable", start: pointOf(start), goal: pointOf(goal), path },
    pixels: way?.pixels ?? [],
  };
}

/** A maze without a border runs to the picture's edge, which then closes it in. One of its ends seems to lie outside. */
function findFloor(image: WorkingImage, walls: Bitmap, ends: number[]): Enclosure {
  const enclosure = findEnclosure(walls, image.corridor);
  const atEdge = [...componentsOf(walls, 8)].filter((part) => part.some((pixel) => image.insetOf(pixel) === 0));
  // On a map, many solid shapes run off the picture, and the spaces between them are no gaps.
  if (atEdge.length > 4 && countOf(walls) > countOf(enclosure.floor)) enclosure.gaps = [];
  const isBorderless =
    enclosure.gaps.length < 2 &&
    ends.length === 2 &&
    ends.filter((end) => enclosure.outside.data[end]).length === 1 &&
    atEdge.length > 0;
  if (!isBorderless) return enclosure;
  const outside = pixelsWhere(walls, (pixel) => image.insetOf(pixel) < 0);
  const floor = pixelsWhere(walls, (pixel) => !walls.data[pixel] && !outside.data[pixel]);
  return areJoined(floor, ends[0], ends[1]) ? { floor, outside, gaps: [] } : enclosure;
}

/** Whether ink beside the floor is somewhere much thicker than the walls are, as a deep shadow or a mark that touches them is. */
function hasBlot(walls: Bitmap, floor: Bitmap, corridor: number): boolean {
  const depths = distanceTransform(pixelsWhere(walls, (pixel) => !walls.data[pixel]));
  const toFloor = distanceTransform(floor);
  const sorted = depths.filter((depth, pixel) => depth > 0 && toFloor[pixel] < STEP * corridor).sort();
  const usual = sorted[Math.floor(0.9 * sorted.length)];
  return sorted[sorted.length - 1] > Math.min(2 * usual, 0.75 * STEP * corridor) + STEP / 2;
}

/** A maze that is cut in two has an end in each part. Where most of the floor has neither, something else was taken for walls. */
function isCutInTwo(floor: Bitmap, ...ends: [number, number]): boolean {
  let balance = 0;
  for (const region of componentsOf(floor, 4))
    balance += ends.some((end) => region.includes(end)) ? region.length : -region.length;
  return balance > 0 && !areJoined(floor, ...ends);
}

/** An end on a wall moves to the floor beside it, and one outside the maze to the nearest gap. */
function nearestFloor(pixel: number, { floor, outside, gaps }: Enclosure): number {
  const distanceTo = (other: number): number => distanceBetween(pixel, other, floor.width);
  if (floor.data[pixel]) return pixel;
  if (outside.data[pixel] && gaps.length > 0) return least(gaps, distanceTo);
  let nearest = floor.data.indexOf(1);
  for (let other = nearest, best = Infinity; other >= 0; other = floor.data.indexOf(1, other + 1)) {
    const distance = distanceTo(other);
    if (distance < best) [nearest, best] = [other, distance];
  }
  return nearest;
}

/** The start and the goal, as far as they are given or can be told. */
function chooseEnds(
  given: (number | undefined)[],
  marks: ColorMark[],
  enclosure: Enclosure,
  corridor: number,
): (number | undefined)[] {
  const { gaps, floor } = enclosure;
  const distance = (one: number, other: number): number => distanceBetween(one, other, floor.width);
  // Colour outside the maze marks an end only if it is beside a gap.
  const near = marks.filter(
    ({ pixel }) => !enclosure.outside.data[pixel] || gaps.some((gap) => distance(gap, pixel) < 4 * corridor),
  );
  const marked = (near.length > 2 ? [] : near)
    .toSorted((a, b) => a.redness - b.redness)
    .map(({ pixel }) => nearestFloor(pixel, enclosure));
  const [start, goal] = given;
  const known = start ?? goal;

  let found: number[] = [];
  if (marked.length === 2 && marked[0] !== marked[1]) found = marked;
  else if (gaps.length === 2) found = inReadingOrder(gaps, floor.width);
  else if (gaps.length === 1 && marked.length === 1 && distance(gaps[0], marked[0]) > 2 * corridor)
    found = [gaps[0], marked[0]];
  else if (known !== undefined && gaps.length + marked.length <= 2) {
    const apart = [...gaps, ...marked].filter((end) => distance(end, known) > 2 * corridor);
    if (apart.length === 1) found = apart;
  }
  if (known === undefined) return found;
  // With one end given, the other is the one of the picture's own that is farther from it.
  const other = found.length > 0 ? least(found, (end) => -distance(end, known)) : undefined;
  return [start ?? other, goal ?? other];
}

/** From top to bottom, or from left to right if they are farther apart that way. */
function inReadingOrder([one, other]: number[], width: number): number[] {
  const [dx, dy] = [(other % width) - (one % width), Math.floor(other / width) - Math.floor(one / width)];
  return (Math.abs(dx) > Math.abs(dy) ? dx : dy) > 0 ? [one, other] : [other, one];
}

function askForEnds(start: number | undefined, goal: number | undefined): InputError {
  const missing = [...(start === undefined ? ["start"] : []), ...(goal === undefined ? ["goal"] : [])];
  const message: Wording = (spell) =>
    `This picture has neither two gaps nor two coloured marks to show its ends. Give ${missing.map(spell).join(" and ")} as x,y in pixels.`;
  return new InputError(message, { option: missing[0] });
}
