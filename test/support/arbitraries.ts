import * as fc from "fast-check";
import { squareMaze } from "./mazes.ts";

/** Checks a property on the same inputs every time, so that a failure can be had again. */
export function forAll(arbitrary, check, numRuns = 200) {
  // A check fails by throwing, by returning false, or by a promise that does either.
  return fc.assert(
    fc.asyncProperty(arbitrary, async (value) => (await check(value)) !== false),
    { seed: 1, numRuns },
  );
}

/** Even over its range, where fast-check's own integers lean towards the ends. */
export const between = (min, max) => fc.noBias(fc.integer({ min, max }));

const listOf = (item, length) => fc.array(item, { minLength: length, maxLength: length });

/** Square mazes of any kind: with loops, closed-off parts, missing cells, and from one goal to a few dozen. */
export const anyMaze = fc
  .record({
    rows: between(1, 10),
    cols: between(1, 10),
    wallShare: fc.constantFrom(0, 15, 30, 45),
    holeShare: fc.constantFrom(0, 0, 15),
    dice: listOf(fc.record({ cell: between(0, 99), right: between(0, 99), down: between(0, 99) }), 100),
    ends: fc.constantFrom(1, 1, 1, 2, 3, 16, 17, 30).chain((goals) => listOf(between(0, 99), 1 + goals)),
  })
  .map(({ rows, cols, wallShare, holeShare, dice, ends }) => {
    const isCell = (x, y) => x + y === 0 || dice[10 * y + x].cell >= holeShare;
    const isOpen = (x, y, side) => dice[10 * y + x][side] >= wallShare;
    const cells = [...squareMaze({ rows, cols, isCell, start: null, goals: [] }).allCells()];
    // Many goals gather in the last third, or one of them would always be next to the start.
    const pool = ends.length > 4 ? cells.slice(Math.floor((2 * cells.length) / 3)) : cells;
    const goals = ends.slice(1).map((end) => pool[end % pool.length]);
    return squareMaze({ rows, cols, isCell, isOpen, start: cells[ends[0] % cells.length], goals });
  });
