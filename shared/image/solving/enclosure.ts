// Finds what is inside a maze of any outline, and the gaps in its outer wall. A disc that is too wide for a corridor is
// rolled round the maze: all that it covers is outside, and where that touches the floor inside there is a gap.
//
//      ( disc )
//    ────┐   ┌────
//        │ ↑ │  gap
import { least } from "../../arrays.ts";
import {
  areJoined,
  type Bitmap,
  breadthOf,
  componentsOf,
  countOf,
  distanceBetween,
  distanceTransform,
  extentOf,
  neighbourSteps,
  paint,
  pixelsWhere,
  STEP,
} from "./bitmap.ts";

export interface Enclosure {
  /** The pixels on which a way may run. */
  floor: Bitmap;
  /** The pixels outside the maze. */
  outside: Bitmap;
  /** The middle of each gap. */
  gaps: number[];
}

/** The disc's radius in corridor widths. A larger disc bridges wide gaps, and a smaller one gets past a title close by. */
const RADIUS = { usual: 1, large: 2, small: 0.6 };

export function findEnclosure(walls: Bitmap, corridor: number): Enclosure {
  const parts = [...componentsOf(walls, 8)].filter(({ length }) => length > 0.015 * corridor ** 2);
  const extents = parts.map((part) => extentOf(part, walls.width));
  const largest = extents.reduce((most, extent) => Math.max(most, extent), 0);
  // Letters and arrows are small, and take no part in the outline.
  const isLarge = (_: unknown, i: number): boolean => extents[i] >= Math.min(4 * corridor, largest / 3);
  const enclosure = encloseWithoutUnderline(walls, parts.filter(isLarge), corridor);
  for (const [i, part] of parts.entries()) {
    if (!isLarge(part, i) && !part.some((pixel) => enclosure.outside.data[pixel])) paint(enclosure.floor, part, 0);
  }
  return enclosure;
}

/** A straight line beside the maze, such as a title's underline, would make a corridor of the paper between them. */
function encloseWithoutUnderline(size: Bitmap, parts: Int32Array[], corridor: number): Enclosure {
  const whole = encloseWithoutFrame(size, parts, corridor);
  const isUnderline = (part: Int32Array): boolean =>
    touchesOutside(part, whole) && breadthOf(part, size.width) < 0.4 * corridor;
  const rest = parts.filter((part) => !isUnderline(part));
  if (rest.length === parts.length || rest.length === 0) return whole;
  const inner = encloseWithoutFrame(size, rest, corridor);
  const { floor, gaps } = inner;
  if (gaps.length === 2 && areJoined(floor, gaps[0], gaps[1])) return inner;
  // The line may as well be an outer wall. It surely is if many corridors lie open without it.
  return gaps.length === 1 || gaps.length === 2 ? { ...whole, gaps: [] } : whole;
}

function touchesOutside(part: Int32Array, { outside: { data, width } }: Enclosure): boolean {
  return part.some((pixel) => data[pixel - width] || data[pixel + width]);
}

/** A frame, or the table under a sheet of paper, has no gap and stands clear of a maze that has one. */
function encloseWithoutFrame(size: Bitmap, parts: Int32Array[], corridor: number, mostFrames = 2): Enclosure {
  const whole = enclose(size, parts, corridor);
  if (whole.gaps.length > 0 || mostFrames === 0) return whole;
  const frames = parts.filter((part) => touchesOutside(part, whole));
  const rest = parts.filter((part) => !frames.includes(part));
  if (rest.length === 0) return whole;
  const inner = encloseWithoutFrame(size, rest, corridor, mostFrames - 1);
  const standsClear = frames.every((part) => part.every((pixel) => inner.outside.data[pixel]));
  return standsClear && countOf(inner.floor) > 0.1 * countOf(whole.floor) && [1, 2].includes(inner.gaps.length)
    ? inner
    : whole;
}

