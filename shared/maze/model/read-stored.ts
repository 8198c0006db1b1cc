import { badFile } from "../../errors.ts";
import { readStoredForm } from "../../files.ts";
import { keyOf, wholeNumber } from "../../options/kinds.ts";
import { readGivenOptions, readValue } from "../../options/read.ts";
import { quote } from "../../words.ts";
import { mazeOptions } from "../options.ts";
import { withStoredOutline } from "../smooth/stored.ts";
import type { Ceiling } from "./ceiling.ts";
import { oneCell } from "./cell.ts";
import type { MazeData } from "./data.ts";
import type { Ends } from "./ends.ts";
import { type Grid, NO_CELL } from "./grid.ts";
import { firstSide, hasSide } from "./sides.ts";
import {
  readList,
  readStoredCosts,
  readStoredGrid,
  readStoredReveal,
  readStoredRock,
  readStoredRooms,
} from "./stored-extras.ts";
import { topologies } from "./topology/index.ts";

const NEWEST_VERSION = 3;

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
