import type { Movement } from "../movement.ts";

/** Finds a cheapest path between two cells of the same region. */
export interface Router {
  find(start: number, goal: number): SegmentPath;
}

/** A path stored as straight segments, and built backward from the goal. */
export class SegmentPath {
  cost: number;
  /** From the goal back to the start. */
  private readonly corners: number[];
  /** The move that is repeated along the segment that ends at each corner. */
  private readonly moves: number[] = [];

  constructor(goal: number, cost: number) {
    this.corners = [goal];
    this.cost = cost;
  }

  /** Extends the path backward to `cell`, from which repeating `move` leads to the old start. */
  prepend(cell: number, move: number): void {
    const { corners, moves } = this;
    if (moves.length > 0 && moves[moves.length - 1] === move) {
      corners[moves.length] = cell;
    } else {
      corners.push(cell);
      moves.push(move);
    }
  }

  /** The cells where the direction changes, and those on both sides of a wrapping edge. */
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
    for (let segment = moves.length - 1; segment >= 0; segment--) {
      while (cell !== corners[segment]) {
        cell = movement.target(cell, moves[segment]);
        cells.push(cell);
      }
    }
    return cells;
  }
}
