import { readValue } from "../../options/read.ts";
import type { Room } from "../building/rooms.ts";
import type { MazeOptions } from "../options.ts";
import { type Cell, type GivenCell, oneCell } from "./cell.ts";
import type { MazeData } from "./data.ts";
import { firstSide } from "./sides.ts";
import { type StoredMaze, storeMaze, summaryOf } from "./stored.ts";
import type { ShapeName } from "./topology/index.ts";

/** The key of a function that gives a maze's data. A private field would be lost behind the proxies of Vue and the like. */
const DATA = Symbol("maze data");

/**
 * Cells, the passages between them, and the ends of the path. Its fields are the caller's own copies: changing them
 * changes nothing that the maze gives later.
 */
export class Maze {
  declare readonly shape: ShapeName;
  declare readonly rows: number;
  declare readonly cols: number;
  /** Null for a file that names none. */
  declare readonly start: Cell | null;
  declare readonly goals: Cell[];
  /** The open rectangles that the option `rooms` made. */
  declare readonly rooms: Room[];
  /** What makes this maze again when passed to `generateMaze`. A maze read from a drawing has none. */
  declare readonly options: MazeOptions | undefined;
  /** @internal */
  declare readonly [DATA]: () => MazeData;

  /** @internal */
  constructor(data: MazeData) {
    Object.assign(this, summaryOf(data), { rooms: structuredClone(data.rooms ?? []) });
    // Writable, or a proxy could not wrap it.
    Object.defineProperty(this, DATA, { value: () => data, writable: true });
  }

  /**
   * Every cell, in reading order.
   *
   * @example
   * [...generateMaze({ rows: 1, cols: 2 }).allCells()]; // [[0, 0], [1, 0]]
   */
  *allCells(): IterableIterator<Cell> {
    const { grid } = this[DATA]();
    for (let cell = 0; cell < grid.size; cell++) if (grid.present[cell]) yield grid.placeOf(cell);
  }

  /**
   * The cells one move away.
   *
   * @example
   * generateMaze({ rows: 1, cols: 3 }).links([1, 0]); // [[2, 0], [0, 0]]
   */
  links(cell: GivenCell): Cell[] {
    const { grid, open } = this[DATA]();
    const from = grid.locate(readValue("cell", oneCell, cell), "cell");
    const links: Cell[] = [];
    for (let rest = open[from]; rest; rest &= rest - 1) links.push(grid.placeOf(grid.neighbour(from, firstSide(rest))));
    return links;
  }

  /**
   * The stored form, which `parseMaze` and every other function that takes a maze reads.
   *
   * @example
   * localStorage.setItem("level", JSON.stringify(generateMaze()));
   */
  toJSON(): StoredMaze {
    return storeMaze(this[DATA]());
  }
}

/** The data of a `Maze` that this copy of the library made. */
export function heldData(maze: unknown): MazeData | undefined {
  return (maze as Partial<Maze> | null | undefined)?.[DATA]?.();
}
