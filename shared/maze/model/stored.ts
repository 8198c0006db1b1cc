import type { Room } from "../building/rooms.ts";
import type { MazeOptions } from "../options.ts";
import type { Cell } from "./cell.ts";
import type { MazeData } from "./data.ts";
import { NO_CELL } from "./grid.ts";
import type { ShapeName } from "./topology/index.ts";

/** What `JSON.stringify(maze)` writes and `parseMaze` reads. */
export interface StoredMaze {
  /** The lowest that has the fields that the maze needs. Those after `cells` are from version 2, and `outline` and `reveal` from 3. */
  version: 1 | 2 | 3;
  shape: ShapeName;
  rows: number;
  cols: number;
  options?: MazeOptions;
  start: Cell | null;
  goals: Cell[];
  sides: string[];
  /** `cells[y][x]` has bit i set when `sides[i]` is open, and is null where there is no cell. */
  cells: (number | null)[][];
  /** Where a side at one edge leads to the opposite edge. */
  wrap?: "x" | "y" | "both";
  rooms?: Room[];
  /** What it costs to enter each cell, laid out as `cells` is. */
  costs?: (number | null)[][];
  /** The cells with a passage under them. The two cells that it joins are open toward the crossing, whose own sides there are shut. */
  crossings?: Cell[];
  /** The places whose cells `sparse` removed. It is left out where `options` have `sparse` and no mask: then all empty places are rock. */
  rock?: Cell[];
  /** A smooth outline, as closed lines of `[x, y]` in cell widths. Outer ones run clockwise, and holes the other way. */
  outline?: [x: number, y: number][][];
  /** The solution paints a picture, and is drawn by filling its cells. */
  reveal?: true;
}

/** A fresh copy of the fields that a `Maze` and its stored form share. */
export function summaryOf({
  grid,
  options,
  start,
  goals,
}: MazeData): Pick<StoredMaze, "shape" | "rows" | "cols" | "options" | "start" | "goals"> {
  return {
    shape: grid.topology.shape,
    rows: grid.rows,
    cols: grid.cols,
    ...(options && { options: structuredClone(options) }),
    start: start === NO_CELL ? null : grid.placeOf(start),
    goals: goals.map((goal) => grid.placeOf(goal)),
  };
}

export function storeMaze(maze: MazeData): StoredMaze {
  const { grid, open, costs, rooms, rock, reveal, options } = maze;
  const { wrap, weave, outline } = grid.topology;
  const cells = grid.tabulate((cell) => open[cell]);
  const placesIn = (flags: Uint8Array): Cell[] =>
    Array.from(
      grid.whole().cellsWhere((place) => flags[place]),
      (place) => grid.placeOf(place),
    );
  const extras = {
    ...(wrap && { wrap }),
    ...(rooms?.length && { rooms: rooms.map((room) => ({ ...room })) }),
    ...(costs && { costs: grid.tabulate((cell) => costs[cell]) }),
    ...(weave && { crossings: placesIn(weave.under) }),
    ...(rock && !isAllRock(options) && { rock: placesIn(rock) }),
    ...(outline && { outline: outline.rings.map((ring) => ring.map(({ x, y }): [number, number] => [x, y])) }),
    ...(reveal && { reveal }),
  };
  const version = outline || reveal ? 3 : Object.keys(extras).length > 0 ? 2 : 1;
  return { version, ...summaryOf(maze), sides: [...grid.topology.sides], cells, ...extras };
}

/** Whether a maze's options tell that `sparse` emptied every place that has no cell. */
export function isAllRock({ sparse, mask, maskText }: MazeOptions = {}): boolean {
  return Boolean(sparse) && (mask ?? maskText) === undefined;
}
