import { Regions } from "../regions.ts";
import type { Builder } from "./builder.ts";

/** A wall as one integer, so that many fit in a typed array. */
export function wallOf(cell: number, side: number): number {
  return (cell << 3) | side;
}

/** Opens walls, but never one that would close a loop. */
export class Joiner {
  readonly regions: Regions;
  private readonly builder: Builder;

  constructor(builder: Builder) {
    this.regions = new Regions(builder.grid);
    this.builder = builder;
  }

  /** Tells whether it opened the wall. */
  join(cell: number, side: number): boolean {
    const { builder } = this;
    const wereApart = this.regions.join(cell, builder.grid.neighbour(cell, side));
    if (wereApart) builder.carve(cell, side);
    return wereApart;
  }
}
