import { breadthFirst, sideBack, UNREACHED } from "../../../shared/maze/model/breadth-first.ts";
import type { MazeData } from "../../../shared/maze/model/data.ts";
import { NO_CELL } from "../../../shared/maze/model/grid.ts";
import { hasSide } from "../../../shared/maze/model/sides.ts";
import { identify } from "../../common/saved-games.ts";
import type { Resumable } from "../../common/session.ts";

/** A game that starts on a goal would be over before its first move. */
export function isPlayable({ start, goals }: MazeData): boolean {
  return start !== NO_CELL && goals.length > 0 && !goals.includes(start);
}

/** The same for mazes with the same walls and ends. */
export function idOf({ grid, open, start, goals }: MazeData): string {
  return identify(grid.topology.shape, [grid.rows, grid.cols, start], goals, open);
}

/** A walk through a playable maze. It counts moves, whatever they cost. */
export class Game implements Resumable {
  readonly id: string;
  readonly maze: MazeData;
  readonly goals: Set<number>;
  /** From the start to the player. It never crosses itself: coming back to it cuts off what came after. */
  trail: number[];
  /** The sides by which the trail goes. */
  path = "";
  moves = 0;
  #toGoal: Int32Array | undefined;

  constructor(maze: MazeData, id: string = idOf(maze)) {
    this.id = id;
    this.maze = maze;
    this.goals = new Set(maze.goals);
    this.trail = [maze.start];
  }

  get cell(): number {
    return this.trail[this.trail.length - 1];
  }

  get isWon(): boolean {
    return this.goals.has(this.cell);
  }

  /** The fewest moves from the start to a goal. */
  get shortest(): number {
    return this.#distances[this.maze.start];
  }

  /** The side that leads back along the trail, or -1. */
  get sideBack(): number {
    return this.sideTo(this.trail[this.trail.length - 2]);
  }

  get #distances(): Int32Array {
    const { grid, open, goals } = this.maze;
    this.#toGoal ??= breadthFirst(grid, open, goals).distances;
    return this.#toGoal;
  }

  sideTo(cell: number): number {
    return this.maze.grid.sideTo(this.cell, cell, this.maze.open[this.cell]);
  }

  openSides(cell: number = this.cell): number[] {
    return [...this.maze.grid.topology.sides.keys()].filter((side) => hasSide(this.maze.open[cell], side));
  }

  /** Whether an open side leads over an edge that wraps. */
  wraps(cell: number, side: number): boolean {
    const { grid } = this.maze;
    return grid.wrapsBetween(cell, grid.neighbour(cell, side));
  }

  /** Only through an open side. */
  move(side: number): void {
    const next = this.maze.grid.neighbour(this.cell, side);
    const seen = this.trail.lastIndexOf(next);
    if (seen < 0) this.trail.push(next);
    else this.trail.length = seen + 1;
    this.path = seen < 0 ? this.path + side : this.path.slice(0, seen);
    this.moves++;
  }

  restart(): void {
    this.trail.length = 1;
    this.path = "";
    this.moves = 0;
  }

  resume(path: string, moves: number): boolean {
    const { grid, open, start } = this.maze;
    const trail = [start];
    for (const digit of path) {
      const cell = trail[trail.length - 1];
      if (!/[0-7]/.test(digit) || !hasSide(open[cell], Number(digit)) || this.goals.has(cell)) return false;
      trail.push(grid.neighbour(cell, Number(digit)));
    }
    [this.trail, this.path, this.moves] = [trail, path, moves];
    return true;
  }

  /** The player's cell, and up to `count` more of a shortest way on. Empty if there is no way. */
  wayOn(count: number): number[] {
    const { grid, open } = this.maze;
    const distances = this.#distances;
    const cells = distances[this.cell] === UNREACHED ? [] : [this.cell];
    for (let cell = this.cell; distances[cell] > 0 && cells.length <= count; cells.push(cell)) {
      cell = grid.neighbour(cell, sideBack(grid, distances, cell, open[cell]));
    }
    return cells;
  }
}
