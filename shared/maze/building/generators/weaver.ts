import { Grid } from "../../model/grid.ts";
import { countSides, firstSide, hasSide, nthSide } from "../../model/sides.ts";
import { HORIZONTAL, VERTICAL } from "../../model/topology/square.ts";
import type { Numbering } from "../../model/topology/topology.ts";
import { woven } from "../../model/topology/woven.ts";
import { BuildEvent, type Builder } from "./builder.ts";

/** Takes a walk under the passages that it meets. */
export class Weaver {
  /** It gains its crossings as they are made. */
  readonly grid: Grid;
  private readonly under: Uint8Array;
  private readonly flat: Numbering;
  private readonly share: number;
  /** Each cell's sides that have a neighbour, or 0 for one that is to stay plain. A crossing needs all four. */
  private readonly reach: Uint8Array;

  /** The cells that `isKept` marks become no crossings, and nor do their neighbours, so their passages can still change. */
  constructor(flat: Grid, share: number, isKept: Uint8Array) {
    this.under = new Uint8Array(flat.size);
    this.grid = new Grid(woven(flat.topology, this.under), flat, flat.masked ? flat.present : undefined);
    this.flat = flat.numbering;
    this.share = share;
    this.reach = flat.exits.slice();
    for (let cell = isKept.indexOf(1); cell >= 0; cell = isKept.indexOf(1, cell + 1)) {
      this.reach[cell] = 0;
      for (let rest = flat.exits[cell]; rest; rest &= rest - 1) this.reach[flat.neighbour(cell, firstSide(rest))] = 0;
    }
  }

  /** By chance, makes a crossing of a straight passage that has an unvisited cell beyond it. Gives the side to it, or -1. */
  dig({ open, random, recording }: Builder, cell: number, unvisited: number): number {
    const { grid, flat, under, reach } = this;
    let sides = 0;
    for (let rest = grid.exits[cell] & ~open[cell] & ~unvisited; rest; rest &= rest - 1) {
      const side = firstSide(rest);
      const beside = flat.neighbour(cell, side);
      const isAcross = open[beside] === (hasSide(HORIZONTAL, side) ? VERTICAL : HORIZONTAL);
      if (isAcross && reach[beside] === (HORIZONTAL | VERTICAL) && open[flat.neighbour(beside, side)] === 0)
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
