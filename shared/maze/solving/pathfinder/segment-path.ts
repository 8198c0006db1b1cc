import type { Movement } from "../movement.ts";

/** Finds a cheapest route between two cells of one region. */
export interface Router {
  route(start: number, goal: number): Route;
}

/** A path as straight legs, which is put together from its end. */
export class Route {
  cost: number;
  /** From the goal back to the start. */
  private readonly corners: number[];
  /** The move that is repeated on the leg to each corner. */
  private readonly moves: number[] = [];

  constructor(goal: number, cost: number) {
    this.corners = [goal];
    this.cost = cost;
  }

  /** Makes the route begin earlier, at a cell from which one move, repeated, leads to where it began. */
  prepend(cell: number, move: number): void {
    const { corners, moves } = this;
    if (moves.length > 0 && moves[moves.length - 1] === move) {
      corners[moves.length] = cell;
    } else {
      corners.push(cell);
      moves.push(move);
    }
  }

  /** Where the move changes, and on both sides of an edge that wraps. */
  waypoints(movement: Movement): number[] {
    const { grid } = movement;
    if (!grid.topology.wrap) return this.corners.toReversed();
    const corners = new Set(this.corners);
    return this.cells(movement).filter(
      (cell, i, cells) =>
        corners.has(cell) || grid.wrapsBetween(cells[i - 1], cell) || grid.wrapsBetween(cell, cells[i + 1]),
    );
  }

  cells(movement: Movement): number[] {
    const { corners, moves } = this;
    let cell = corners[moves.length];
    const cells = [cell];
    for (let leg = moves.length - 1; leg >= 0; leg--) {
      while (cell !== corners[leg]) {
        cell = movement.target(cell, moves[leg]);
        cells.push(cell);
      }
    }
    return cells;
  }
}
