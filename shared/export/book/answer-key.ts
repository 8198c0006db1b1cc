import type { Master } from "../print/pages.ts";
import { type Entry, Run, type Shop } from "../print/run.ts";
import { ANSWERS_PER_PAGE } from "./options.ts";

/** In points. In a smaller cell, lines that are thick enough to print leave little paper between them. */
const SMALLEST_CELL = 3;

/** Unless told how many, a page takes as many as can still be read. A key that fits one page fills it. */
export function printAnswerKey(shop: Shop, master: Master, entries: readonly Entry[], asked: number | undefined): void {
  const runOf = (some: readonly Entry[], perPage: number): Run =>
    new Run(shop, master, some, { perPage, withSolution: true, isThumbnail: true });
  const most = ANSWERS_PER_PAGE.find((count) => count >= entries.length) ?? Infinity;
  const counts = asked ? [asked] : ANSWERS_PER_PAGE.filter((count) => count <= most).reverse();
  for (let rest = entries; rest.length > 0; ) {
    const count = counts.find((each) => runOf(rest.slice(0, each), each).smallestCell >= SMALLEST_CELL) ?? asked ?? 1;
    runOf(rest.slice(0, count), count).print();
    rest = rest.slice(count);
  }
}
