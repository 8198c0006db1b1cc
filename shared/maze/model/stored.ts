import { badFile } from "../../errors.ts";
import { readStoredForm } from "../../files.ts";
import { keyOf, wholeNumber } from "../../options/kinds.ts";
import { readGivenOptions, readValue } from "../../options/read.ts";
import { quote } from "../../words.ts";
import type { Room } from "../building/rooms.ts";
import { type MazeOptions, mazeOptions } from "../options.ts";
import { withStoredOutline } from "../smooth/stored.ts";
import type { Ceiling } from "./ceiling.ts";
import { type Cell, oneCell } from "./cell.ts";
import type { MazeData } from "./data.ts";
import type { Ends } from "./ends.ts";
import { type Grid, NO_CELL } from "./grid.ts";
import { firstSide, hasSide } from "./sides.ts";
import {
  isAllRock,
  readList,
  readStoredCosts,
  readStoredGrid,
  readStoredReveal,
  readStoredRock,
  readStoredRooms,
} from "./stored-extras.ts";
import { type ShapeName, topologies } from "./topology/index.ts";

const NEWEST_VERSION = 3;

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
    ...(outline && { outline: outline.map((ring) => ring.map(({ x, y }): [number, number] => [x, y])) }),
    ...(reveal && { reveal }),
  };
  const version = outline || reveal ? 3 : Object.keys(extras).length > 0 ? 2 : 1;
  return { version, ...summaryOf(maze), sides: [...grid.topology.sides], cells, ...extras };
}

/** Reads the stored form of any version, and refuses one that contradicts itself. */
export function readStoredMaze(stored: unknown, ceiling: Ceiling): MazeData {
  return readStoredForm(stored, "maze", NEWEST_VERSION, (fields) => {
    const topology = topologies[readValue("shape", keyOf(topologies), fields.shape)];
    const rows = readValue("rows", wholeNumber(1), fields.rows);
    const cols = readValue("cols", wholeNumber(1), fields.cols);
    const rim = topology.checkSize({ rows, cols }, ceiling).cols;
    if (cols !== rim) throw badFile(`cols must be ${rim}, the cells in the outermost ring, not ${cols}.`);
    if (readList("sides", fields.sides).map(quote).join() !== topology.sides.map(quote).join()) {
      throw badFile(`sides must be ${topology.sides.join(", ")}, not ${quote(fields.sides)}.`);
    }
    const cells = readList("cells", fields.cells, rows).map((row, y) => readList(`cells[${y}]`, row, cols));
    const mask = new Uint8Array(rows * cols).map((_, i) => (cells[Math.floor(i / cols)][i % cols] === null ? 0 : 1));
    const extras = fields.version === 1 ? {} : fields;
    const plain = readStoredGrid(topology, { rows, cols }, mask, cells, extras);
    const grid = fields.version === 3 ? withStoredOutline(plain, fields.outline) : plain;
    if (grid.cellCount === 0) throw badFile("cells must hold at least one cell, and all are null.");
    const options = fields.options === undefined ? undefined : readGivenOptions(mazeOptions, fields.options);
    const open = readPassages(grid, cells);
    const rooms = readStoredRooms(grid, open, extras.rooms);
    const rock = readStoredRock(grid, extras.rock, options);
    const reveal = fields.version === 3 && readStoredReveal(grid, fields.reveal);
    return {
      grid,
      open,
      rooms,
      rock,
      reveal,
      costs: readStoredCosts(grid, extras.costs),
      ...readEnds(grid, fields),
      options,
    };
  });
}

function readPassages(grid: Grid, cells: unknown[][]): Uint8Array {
  const { sides } = grid.topology;
  const open = new Uint8Array(grid.size);
  const refuse = (cell: number, fault: string): never => {
    const [x, y] = grid.placeOf(cell);
    throw badFile(`cells[${y}][${x}] is ${quote(cells[y][x])}, which ${fault}.`);
  };
  cells.forEach((row, y) => {
    row.forEach((value, x) => {
      if (value === null) return;
      const cell = grid.rowStart(y) + x;
      if (!grid.present[cell]) refuse(cell, "must be null, as there is no cell there");
      if (typeof value !== "number" || value !== (value & ((1 << sides.length) - 1))) {
        refuse(cell, `is not null or a whole number from 0 to ${(1 << sides.length) - 1}`);
      }
      open[cell] = value as number;
    });
  });
  for (let cell = 0; cell < grid.size; cell++) {
    for (let rest = open[cell]; rest; rest &= rest - 1) {
      const side = firstSide(rest);
      if (!hasSide(grid.exits[cell], side)) refuse(cell, `opens ${sides[side]}, where there is no cell`);
      if (!hasSide(open[grid.neighbour(cell, side)], grid.opposite(cell, side))) {
        refuse(cell, `opens ${sides[side]}, but the cell there does not open back`);
      }
    }
  }
  return open;
}

function readEnds(grid: Grid, fields: Record<string, unknown>): Ends {
  const locate = (name: string, place: unknown): number => grid.locate(readValue(name, oneCell, place), name);
  const start = fields.start === null ? NO_CELL : locate("start", fields.start);
  return { start, goals: readList("goals", fields.goals).map((goal) => locate("goals", goal)) };
}
