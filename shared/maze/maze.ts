import { InputError } from "../input-error.ts";
import { readValue } from "../options/read.ts";
import { quote } from "../words.ts";
import { type Cell, type GivenCell, oneCell } from "./cell.ts";
import { type Grid, NO_CELL } from "./grid.ts";
import type { MazeOptions } from "./options.ts";
import type { ShapeName } from "./shapes/index.ts";
import { firstSide } from "./sides.ts";

export const STORED_VERSION = 1;

/** What `JSON.stringify(maze)` writes and `parseMaze` reads. */
export interface StoredMaze {
  version: typeof STORED_VERSION;
  shape: ShapeName;
  rows: number;
  cols: number;
  options?: MazeOptions;
  start: Cell | null;
  goals: Cell[];
  sides: string[];
  /** `cells[y][x]` has bit i set when `sides[i]` is open, and is null where there is no cell. */
  cells: (number | null)[][];
}

export interface Ends {
  start: Cell | null;
  goals: Cell[];
}

/** Cells, the passages between them, and the ends of the way. Nothing changes a maze once it is made. */
export class Maze {
  readonly shape: ShapeName;
  readonly rows: number;
  readonly cols: number;
  /** Null for a file that names none. */
  readonly start: Cell | null;
  readonly goals: Cell[];
  /** What makes this maze again when passed to `generateMaze`. A maze read from a drawing has none. */
  readonly options: MazeOptions | undefined;
  /** @internal */
  declare readonly grid: Grid;
  /** @internal For each cell of the grid, its open sides. */
  readonly open: Uint8Array;

  /** @internal */
  constructor(grid: Grid, open: Uint8Array, { start, goals }: Ends, options?: MazeOptions) {
    this.shape = grid.shape.name as ShapeName;
    this.rows = grid.rows;
    this.cols = grid.cols;
    this.start = start;
    this.goals = goals;
    this.options = options;
    // Hidden, since its functions would clutter a log and make `structuredClone` throw. Writable, or a proxy could not wrap it.
    Object.defineProperty(this, "grid", { value: grid, writable: true });
    this.open = open;
  }

  /** Every cell, in reading order. */
  *allCells(): IterableIterator<Cell> {
    const { grid } = this;
    for (let cell = 0; cell < grid.size; cell++) if (grid.present[cell]) yield grid.placeOf(cell);
  }

  /** The cells one move away. */
  links(cell: GivenCell): Cell[] {
    const { grid } = this;
    const from = locate(grid, readValue("cell", oneCell, cell), "cell");
    const links: Cell[] = [];
    for (let rest = this.open[from]; rest; rest &= rest - 1)
      links.push(grid.placeOf(grid.neighbour(from, firstSide(rest))));
    return links;
  }

  toJSON(): StoredMaze {
    const { shape, rows, cols, options, start, goals, grid, open } = this;
    const cells = Array.from({ length: rows }, (_, y) => {
      const row = new Array<number | null>(cols);
      for (let x = 0, cell = grid.rowStart(y); x < cols; x++, cell++) row[x] = grid.present[cell] ? open[cell] : null;
      return row;
    });
    const sides = [...grid.shape.sides];
    return { version: STORED_VERSION, shape, rows, cols, ...(options && { options }), start, goals, sides, cells };
  }
}

/** The number of the cell at a place that the user gave as `name`. */
export function locate(grid: Grid, [x, y]: GivenCell, name: string): number {
  const cell = grid.cellAt(x, y);
  if (cell !== NO_CELL) return cell;
  const lastX = grid.rowLength(Math.min(y, grid.rows - 1)) - 1;
  throw new InputError(
    x > lastX || y >= grid.rows
      ? `${name} ${x},${y} is outside the maze: x runs from 0 to ${lastX} and y from 0 to ${grid.rows - 1}.`
      : `${name} ${x},${y} is a wall or is masked out: it must be a cell of the maze, such as ${grid.placeOf(grid.present.indexOf(1))}.`,
  );
}

/** Refuses what is not a maze. It goes by form, since a page may hold two copies of the class. */
export function checkMaze(maze: unknown): asserts maze is Maze {
  if (!(maze as Maze | undefined)?.grid?.exits) {
    throw new InputError(`maze must come from generateMaze or parseMaze, and ${quote(maze)} does not.`);
  }
}
