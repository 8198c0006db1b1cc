import { checkConflicts } from "../../options/conflicts.ts";
import { refuseGiven } from "../../options/read.ts";
import { type CostOf, readCosts } from "../model/costs.ts";
import type { MazeData } from "../model/data.ts";
import type { Grid } from "../model/grid.ts";
import { firstSide, hasSide } from "../model/sides.ts";
import { type CheckedMoveOptions, moveOptions } from "./options.ts";

/**
 * Moves are numbered by side. With diagonals, which need square cells, 4 to 7 are the corners:
 *
 *     7 0 4
 *     3 . 1
 *     6 2 5
 */
export const FIRST_DIAGONAL = 4;

const DIAGONALS = ["up-right", "down-right", "down-left", "up-left"];

/** The moves that a maze and the options allow, and their costs. A set of moves is a bit mask. */
export class Movement {
  readonly grid: Grid;
  readonly diagonal: boolean;
  readonly cutCorners: boolean;
  readonly diagonalCost: number;
  readonly blocked: ReadonlySet<number> | undefined;
  /** Absent where every cell costs 1. */
  readonly costOf: CostOf | undefined;
  private readonly open: Uint8Array;

  constructor({ grid, open, costs }: Pick<MazeData, "grid" | "open" | "costs">, options: Partial<CheckedMoveOptions>) {
    this.grid = grid;
    this.open = open;
    this.diagonal = options.diagonal ?? false;
    this.cutCorners = options.cutCorners ?? false;
    this.diagonalCost = options.diagonalCost ?? Math.SQRT2;
    const { noDiagonals } = grid.topology;
    checkConflicts(moveOptions, options);
    if (this.diagonal && noDiagonals) refuseGiven({ diagonal: true }, noDiagonals);
    this.blocked = options.blocked && new Set(options.blocked.map((place) => grid.locatePlace(place, "blocked")));
    this.costOf = options.costs ? readCosts(grid, options.costs) : costs && ((cell) => costs[cell]);
  }

  /** True if the moves are just the maze's open sides, at a cost of 1 each. */
  get isPlain(): boolean {
    return !(this.diagonal || this.blocked || this.costOf);
  }

  /** The allowed moves, as a bit mask. A blocked cell has moves too, since a search may start on it. */
  movesFrom(cell: number): number {
    const sides = this.sidesFrom(cell);
    if (!this.diagonal) return sides;
    let moves = sides;
    for (let one = 0; one < 4; one++) {
      const other = (one + 1) & 3;
      const ways = +this.goesRound(cell, sides, one, other) + +this.goesRound(cell, sides, other, one);
      if (ways >= (this.cutCorners ? 1 : 2)) moves |= 1 << (FIRST_DIAGONAL + one);
    }
    return moves;
  }

  /** The cell that a move leads to. The move must be in `movesFrom(cell)`. */
  target(cell: number, move: number): number {
    const { grid } = this;
    return this.isDiagonal(move)
      ? grid.neighbour(grid.neighbour(cell, move & 3), (move + 1) & 3)
      : grid.neighbour(cell, move);
  }

  /** What a move into `target` costs. */
  cost(move: number, target: number): number {
    return (this.isDiagonal(move) ? this.diagonalCost : 1) * (this.costOf ? this.costOf(target) : 1);
  }

  /** The move from one cell to another, or -1. */
  moveTo(cell: number, to: number): number {
    for (let rest = this.movesFrom(cell); rest; rest &= rest - 1) {
      if (this.target(cell, firstSide(rest)) === to) return firstSide(rest);
    }
    return -1;
  }

  nameOf(move: number): string {
    return this.isDiagonal(move) ? DIAGONALS[move - FIRST_DIAGONAL] : this.grid.topology.sides[move];
  }

  private isDiagonal(move: number): boolean {
    return this.diagonal && move >= FIRST_DIAGONAL;
  }

  private sidesFrom(cell: number): number {
    const { blocked } = this;
    let sides = this.open[cell];
    for (let rest = blocked ? sides : 0; rest; rest &= rest - 1) {
      if (blocked?.has(this.grid.neighbour(cell, firstSide(rest)))) sides ^= rest & -rest;
    }
    return sides;
  }

  /** Whether one can step through side `first` and then side `second`. `sides` are the open sides of `cell`. */
  private goesRound(cell: number, sides: number, first: number, second: number): boolean {
    if (!hasSide(sides, first)) return false;
    const corner = this.grid.neighbour(cell, first);
    return hasSide(this.open[corner], second) && !this.blocked?.has(this.grid.neighbour(corner, second));
  }
}
