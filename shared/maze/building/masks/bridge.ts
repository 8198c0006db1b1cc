import { breadthFirst, sideBack } from "../../model/breadth-first.ts";
import type { Grid } from "../../model/grid.ts";
import type { Regions } from "../../model/regions.ts";
import { firstSide } from "../../model/sides.ts";

/** Above any cell's number times 8 sides. */
const LENGTH_UNIT = 2 ** 28;

/** The grid's `present`, with the shortest strips of cells added that join its `regions`. It uses those up. */
export function bridge(grid: Grid, regions: Regions): Uint8Array {
  const whole = grid.whole();
  const { exits } = whole;
  const { distances, order } = breadthFirst(whole, exits, cellsOf(grid));
  const landward = (cell: number): number => whole.neighbour(cell, sideBack(whole, distances, cell, exits[cell]));

  // All islands grow at once, until every empty place belongs to the nearest.
  for (const cell of order.subarray(grid.cellCount)) regions.join(cell, landward(cell));

  // A strip can be laid wherever two have met. Its length comes first in its number, for sorting.
  const strips: number[] = [];
  for (let cell = 0; cell < whole.size; cell++) {
    for (let rest = exits[cell]; rest; rest &= rest - 1) {
      const other = whole.neighbour(cell, firstSide(rest));
      if (other < cell || regions.lastOf(other) === regions.lastOf(cell)) continue;
      strips.push((distances[cell] + distances[other]) * LENGTH_UNIT + 8 * cell + firstSide(rest));
    }
  }

  const present = grid.present.slice();
  for (const strip of Float64Array.from(strips).sort()) {
    const cell = (strip % LENGTH_UNIT) >> 3;
    const other = whole.neighbour(cell, strip % 8);
    if (!regions.join(cell, other)) continue;
    for (const end of [cell, other]) for (let at = end; !present[at]; at = landward(at)) present[at] = 1;
  }
  return present;
}

function* cellsOf({ present }: Grid): Iterable<number> {
  for (let cell = 0; cell < present.length; cell++) if (present[cell]) yield cell;
}
