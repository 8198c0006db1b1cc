import { readCosts, tabulateCosts } from "../../model/costs.ts";
import type { MazeData } from "../../model/data.ts";
import { Regions } from "../../model/regions.ts";
import { FIRST_DIAGONAL, Movement } from "../movement.ts";
import type { CheckedMoveOptions } from "../options.ts";

/** A `Movement` with every cell's moves precomputed. A blocked cell has none here, so every move is reversible. */
export class MoveTable extends Movement {
  readonly moves: Uint8Array;
  /** The connected regions. */
  readonly regions: Regions;

  constructor({ grid, open, costs: own }: MazeData, { costs: given, ...options }: CheckedMoveOptions) {
    const costs = given ? tabulateCosts(grid, readCosts(grid, given)) : own;
    super({ grid, open, costs }, options);
    this.moves = open.map((_, cell) => (this.blocked?.has(cell) ? 0 : this.movesOutOf(cell)));
    // Diagonals can be ignored: they only connect cells that side moves already connect.
    const sides = this.diagonal ? this.moves.map((moves) => moves & ((1 << FIRST_DIAGONAL) - 1)) : this.moves;
    this.regions = Regions.joinedBy(grid, sides);
  }

  override movesFrom(cell: number): number {
    return this.moves[cell];
  }

  /** The moves from a cell, even if it is blocked. */
  movesOutOf(cell: number): number {
    return super.movesFrom(cell);
  }

  /** The last cell of each region that has any moves. */
  lastCells(): number[] {
    const cells: number[] = [];
    this.moves.forEach((moves, cell) => {
      if (moves && this.regions.rootOf(cell) === cell) cells.push(cell);
    });
    return cells;
  }
}
