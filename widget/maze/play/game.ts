import type { MazeData } from "../../../shared/maze/data.ts";
import { NO_CELL } from "../../../shared/maze/grid.ts";
import { hasSide } from "../../../shared/maze/sides.ts";
import { type MazeResult, mazeSearchOptions, searchMaze } from "../../../shared/maze/solve.ts";
import { readOptions } from "../../../shared/options/read.ts";

const UNLIMITED_SEARCH = readOptions(mazeSearchOptions);

/** A game that starts on a goal would be over before its first move. */
export function isPlayable({ start, goals }: MazeData): boolean {
  return start !== NO_CELL && goals.length > 0 && !goals.includes(start);
}

/** A walk through a playable maze. */
export class Game {
  readonly maze: MazeData;
  readonly goals: Set<number>;
  /** From the start to the player. It never crosses itself: coming back to it cuts off what came after. */
  readonly trail: number[];
  moves = 0;

  constructor(maze: MazeData) {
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

  /** The side that leads back along the trail, or -1. */
  get sideBack(): number {
    return this.sideTo(this.trail[this.trail.length - 2]);
  }

  sideTo(cell: number): number {
    return this.maze.grid.sideTo(this.cell, cell, this.maze.open[this.cell]);
  }

  openSides(cell: number = this.cell): number[] {
    return [...this.maze.grid.topology.sides.keys()].filter((side) => hasSide(this.maze.open[cell], side));
  }

  /** Only through an open side. */
  move(side: number): void {
    const next = this.maze.grid.neighbour(this.cell, side);
    const seen = this.trail.lastIndexOf(next);
    if (seen < 0) this.trail.push(next);
    else this.trail.length = seen + 1;
    this.moves++;
  }

  restart(): void {
    this.trail.length = 1;
    this.moves = 0;
  }

  /** From the player, or from another cell. A game counts moves, whatever they cost. */
  shortestPath(start: number = this.cell): MazeResult {
    return searchMaze({ ...this.maze, costs: undefined, start }, UNLIMITED_SEARCH);
  }
}