/** Takes the first disc that finds no more than two gaps. Where the usual one finds just one, the large one may find both. */
function enclose(size: Bitmap, parts: Int32Array[], corridor: number): Enclosure {
  const walls = { ...size, data: new Uint8Array(size.data.length) };
  for (const part of parts) paint(walls, part, 1);
  const clearance = distanceTransform(walls);
  const roll = (radius: number): Enclosure => rollDisc(walls, clearance, corridor, radius);
  const isSound = ({ gaps }: Enclosure): boolean => gaps.length <= 2 && !hasRolledIn(gaps, walls, corridor);
  const usual = roll(RADIUS.usual);
  if (isSound(usual) && usual.gaps.length !== 1) return usual;
  const large = roll(RADIUS.large);
  if (isSound(usual)) return isSound(large) && large.gaps.length === 2 ? large : usual;
  if (isSound(large)) return large;
  const small = roll(RADIUS.small);
  return isSound(small) ? small : large;
}

/** A disc that dips deep into a wide gap cuts the corridor behind it in two, which looks like two gaps with no wall between. */
function hasRolledIn(gaps: number[], { width, data }: Bitmap, corridor: number): boolean {
  const faceEachOther = (one: number, other: number): boolean => {
    const length = Math.ceil(distanceBetween(one, other, width));
    const along = (part: (pixel: number) => number, i: number): number =>
      Math.round(part(one) + ((part(other) - part(one)) * i) / length);
    const pixelAt = (i: number): number =>
      along((pixel) => Math.floor(pixel / width), i) * width + along((pixel) => pixel % width, i);
    return length < 2.5 * corridor && Array.from({ length }, (_, i) => pixelAt(i)).every((pixel) => !data[pixel]);
  };
  return gaps.length <= 4 && gaps.some((one, i) => gaps.slice(0, i).some((other) => faceEachOther(one, other)));
}

function rollDisc(walls: Bitmap, clearance: Uint16Array, corridor: number, radius: number): Enclosure {
  const reach = STEP * (Math.floor(radius * corridor) + 1);
  const toCentres = distanceTransform(outermostPart(pixelsWhere(walls, (pixel) => clearance[pixel] > reach)));
  // A little more than the radius, or slivers would be left along slanting walls.
  const covered = reach + STEP * Math.min(2, Math.floor(corridor / 4));
  const outside = outermostPart(pixelsWhere(walls, (pixel) => !walls.data[pixel] && toCentres[pixel] <= covered));
  const floor = pixelsWhere(walls, (pixel) => !walls.data[pixel] && !outside.data[pixel]);

  const steps = neighbourSteps(walls.width, 4);
  const isWide = (pixel: number): boolean => clearance[pixel] >= STEP * Math.max(1, 0.17 * corridor);
  const gapsOf = (region: Int32Array): number[] => {
    const mouths = { ...walls, data: new Uint8Array(walls.data.length) };
    paint(
      mouths,
      region.filter((pixel) => isWide(pixel) && steps.some((step) => outside.data[pixel + step])),
      1,
    );
    const middles = Array.from(componentsOf(mouths, 8), (mouth) => least(mouth, (pixel) => -clearance[pixel]));
    // A mouth of half the width of another is a flaw in the outer wall.
    const widest = middles.reduce((most, middle) => Math.max(most, clearance[middle]), 0);
    return middles.filter((middle) => 2 * clearance[middle] > widest);
  };
  // Nooks in the outline are regions too, but small ones. A maze that is cut in two has a gap in each of two regions.
  const regions = [...componentsOf(floor, 4)].sort((a, b) => b.length - a.length);
  const areaOf = (some: Int32Array[]): number => some.reduce((sum, { length }) => sum + length, 0);
  // In a picture of something else, such as a map, no region or two have most of the floor.
  if (areaOf(regions.slice(0, 2)) <= 0.5 * areaOf(regions)) return { floor, outside, gaps: [] };
  const gaps = gapsOf(regions[0]);
  const others = regions.slice(1, 6).filter(({ length }) => length > 2 * (reach / STEP) ** 2);
  return { floor, outside, gaps: gaps.length < 2 ? [...gaps, ...others.flatMap(gapsOf)] : gaps };
}

/** The component that has the top left corner, which the padding puts outside the maze. */
function outermostPart(bitmap: Bitmap): Bitmap {
  const part = { ...bitmap, data: new Uint8Array(bitmap.data.length) };
  const [first = new Int32Array()] = componentsOf(bitmap, 4);
  paint(part, first, 1);
  return part;
}
