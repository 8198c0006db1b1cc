import type { Geometry } from "../../shared/maze/drawing/geometry/geometry.ts";
import { geometryOf } from "../../shared/maze/drawing/geometry/index.ts";
import { breadthFirst, UNREACHED } from "../../shared/maze/model/breadth-first.ts";
import type { GivenCell } from "../../shared/maze/model/cell.ts";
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
  readonly geometry: Geometry;
  readonly goals: Set<number>;
  /** The cells from the start to the player. Stepping onto an earlier one cuts off the rest, so it has no loops. */
  readonly trail: number[];
  /** Every cell that the player has been on since the start. Restart and a resumed game replace the set. */
  visited: Set<number>;
  /** For each cell, the sides that the player may leave by: those that are open, and lead to no blocked cell. */
  open: Uint8Array;
  /** The side that was taken out of each cell of the trail but the last. */
  readonly #sides: number[] = [];
  readonly #onTrail: Set<number>;
  #blockedPlaces: readonly GivenCell[] | undefined;
  #blocked = new Set<number>();
  #toGoal: Int32Array | undefined;

  constructor(host: Host<CommonLabels>, maze: MazeData, id: string = mazeId(maze)) {
    super(host, id);
    this.maze = maze;
    this.geometry = geometryOf(maze.grid);
    this.goals = new Set(maze.goals);
    this.open = maze.open;
    this.trail = [maze.start];
    this.#onTrail = new Set(this.trail);
    this.visited = new Set(this.trail);
  }

  get cell(): number {
    return this.trail[this.trail.length - 1];
  }

  get path(): string {
    return this.#sides.join("");
  }

  get isWon(): boolean {
    return this.goals.has(this.cell);
  }

  /** The fewest moves from the start to a goal, or UNREACHED. */
  get shortest(): number {
    const next = this.#nextToGoal(this.maze.start);
    return next === undefined ? UNREACHED : this.#distances[next] + 1;
  }

  /** The side that leads back along the trail, or -1. */
  get sideBack(): number {
    return this.sideTo(this.trail[this.trail.length - 2]);
  }

  get #distances(): Int32Array {
    const { grid, goals } = this.maze;
    this.#toGoal ??= breadthFirst(
      grid,
      this.open,
      goals.filter((goal) => !this.#blocked.has(goal)),
    ).distances;
    return this.#toGoal;
  }

  /** Keeps the player out of these places, in place of any earlier ones. A trail that enters one is cut off before it. */
  block(places: readonly GivenCell[] | undefined): void {
    if (places === this.#blockedPlaces) return;
    const { grid, open } = this.maze;
    this.#blocked = new Set(places?.map((place) => grid.locatePlace(place, "blocked")));
    this.#blockedPlaces = places;
    this.#toGoal = undefined;
    this.open = open.slice();
    for (const cell of this.#blocked) {
      for (const side of this.openSides(cell, open))
        this.open[grid.neighbour(cell, side)] &= ~(1 << grid.opposite(cell, side));
    }
    this.#leaveBlocked();
  }

  sideTo(cell: number): number {
    return this.maze.grid.sideTo(this.cell, cell, this.maze.open[this.cell]);
  }

  openSides(cell: number = this.cell, open: Uint8Array = this.open): number[] {
    return [...this.maze.grid.topology.sides.keys()].filter((side) => hasSide(open[cell], side));
  }

  /** Whether an open side leads over an edge that wraps. */
  wraps(cell: number, side: number): boolean {
    const { grid } = this.maze;
    return grid.wrapsBetween(cell, grid.neighbour(cell, side));
  }

  /** The side must be open. */
  move(side: number): void {
    this.#step(side);
    this.visited.add(this.cell);
    this.moves++;
    this.updateTimer();
  }

  override restart(): void {
    this.#backTo(this.maze.start);
    this.visited = new Set(this.trail);
    super.restart();
  }

  protected replayPath(path: string): boolean {
    const { grid, open, start } = this.maze;
    let cell = start;
    for (const digit of path) {
      if (!/[0-7]/.test(digit) || !hasSide(open[cell], Number(digit)) || this.goals.has(cell)) return false;
      cell = grid.neighbour(cell, Number(digit));
    }
    for (const digit of path) this.#step(Number(digit));
    this.#leaveBlocked();
    this.visited = new Set(this.trail);
    return true;
  }

  /** The player's cell and up to `count` more along a shortest path to a goal. Empty if there is no path. */
  pathToGoal(count: number): number[] {
    const cells = [this.cell];
    for (let cell = this.cell; !this.goals.has(cell) && cells.length <= count; cells.push(cell)) {
      const next = this.#nextToGoal(cell);
      if (next === undefined) return [];
      cell = next;
    }
    return cells;
  }

  /** The neighbour nearest to a goal. A blocked start has no distance of its own, but may be left. */
  #nextToGoal(cell: number): number | undefined {
    const distances = this.#distances;
    return this.openSides(cell)
      .map((side) => this.maze.grid.neighbour(cell, side))
      .filter((next) => distances[next] !== UNREACHED)
      .sort((one, other) => distances[one] - distances[other])[0];
  }

  #step(side: number): void {
    const next = this.maze.grid.neighbour(this.cell, side);
    if (this.#onTrail.has(next)) this.#backTo(next);
    else {
      this.trail.push(next);
      this.#onTrail.add(next);
      this.#sides.push(side);
    }
  }

  #backTo(cell: number): void {
    while (this.cell !== cell) {
      this.#onTrail.delete(this.trail.pop() as number);
      this.#sides.pop();
    }
  }

  #leaveBlocked(): void {
    const first = this.trail.findIndex((cell, i) => i > 0 && this.#blocked.has(cell));
    if (first > 0) this.#backTo(this.trail[first - 1]);
  }
}
