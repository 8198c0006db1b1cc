import { InputError } from "../../input-error.ts";
import { keyOf, wholeNumber } from "../../options/kinds.ts";
import { readGivenOptions, readValue } from "../../options/read.ts";
import { readStoredForm } from "../../stored.ts";
import { quote } from "../../words.ts";
import { type Ceiling, checkSize } from "../ceiling.ts";
import { oneCell } from "../cell.ts";
import { checkEnds } from "../ends.ts";
import type { Grid } from "../grid.ts";
import { type Ends, Maze, STORED_VERSION } from "../maze.ts";
import { mazeOptions } from "../options.ts";
import { shapes } from "../shapes/index.ts";
import { firstSide, hasSide } from "../sides.ts";

/** Reads the stored form, and refuses one that contradicts itself. */
export function readStoredMaze(stored: unknown, ceiling: Ceiling): Maze {
  return readStoredForm(stored, "maze", STORED_VERSION, (fields) => {
    const shape = shapes[readValue("shape", keyOf(shapes), fields.shape)];
    const rows = readValue("rows", wholeNumber(1), fields.rows);
    const cols = readValue("cols", wholeNumber(1), fields.cols);
    const rim = (shape.rings?.(rows, ceiling) ?? checkSize({ rows, cols }, ceiling)).cols;
    if (cols !== rim) throw new InputError(`cols must be ${rim}, the cells in the outermost ring, not ${cols}.`);
    if (readList("sides", fields.sides).map(quote).join() !== shape.sides.map(quote).join()) {
      throw new InputError(`sides must be ${shape.sides.join(", ")}, not ${quote(fields.sides)}.`);
    }
    const cells = readList("cells", fields.cells, rows).map((row, y) => readList(`cells[${y}]`, row, cols));
    const mask = new Uint8Array(rows * cols).map((_, i) => (cells[Math.floor(i / cols)][i % cols] === null ? 0 : 1));
    const grid = shape.grid({ rows, cols, mask });
    if (grid.cellCount === 0) throw new InputError("cells must hold at least one cell, and all are null.");
    const options = fields.options === undefined ? undefined : readGivenOptions(mazeOptions, fields.options);
    return new Maze(grid, readPassages(grid, cells), readEnds(grid, fields), options);
  });
}

function readList(name: string, value: unknown, length?: number): unknown[] {
  if (!Array.isArray(value)) throw new InputError(`${name} must be a list, not ${quote(value)}.`);
  if (length !== undefined && value.length !== length) {
    throw new InputError(`${name} must have ${length} entries, as rows and cols say, and has ${value.length}.`);
  }
  return Array.from(value);
}

function readPassages(grid: Grid, cells: unknown[][]): Uint8Array {
  const { sides } = grid.shape;
  const open = new Uint8Array(grid.size);
  const refuse = (cell: number, fault: string): never => {
    const [x, y] = grid.placeOf(cell);
    throw new InputError(`cells[${y}][${x}] is ${quote(cells[y][x])}, which ${fault}.`);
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
  const start = fields.start === null ? undefined : readValue("start", oneCell, fields.start);
  const goals = readList("goals", fields.goals).map((goal) => readValue("each of goals", oneCell, goal));
  checkEnds(grid, { start, goal: goals });
  return { start: start ?? null, goals };
}
