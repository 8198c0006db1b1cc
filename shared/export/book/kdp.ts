// The rules of Amazon's Kindle Direct Publishing for a paperback's inside pages, in black ink on white paper with no bleed.
import { rounded } from "../../words.ts";
import type { Dimensions, FinestDetail } from "../pdf/document.ts";

/** In points. */
const INCH = 72;

/** Page sizes are rounded to a hundredth of a point, and KDP states them to a hundredth of an inch. */
const TOLERANCE = 0.005;

/** A finished book. Lengths are in points. */
export interface BookMeasures extends FinestDetail {
  pages: number;
  page: Dimensions;
  margin: number;
  gutter: number;
}

/** The least margin at the spine, in points. */
export function insideMarginFor(pages: number): number {
  return INCH * (0.375 + 0.125 * [150, 300, 500, 700].filter((most) => pages > most).length);
}

/** Wide books may have fewer pages. The sides are in inches. */
function mostPagesFor(width: number): number {
  if (width > 8.27 + TOLERANCE) return 590;
  if (width > 8.25 + TOLERANCE) return 780;
  return width > 8.25 - TOLERANCE ? 800 : 828;
}

/** A sentence for each rule that the book breaks. */
export function findKdpFaults(book: BookMeasures): string[] {
  const { pages, thinnestLine, smallestType, lowestPpi } = book;
  const [width, height, margin, inside, leastInside] = [
    book.page.width,
    book.page.height,
    book.margin,
    book.margin + book.gutter,
    insideMarginFor(pages),
  ].map((points) => points / INCH);
  const isWithin = (side: number, least: number, most: number): boolean =>
    side > least - TOLERANCE && side < most + TOLERANCE;
  const isUnder = (value: number, least: number): boolean => value < least - 1e-6;
  const inches = (length: number): string => `${Number(length.toFixed(3))} in`;
  const mostPages = mostPagesFor(width);
  return [
    pages < 24 && `KDP needs at least 24 pages, and this book has ${pages}. Add mazes, or put fewer on a page.`,
    pages > mostPages && `KDP takes at most ${mostPages} pages of this size, and this book has ${pages}.`,
    !(isWithin(width, 4, 8.5) && isWithin(height, 6, 11.69)) &&
      `KDP takes pages 4 to 8.5 in wide and 6 to 11.69 in high, and these are ${rounded(width)} × ${rounded(height)} in.`,
    isUnder(margin, 0.25) && `KDP needs a margin of at least 0.25 in, and this one is ${inches(margin)}.`,
    isUnder(inside, leastInside) &&
      `KDP needs ${inches(leastInside)} at the spine for this many pages, and margin and gutter come to ${inches(inside)}.`,
    isUnder(lowestPpi, 300) &&
      `KDP needs pictures of at least 300 ppi, and an icon is printed at ${Math.floor(lowestPpi)}. Use a larger picture.`,
    isUnder(thinnestLine, 0.75) &&
      `KDP needs lines of at least 0.75 pt, and the thinnest is ${rounded(thinnestLine)} pt. Use larger cells or wider walls.`,
    isUnder(smallestType, 7) && `KDP needs type of at least 7 pt, and the smallest is ${rounded(smallestType)} pt.`,
    book.hasTransparency && "KDP needs solid colours, and one of these is see-through.",
  ].filter((fault) => fault !== false);
}
