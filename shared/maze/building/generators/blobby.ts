import { firstSide } from "../../model/sides.ts";
import { BuildEvent, type Builder, packWall } from "./builder.ts";

/** Each level of division visits every cell again, in random order. */
const STEPS_PER_CELL = 12;

/**
 * Grow two blobs from two random cells of a region until they fill it. Wall them off from each other but for one random
 * gap, and do the same to both.
 */
export function blobby(builder: Builder): void {
  const { grid, random, recording } = builder;
  const { exits, numbering } = grid;
  // Each region is a contiguous slice of `cells`, and `regionOf` has its number for each of them.
  const cells = grid.cellsWhere(() => true);
  const regionOf = new Int32Array(grid.size);
  const frontier = new Int32Array(cells.length);
  const border: number[] = [];
  let regions = 0;

  const divide = (from: number, to: number): void => {
    const size = to - from;
    if (size < 2) return;
    builder.work.spend(STEPS_PER_CELL * size);
    const [whole, one, other] = [regionOf[cells[from]], ++regions, ++regions];
    const first = random.below(size);
    frontier[0] = cells[from + first];
    frontier[1] = cells[from + ((first + 1 + random.below(size - 1)) % size)];
    regionOf[frontier[0]] = one;
    regionOf[frontier[1]] = other;
    border.length = 0;
    // As in quicksort, one blob's cells are moved to the front of the slice, and the other's to the back.
    let [low, high] = [from, to];
    for (let count = 2; count > 0; ) {
      const chosen = random.below(count);
      const cell = frontier[chosen];
      const blob = regionOf[cell];
      frontier[chosen] = frontier[--count];
      cells[blob === one ? low++ : --high] = cell;
      for (let rest = exits[cell]; rest; rest &= rest - 1) {
        const neighbour = numbering.neighbour(cell, firstSide(rest));
        if (regionOf[neighbour] === whole) {
          regionOf[neighbour] = blob;
          frontier[count++] = neighbour;
        } else if (blob === one && regionOf[neighbour] === other) border.push(packWall(cell, firstSide(rest)));
      }
    }
    if (recording) for (const wall of border) recording.add(BuildEvent.walled, wall >> 3, wall & 7);
    const gap = border[random.below(border.length)];
    builder.carve(gap >> 3, gap & 7);
    divide(from, low);
    divide(low, to);
  };
  divide(0, cells.length);
}
