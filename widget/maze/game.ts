import { breadthFirst, sideBack, UNREACHED } from "../../shared/maze/model/breadth-first.ts";
import type { MazeData } from "../../shared/maze/model/data.ts";
import { NO_CELL } from "../../shared/maze/model/grid.ts";
import { hasSide } from "../../shared/maze/model/sides.ts";
import { Game } from "../common/game.ts";
import type { Host } from "../common/host.ts";
import type { CommonLabels } from "../common/labels.ts";
import { gameId } from "../common/saved-games.ts";

/** A game that starts on a goal would be over before its first move. */
export function isPlayable({ start, goals }: MazeData): boolean {
  return start !== NO_CELL && goals.length > 0 && !goals.includes(start);
}

/** The same for mazes with the same walls and ends. */
export function mazeId({ grid, open, start, goals }: MazeData): string {
  return gameId(grid.topology.shape, [grid.rows, grid.cols, start], goals, open);
}

/** The state of a game in a maze. It counts moves and ignores their costs. A digit of `path` is a side. */
export class MazeGame extends Game {
  readonly maze: MazeData;
  readonly goals: Set<number>;
  /** The cells from the start to the player. Stepping onto an earlier one cuts off the rest, so it has no loops. */
  trail: number[];
  /** Every cell that the player has been on since the start. Restart and a resumed game replace the set. */
  visited: Set<number>;
  #toGoal: Int32Array | undefined;

  constructor(host: Host<CommonLabels>, maze: MazeData, id: string = mazeId(maze)) {
    super(host, id);
    this.maze = maze;
    this.goals = new Set(maze.goals);
    this.trail = [maze.start];
    this.visited = new Set(this.trail);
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

  /** The side must be open. */
  move(side: number): void {
    const next = this.maze.grid.neighbour(this.cell, side);
    const seen = this.trail.lastIndexOf(next);
    if (seen < 0) this.trail.push(next);
    else this.trail.length = seen + 1;
    this.path = seen < 0 ? this.path + side : this.path.slice(0, seen);
    this.visited.add(next);
    this.moves++;
    this.updateTimer();
  }

  override restart(): void {
    this.trail.length = 1;
    this.visited = new Set(this.trail);
    super.restart();
  }

  protected replayPath(path: string): boolean {
    const { grid, open, start } = this.maze;
    const trail = [start];
    for (const digit of path) {
      const cell = trail[trail.length - 1];
      if (!/[0-7]/.test(digit) || !hasSide(open[cell], Number(digit)) || this.goals.has(cell)) return false;
      trail.push(grid.neighbour(cell, Number(digit)));
    }
    this.trail = trail;
    this.visited = new Set(trail);
    this.path = path;
    return true;
  }

  /** The player's cell and up to `count` more along a shortest path to a goal. Empty if there is no path. */
  pathToGoal(count: number): number[] {
    const { grid, open } = this.maze;
    const distances = this.#distances;
    const cells = distances[this.cell] === UNREACHED ? [] : [this.cell];
    for (let cell = this.cell; distances[cell] > 0 && cells.length <= count; cells.push(cell)) {
      cell = grid.neighbour(cell, sideBack(grid, distances, cell, open[cell]));
    }
    return cells;
  }
}
