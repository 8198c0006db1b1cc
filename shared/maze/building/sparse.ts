import type { Grid } from "../model/grid.ts";
import { countSides, firstSide, hasSide } from "../model/sides.ts";
import type { Numbering } from "../model/topology/topology.ts";
import { BuildEvent, type Builder, type BuildRecording } from "./generators/builder.ts";

/**
 * Removes a `share` of the cells that can go without disconnecting the rest, dead ends first, and gives the cells that are left.
 * Those that `isKept` marks are not counted, and stay. So do the `spared` cells and their ways, which change nothing else.
 */
export function removeDeadEnds(
  { grid, open, random, recording }: Builder,
  share: number,
  isKept: Uint8Array,
  spared: ReadonlySet<number>,
): Uint8Array {
  const under = grid.topology.weave?.under;
  // A trial on a copy removes all that it can, which gives their number and their order.
  const trial = new Pruner(grid, open.slice(), under?.slice());
  const order = new Int32Array(grid.cellCount);
  const deadEnds = grid.cellsWhere((cell) => trial.isDeadEnd(cell) && !isKept[cell]);
  random.shuffle(deadEnds);
  order.set(deadEnds);
  let count = deadEnds.length;
  for (let i = 0; i < count; i++) {
    trial.shutOff(order[i], (cell) => {
      if (!isKept[cell]) order[count++] = cell;
    });
  }

  const pruner = new Pruner(grid, open, under, recording);
  const present = grid.present.slice();
  for (const cell of order.subarray(0, Math.round(share * count))) {
    if (spared.has(cell) || !pruner.isDeadEnd(cell)) continue;
    pruner.shutOff(cell);
    recording?.add(BuildEvent.removed, cell);
    present[cell] = 0;
  }
  return present;
}

/** Shuts dead ends off, and mends the crossings that lose a passage by it. */
class Pruner {
  private readonly flat: Numbering;
  private readonly open: Uint8Array;
  private readonly under: Uint8Array | undefined;
  private readonly recording: BuildRecording | undefined;

  constructor(grid: Grid, open: Uint8Array, under: Uint8Array | undefined, recording?: BuildRecording) {
    this.flat = grid.topology.weave?.flat.numbering(grid) ?? grid.numbering;
    this.open = open;
    this.under = under;
    this.recording = recording;
  }

  isDeadEnd(cell: number): boolean {
    return countSides(this.open[cell]) === 1;
  }

  /** Shuts a dead end's one passage, and tells `onDeadEnd` if that makes another. */
  shutOff(cell: number, onDeadEnd?: (cell: number) => void): void {
    const { flat, open, under } = this;
    const side = firstSide(open[cell]);
    this.recording?.add(BuildEvent.walled, cell, side);
    let next = flat.neighbour(cell, side);
    if (under && hasSide(under[next], side)) {
      this.uncross(next, open[next]);
      next = flat.neighbour(next, side);
    }
    open[cell] = 0;
    open[next] &= ~(1 << flat.opposite(cell, side));
    if (under?.[next]) {
      // This crossing's upper passage is now a dead end. Remove it, and make the lower passage the cell's own.
      this.shutOff(next, onDeadEnd);
      this.uncross(next, under[next]);
    } else if (this.isDeadEnd(next)) onDeadEnd?.(next);
  }

  private uncross(crossing: number, sides: number): void {
    (this.under as Uint8Array)[crossing] = 0;
    this.open[crossing] = sides;
    this.recording?.add(BuildEvent.uncrossed, crossing, sides);
  }
}
