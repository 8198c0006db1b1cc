import { Grid } from "../../model/grid.ts";
import { countSides, firstSide, hasSide, nthSide } from "../../model/sides.ts";
import { HORIZONTAL, VERTICAL } from "../../model/topology/square.ts";
import type { Numbering } from "../../model/topology/topology.ts";
import { woven } from "../../model/topology/woven.ts";
import { BuildEvent, type Builder } from "./builder.ts";

/** Lets the backtracker tunnel under the passages that it meets. */
export class Weaver {
  /** The grid to build on. It changes as crossings are made. */
  readonly grid: Grid;
  private readonly under: Uint8Array;
  private readonly flat: Numbering;
  private readonly share: number;
  /** Each cell's sides that have a neighbour, or 0 if it must not become a crossing. A crossing needs all four. */
  private readonly allowed: Uint8Array;

  /** `share` is the chance of taking each possible crossing. No crossing is made at or beside a cell that `isKept` marks. */
  constructor(flat: Grid, share: number, isKept: Uint8Array) {
    this.under = new Uint8Array(flat.size);
    this.grid = new Grid(woven(flat.topology, this.under), flat, flat.masked ? flat.present : undefined);
    this.flat = flat.numbering;
    this.share = share;
    this.allowed = flat.exits.slice();
    for (let cell = isKept.indexOf(1); cell >= 0; cell = isKept.indexOf(1, cell + 1)) {
      this.allowed[cell] = 0;
      for (let rest = flat.exits[cell]; rest; rest &= rest - 1) this.allowed[flat.neighbour(cell, firstSide(rest))] = 0;
    }
  }

  /** May turn a neighbour into a crossing, if it is a straight passage with an unvisited cell beyond. Returns the side toward it, or -1. */
  tryCrossing({ open, random, recording }: Builder, cell: number, unvisited: number): number {
    const { grid, flat, under, allowed } = this;
    let sides = 0;
    for (let rest = grid.exits[cell] & ~open[cell] & ~unvisited; rest; rest &= rest - 1) {
      const side = firstSide(rest);
      const beside = flat.neighbour(cell, side);
      const isAcross = open[beside] === (hasSide(HORIZONTAL, side) ? VERTICAL : HORIZONTAL);
      if (isAcross && allowed[beside] === (HORIZONTAL | VERTICAL) && open[flat.neighbour(beside, side)] === 0)
        sides |= 1 << side;
    }
    if (sides === 0 || random.fraction() >= this.share) return -1;
    const side = nthSide(sides, random.below(countSides(sides)));
    const crossing = flat.neighbour(cell, side);
    under[crossing] = grid.exits[crossing] & ~open[crossing];
    grid.exits[crossing] = open[crossing];
    recording?.add(BuildEvent.crossed, crossing, side);
    return side;
  }
}
