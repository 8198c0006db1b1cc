import { type Checked, type Given, type OptionSet, readOptions, readValue } from "../../options/read.ts";
import { limitOptions } from "../../search/options.ts";
import { type Cell, cellList, type GivenCell, onePlace } from "../model/cell.ts";
import { costsKind } from "../model/costs.ts";
import type { MazeData } from "../model/data.ts";
import { dataOf } from "../model/data-of.ts";
import { missingEnds } from "../model/ends.ts";
import { NO_CELL } from "../model/grid.ts";
import type { Maze } from "../model/maze.ts";
import type { StoredMaze } from "../model/stored.ts";
import { DistanceField } from "./distance-field.ts";
import { Movement } from "./movement.ts";
import { type CheckedMoveOptions, moveOptions } from "./options.ts";

export const distanceOptions = {
  start: cellList,
  maxG: limitOptions.maxG,
  ...moveOptions,
} satisfies OptionSet;

const libraryOptions = { ...distanceOptions, costs: costsKind };

export type DistanceOptions = Given<typeof libraryOptions>;

/** The cheapest ways from some starts to every cell within reach. A wall, or a place outside the maze, is never reached. */
export interface Distances {
  /** The cost from the nearest start, or null. */
  get(cell: GivenCell): number | null;
  /** The cells from the nearest start to this one, or null. */
  pathTo(cell: GivenCell): Cell[] | null;
  /** Each cell that was reached, with its cost, nearest first. */
  reached(): IterableIterator<[cell: Cell, cost: number]>;
  toJSON(): { distances: (number | null)[][] };
}

/**
 * Finds the cost of reaching each cell. With `maxG` it visits only the cells within that cost, however large the maze.
 *
 * @example
 * const near = distancesFrom(generateMaze({ seed: 1 }), { start: [3, 3], maxG: 5 });
 * for (const [cell, cost] of near.reached()) console.log(cell, cost);
 */
export function distancesFrom(maze: Maze | StoredMaze, options?: DistanceOptions): Distances {
  return findDistances(dataOf(maze), readOptions(libraryOptions, options));
}

export function findDistances(
  maze: MazeData,
  options: Checked<typeof distanceOptions> & CheckedMoveOptions,
): Distances {
  const { grid } = maze;
  const movement = new Movement(maze, options);
  if (!options.start && maze.start === NO_CELL) throw missingEnds(["start"]);
  const sources = options.start?.map((place) => grid.locate(place, "start")) ?? [maze.start];
  const field = new DistanceField(movement, sources, options.maxG);
  const cellAt = (place: GivenCell): number => grid.cellAt(...readValue("cell", onePlace, place));
  return {
    get: (place) => field.costTo(cellAt(place)),
    pathTo: (place) => field.pathTo(cellAt(place))?.map((cell) => grid.placeOf(cell)) ?? null,
    *reached() {
      for (const [cell, cost] of field.nearestFirst()) yield [grid.placeOf(cell), cost];
    },
    toJSON: () => ({ distances: grid.tabulate((cell) => field.costTo(cell)) }),
  };
}
