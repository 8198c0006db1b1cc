import { Regions } from "../../model/regions.ts";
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

  join(cell: number, side: number): void {
    const { builder } = this;
    if (this.regions.join(cell, builder.grid.neighbour(cell, side))) builder.carve(cell, side);
  }
}
