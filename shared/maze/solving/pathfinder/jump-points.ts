// Jump point search with precomputed jumps (JPS+), for square cells that all cost the same.
//
// Open ground has many equally cheap paths, so the search follows only the one that makes its "leading" moves first:
// the diagonals, or up and down if there are no diagonals. A leading move may branch into the two moves beside it at
// any cell. Any other move goes straight on until the end of a wall forces a turn. The search jumps straight to such
// cells.
//
//     # # # ^      Moving right from S, the first chance to turn up is at J,
//     S - - J      so J is a jump point, and the cells between are skipped.

import { firstSide, hasSide } from "../../model/sides.ts";
import { DOWN, LEFT, RIGHT, UP } from "../../model/topology/square.ts";
import { FIRST_DIAGONAL } from "../movement.ts";
import { LandmarkSearch, NO_MOVE } from "./landmark-search.ts";
import type { MoveTable } from "./move-table.ts";

const DX = [0, 1, 0, -1, 1, 1, -1, -1];
const DY = [-1, 0, 1, 0, -1, 1, 1, -1];

/** For each move, the moves that it may branch into. */
const BRANCHES_BY_SIDES = [[LEFT, RIGHT], [], [LEFT, RIGHT], []];
const BRANCHES_BY_DIAGONALS = [[], [], [], [], [UP, RIGHT], [RIGHT, DOWN], [DOWN, LEFT], [LEFT, UP]];

export function canJump({ grid, costOf, cutCorners }: MoveTable): boolean {
  return grid.topology.isRectangular && !costOf && !cutCorners;
}

export class JumpPointSearch extends LandmarkSearch {
  /** What each move adds to a cell's number. */
  private readonly steps: Int32Array;
  /** For each move, a bit mask of the moves that it may branch into. Only leading moves have any. */
  private readonly branches: Uint8Array;
  /**
   * At `cell * branches.length + move`: the distance to the next jump point, or minus the distance to the wall if there
   * is none.
   */
  private readonly jumps: Int16Array;
  private goalX = 0;
  private goalY = 0;

  constructor(table: MoveTable) {
    super(table);
    const { size, cols } = table.grid;
    const branches = table.diagonal ? BRANCHES_BY_DIAGONALS : BRANCHES_BY_SIDES;
    this.steps = Int32Array.from(DX, (dx, move) => dx + DY[move] * cols);
    this.branches = Uint8Array.from(branches, (moves) => moves.reduce((set, move) => set | (1 << move), 0));
    this.jumps = new Int16Array(size * branches.length);
    // The jumps of a leading move follow from those of its branches.
    const order = [...branches.keys()].sort((one, other) => branches[one].length - branches[other].length);
    for (const move of order) this.measureJumps(move);
  }

  protected override begin(goal: number): void {
    super.begin(goal);
    [this.goalX, this.goalY] = this.table.grid.placeOf(goal);
  }

  protected override expand(cell: number, arrival: number): void {
    const { table, jumps, branches } = this;
    const y = table.grid.rowOf(cell);
    const toX = this.goalX - (cell - y * table.grid.cols);
    const toY = this.goalY - y;
    for (let rest = table.moves[cell] & this.movesAfter(cell, arrival); rest; rest &= rest - 1) {
      const move = firstSide(rest);
      const jump = jumps[cell * branches.length + move];
      const toGoal = this.movesToGoal(move, toX, toY);
      const count = toGoal > 0 && toGoal <= Math.abs(jump) ? toGoal : jump;
      if (count > 0) this.reach(cell + count * this.steps[move], cell, move, count * table.cost(move, cell));
    }
  }

  private movesAfter(cell: number, arrival: number): number {
    if (arrival === NO_MOVE) return 0xff;
    return (1 << arrival) | (this.branches[arrival] || this.forcedTurns(cell, arrival));
  }

  /**
   * How many times to repeat a move to reach the goal or, for a leading move, its row or column. 0 or less means never.
   */
  private movesToGoal(move: number, toX: number, toY: number): number {
    const across = DX[move] * toX;
    const down = DY[move] * toY;
    if (move >= FIRST_DIAGONAL) return Math.min(across, down);
    return this.branches[move] || (DX[move] === 0 ? toX : toY) === 0 ? across + down : 0;
  }

  /** The turns at `cell` that a wall blocked one cell earlier, each with the diagonal ahead of it, as a bit mask. */
  private forcedTurns(cell: number, move: number): number {
    const right = (move + 1) & 3;
    const left = (move + 3) & 3;
    return (
      (this.isForced(cell, move, right) ? (1 << right) | (1 << (FIRST_DIAGONAL + move)) : 0) |
      (this.isForced(cell, move, left) ? (1 << left) | (1 << (FIRST_DIAGONAL + left)) : 0)
    );
  }

  private isForced(cell: number, move: number, turn: number): boolean {
    const { moves } = this.table;
    const before = cell - this.steps[move];
    return (
      hasSide(moves[cell], turn) && !(hasSide(moves[before], turn) && hasSide(moves[before + this.steps[turn]], move))
    );
  }

  /** Fills `jumps` for one move. Cells are visited against its direction, so the next cell's jump is always known. */
  private measureJumps(move: number): void {
    const { jumps, branches } = this;
    const { moves } = this.table;
    const step = this.steps[move];
    for (let i = 0; i < moves.length; i++) {
      const cell = step < 0 ? i : moves.length - 1 - i;
      if (!hasSide(moves[cell], move)) continue;
      const onward = jumps[(cell + step) * branches.length + move];
      jumps[cell * branches.length + move] = this.isJumpPoint(cell + step, move) ? 1 : onward + (onward > 0 ? 1 : -1);
    }
  }

  private isJumpPoint(cell: number, arrival: number): boolean {
    const { jumps, branches } = this;
    if (!branches[arrival]) return this.forcedTurns(cell, arrival) !== 0;
    for (let rest = branches[arrival]; rest; rest &= rest - 1) {
      if (jumps[cell * branches.length + firstSide(rest)] > 0) return true;
    }
    return false;
  }
}
