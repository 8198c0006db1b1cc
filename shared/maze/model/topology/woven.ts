import { hasSide } from "../sides.ts";
import type { Numbering, Topology } from "./topology.ts";

/** Square cells of which some have a passage under them. Going under is one move, from the cell before to the cell after. */
export function woven(flat: Topology, under: Uint8Array): Topology {
  return {
    ...flat,
    isRectangular: false,
    noDiagonals: "in a maze with crossings",
    weave: { under, flat },
    numbering: (size) => new WovenSteps(flat.numbering(size), under),
    layRow(exits, y, rows) {
      flat.layRow(exits, y, rows);
      for (let x = 0; x < exits.length; x++) exits[x] &= ~under[y * exits.length + x];
    },
    edges: (size, cell) => flat.edges(size, cell) & ~under[cell],
    distance: (x, y, toX, toY) =>
      Math.ceil(flat.distance(x, 0, toX, 0) / 2) + Math.ceil(flat.distance(0, y, 0, toY) / 2),
  };
}

class WovenSteps implements Numbering {
  readonly pitch: number;
  private readonly flat: Numbering;
  private readonly under: Uint8Array;

  constructor(flat: Numbering, under: Uint8Array) {
    this.pitch = flat.pitch;
    this.flat = flat;
    this.under = under;
  }

  rowLength(y: number): number {
    return this.flat.rowLength(y);
  }

  neighbour(cell: number, side: number): number {
    const beside = this.flat.neighbour(cell, side);
    return hasSide(this.under[beside], side) ? this.flat.neighbour(beside, side) : beside;
  }

  opposite(cell: number, side: number): number {
    return this.flat.opposite(cell, side);
  }
}
