import type { Point } from "../../drawing/picture.ts";
import type { Dimensions } from "../pdf/document.ts";
import type { Paragraph } from "../pdf/typesetter.ts";
import type { EndMark } from "./end-marks.ts";

/** In points: between a maze or a mark and its text. Large cells get more below their heading, up to the most. */
const SPACE = 4;
const MOST_SPACE = 18;

/** A maze with its marks, heading and caption, whose text is wrapped for one size of slot. */
export interface LayoutItem {
  /** In cells. */
  size: Dimensions;
  /** True for a smooth outline, which has no edge to line up with other mazes or with its heading. */
  isFigure: boolean;
  /** How far the walls and seam marks stick out beyond that size, in points. */
  reachAt(cell: number): number;
  marksAt(cell: number): EndMark[];
  heading: Paragraph;
  caption: Paragraph;
}

/** Where an item goes, in points from the top left of a page's body. */
export interface PlacedItem {
  item: LayoutItem;
  cell: number;
  corner: Point;
  /** The middle of the top edge of each text. */
  heading: Point;
  caption: Point;
}

/**
 * The room that marks and text need around a maze, in points.
 *
 *            Heading      ─┐
 *     toHeading │  ↓       │ above
 *            ┌──┴─  ─┐    ─┘
 *       left │ maze  │ right
 *            └──┬────┘    ─┐
 *     toCaption │          │ below
 *            Caption      ─┘
 */
interface Padding {
  left: number;
  right: number;
  toHeading: number;
  above: number;
  toCaption: number;
  below: number;
}

/** The area that the mazes cover, which is what a layout tries to make large. */
export function mazeArea(placed: readonly PlacedItem[]): number {
  return placed.reduce((sum, { item, cell }) => sum + cell ** 2 * item.size.width * item.size.height, 0);
}

/** Places items on pages, `perPage` to each, in the rows and columns that let them be largest. Where they cannot fit, `cell` is 0. */
export function arrange(
  perPage: number,
  body: Dimensions,
  gap: number,
  itemsFor: (slot: Dimensions) => LayoutItem[],
): PlacedItem[] {
  const columnCounts = Array.from({ length: perPage }, (_, i) => i + 1).filter((cols) => perPage % cols === 0);
  const choices = columnCounts.map((cols) => {
    const rows = perPage / cols;
    const slot = { width: (body.width + gap) / cols - gap, height: (body.height + gap) / rows - gap };
    const items = itemsFor(slot);
    const fits = fitAlike(items, slot);
    return items.map((item, i) => {
      const middle = {
        x: (i % cols) * (slot.width + gap) + slot.width / 2,
        y: Math.floor((i % perPage) / cols) * (slot.height + gap) + slot.height / 2,
      };
      return place(item, fits[i], middle, slot);
    });
  });
  // Spare room looks better beside the mazes than between their rows, so more columns must gain at least 15%.
  return choices.reduce((best, choice) => (mazeArea(choice) > 1.15 * mazeArea(best) ? choice : best));
}

type Fit = Padding & { cell: number };

/** Mazes of one size get the same scale and position in their slots, whatever their marks and text. A figure is fitted alone. */
function fitAlike(items: readonly LayoutItem[], slot: Dimensions): Fit[] {
  const keyOf = (item: LayoutItem): unknown => (item.isFigure ? item : `${item.size.width} ${item.size.height}`);
  const fits = new Map<unknown, Fit>();
  for (const key of new Set(items.map(keyOf))) {
    const alike = items.filter((item) => keyOf(item) === key);
    fits.set(key, largestFit(alike, slot));
  }
  return items.map((item) => fits.get(keyOf(item)) as Fit);
}

/** Binary search for the largest cell that fits. The marks keep their size as the maze shrinks, so there is no formula. */
function largestFit(items: readonly LayoutItem[], slot: Dimensions): Fit {
  const { width, height } = items[0].size;
  let best: Fit = { cell: 0, ...paddingOf(items, 0) };
  for (let step = Math.min(slot.width / width, slot.height / height) / 2, i = 0; i < 10; step /= 2, i++) {
    const cell = best.cell + step;
    const padding = paddingOf(items, cell);
    const { left, right, above, below } = padding;
    if (left + cell * width + right <= slot.width && above + cell * height + below <= slot.height)
      best = { cell, ...padding };
  }
  return best;
}

/** Text stays close to the maze, and moves further out only if a mark is in its way. */
function paddingOf(items: readonly LayoutItem[], cell: number): Padding {
  const [width, height] = [cell * items[0].size.width, cell * items[0].size.height];
  const reach = Math.max(...items.map(({ reachAt }) => reachAt(cell)));
  let [left, right, toHeading, above, toCaption, below] = Array<number>(6).fill(reach);
  for (const { marksAt, heading, caption } of items) {
    for (const { centre, radius } of marksAt(cell)) {
      const fromMiddle = Math.abs(centre.x - width / 2);
      const meets = (words: Paragraph): boolean => fromMiddle - radius < words.width / 2 + SPACE;
      left = Math.max(left, radius - centre.x);
      right = Math.max(right, centre.x + radius - width);
      above = Math.max(above, radius - centre.y);
      below = Math.max(below, centre.y + radius - height);
      if (meets(heading)) toHeading = Math.max(toHeading, radius - centre.y);
      if (meets(caption)) toCaption = Math.max(toCaption, centre.y + radius - height);
    }
  }
  toHeading += Math.min(Math.max(SPACE, cell / 2), MOST_SPACE);
  for (const { heading, caption } of items) {
    if (heading.height) above = Math.max(above, toHeading + heading.height);
    if (caption.height) below = Math.max(below, toCaption + SPACE + caption.height);
  }
  return { left, right, toHeading, above, toCaption: toCaption + SPACE, below };
}

/** The maze itself is centred on `middle`, as far as the room needed around it allows. */
function place(
  item: LayoutItem,
  { cell, left, right, toHeading, above, toCaption, below }: Fit,
  middle: Point,
  slot: Dimensions,
): PlacedItem {
  const [width, height] = [cell * item.size.width, cell * item.size.height];
  const [highest, lowest] = [middle.y - slot.height / 2 + above, middle.y + slot.height / 2 - below - height];
  const top = Math.max(highest, Math.min(middle.y - height / 2, lowest));
  const spare = (slot.width - width) / 2;
  const shift = Math.max(0, left - spare) - Math.max(0, right - spare);
  return {
    item,
    cell,
    corner: { x: middle.x + shift - width / 2, y: top },
    heading: { x: middle.x, y: item.isFigure ? middle.y - slot.height / 2 : top - toHeading - item.heading.height },
    caption: { x: middle.x, y: top + height + toCaption },
  };
}
