import { firstSide, firstSide as lowestBit } from "../../model/sides.ts";
import type { Builder } from "./builder.ts";
import type { Steering } from "./steering.ts";

/**
 * Walk from a random cell through unvisited cells. When stuck, take the first unvisited cell in
 * reading order that has a visited neighbour, join the two, and walk on from it.
 */
export function huntAndKill(builder: Builder, { steering }: { steering?: Steering }): void {
  const { grid } = builder;
  // The unvisited cells that have a visited neighbour.
  const frontier = new CellSet(grid.size);
  walk(builder, builder.randomCell(), frontier, steering);
  for (let cell = frontier.first(); cell >= 0; cell = frontier.first()) {
    builder.carve(cell, builder.randomSide(grid.exits[cell] & ~builder.unvisitedSides(cell)));
    walk(builder, cell, frontier, steering);
  }
}

/** Walks until it is stuck, and adds the unvisited cells that it passes to `frontier`. */
function walk(builder: Builder, start: number, frontier: CellSet, steering: Steering | undefined): void {
  const { grid } = builder;
  for (let cell = start, side = -1; ; cell = builder.carve(cell, side)) {
    frontier.delete(cell);
    const unvisited = builder.unvisitedSides(cell);
    if (!unvisited) return;
    side = steering ? steering.choose(unvisited, side) : builder.randomSide(unvisited);
    for (let rest = unvisited ^ (1 << side); rest; rest &= rest - 1)
      frontier.add(grid.neighbour(cell, firstSide(rest)));
  }
}

/** A two-level bit set, which finds its lowest cell without scanning the grid. */
class CellSet {
  /** A bit for each cell. */
  private readonly words: Int32Array;
  /** A bit for each entry of `words` that may be nonzero. */
  private readonly groups: Int32Array;
  /** All entries of `groups` before this one are 0. */
  private firstGroup = 0;

  constructor(size: number) {
    this.words = new Int32Array(Math.ceil(size / 32));
    this.groups = new Int32Array(Math.ceil(size / 1024));
  }

  add(cell: number): void {
    this.words[cell >> 5] |= 1 << (cell & 31);
    this.groups[cell >> 10] |= 1 << ((cell >> 5) & 31);
    this.firstGroup = Math.min(this.firstGroup, cell >> 10);
  }

  delete(cell: number): void {
    this.words[cell >> 5] &= ~(1 << (cell & 31));
  }

  /** -1 if the set is empty. */
  first(): number {
    const { words, groups } = this;
    for (let group = this.firstGroup; group < groups.length; group = ++this.firstGroup) {
      for (; groups[group] !== 0; groups[group] &= groups[group] - 1) {
        const word = 32 * group + lowestBit(groups[group]);
        if (words[word] !== 0) return 32 * word + lowestBit(words[word]);
      }
    }
    return -1;
  }
}
