import { BuildEvent, type Builder, type BuildRecording } from "./generators/builder.ts";
import type { Grid } from "./grid.ts";
import { countSides, firstSide, hasSide } from "./sides.ts";
import type { Numbering } from "./topology/topology.ts";

/**
 * Removes a `share` of the cells that can go without parting the rest, dead ends first, and gives the cells that are left.
 * Those that `isKept` marks stay.
 */
export function thinOut({ grid, open, random, recording }: Builder, share: number, isKept: Uint8Array): Uint8Array {
  const deadEnds = grid.cellsWhere((cell) => countSides(open[cell]) === 1 && !isKept[cell]);
  random.shuffle(deadEnds);
  const under = grid.topology.weave?.under;
  // Crossings that become plain cells change what can go, so it is counted by a trial.
  const all =
    share < 1 ? new Pruner(grid, open.slice(), under?.slice(), isKept).prune(deadEnds, Infinity).length : Infinity;
  const present = grid.present.slice();
  for (const cell of new Pruner(grid, open, under, isKept, recording).prune(deadEnds, Math.round(share * all)))
    present[cell] = 0;
  return present;
}

class Pruner {
  private readonly flat: Numbering;
  private readonly open: Uint8Array;
  private readonly under: Uint8Array | undefined;
  private readonly isKept: Uint8Array;
  private readonly recording: BuildRecording | undefined;
  /** The dead ends, in the order in which they go. */
  private readonly queue: Int32Array;
  private queued = 0;

  constructor(
    grid: Grid,
    open: Uint8Array,
    under: Uint8Array | undefined,
    isKept: Uint8Array,
    recording?: BuildRecording,
  ) {
    this.flat = grid.topology.weave?.flat.numbering(grid) ?? grid.numbering;
    this.open = open;
    this.under = under;
    this.isKept = isKept;
    this.recording = recording;
    this.queue = new Int32Array(grid.cellCount);
  }

  /** Gives the cells that it has shut off. */
  prune(deadEnds: Int32Array, most: number): Int32Array {
    const { queue } = this;
    queue.set(deadEnds);
    this.queued = deadEnds.length;
    let count = 0;
    for (; count < this.queued && count < most; count++) {
      this.shutOff(queue[count]);
      this.recording?.add(BuildEvent.removed, queue[count]);
    }
    return queue.subarray(0, count);
  }

  /** Shuts a cell's one passage. */
  private shutOff(cell: number): void {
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
      // The passage over it has become a dead end, so the one under it comes up in its place.
      this.shutOff(next);
      this.uncross(next, under[next]);
    } else if (countSides(open[next]) === 1 && !this.isKept[next]) this.queue[this.queued++] = next;
  }

  private uncross(crossing: number, sides: number): void {
    (this.under as Uint8Array)[crossing] = 0;
    this.open[crossing] = sides;
    this.recording?.add(BuildEvent.uncrossed, crossing, sides);
  }
}
