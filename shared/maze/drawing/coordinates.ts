import { type Pen, type Point, pointOnCircle } from "../../drawing/picture.ts";
import { type PixelPoint, pixelPointOf, tracePolylines } from "../../drawing/polylines.ts";
import { checkCeiling } from "../../errors.ts";
import { jsonPieces, LazyList } from "../../json-pieces.ts";
import { type Checked, type Given, type OptionSet, readOptions } from "../../options/read.ts";
import type { Cell } from "../model/cell.ts";
import type { MazeData } from "../model/data.ts";
import { dataOf } from "../model/data-of.ts";
import type { Maze } from "../model/maze.ts";
import type { StoredMaze } from "../model/stored.ts";
import { toDrawable } from "./drawable.ts";
import { frameOf } from "./layers.ts";
import { pictureOptions } from "./options.ts";
import { traceWalls } from "./walls.ts";

export const geometryOptions = { cellSize: pictureOptions.cellSize } satisfies OptionSet;

export type GeometryOptions = Given<typeof geometryOptions>;

/** Where things are in a maze's SVG, in its pixels. */
export interface MazeGeometry {
  width: number;
  height: number;
  /** In reading order. The corners run clockwise. */
  cells: { cell: Cell; center: PixelPoint; corners: PixelPoint[] }[];
  /** Each is a line through its points. */
  walls: PixelPoint[][];
}

/** A cell takes most of a kilobyte as arrays of points. */
const MOST_CELLS = 1024 * 1024;

/**
 * The coordinates of the cells and walls, for drawing a maze of any shape yourself.
 *
 * @example
 * const { walls } = toGeometry(generateMaze({ shape: "hex" }), { cellSize: 32 });
 * for (const wall of walls) console.log(wall.join(" to "));
 */
export function toGeometry(maze: Maze | StoredMaze, options?: GeometryOptions): MazeGeometry {
  return findCoordinates(dataOf(maze), readOptions(geometryOptions, options));
}

type Options = Checked<typeof geometryOptions> & { mostCells?: number };

export function findCoordinates(maze: MazeData, options: Options): MazeGeometry {
  const { width, height, cells, traceLines } = lazyGeometry(maze, options);
  const walls: PixelPoint[][] = [];
  traceLines((line) => walls.push(line));
  return { width, height, cells: [...cells], walls };
}

export function streamCoordinates(maze: MazeData, options: Options): Iterable<string> {
  const { width, height, cells, traceLines } = lazyGeometry(maze, options);
  function* walls(): Generator<string> {
    const texts: string[] = [];
    traceLines((line) => texts.push(JSON.stringify(line)));
    yield* texts;
  }
  return jsonPieces({ width, height, cells: LazyList.of(cells, (cell) => cell), walls: new LazyList(walls()) });
}

/** The geometry with its long lists still to be made, so that they can be streamed. */
interface LazyGeometry extends Pick<MazeGeometry, "width" | "height"> {
  cells: Iterable<MazeGeometry["cells"][number]>;
  traceLines(onWall: (line: PixelPoint[]) => void): void;
}

function lazyGeometry(maze: MazeData, { cellSize, mostCells = MOST_CELLS }: Options): LazyGeometry {
  checkCeiling("The number of cells", maze.grid.cellCount, mostCells, "for geometry");
  const { grid, open, geometry, gaps } = toDrawable(maze);
  const frame = frameOf(geometry, cellSize);
  function* cells(): LazyGeometry["cells"] {
    for (let cell = 0; cell < grid.size; cell++) {
      if (!grid.present[cell]) continue;
      let corners: PixelPoint[] = [];
      tracePolylines(
        frame,
        (pen) => geometry.traceRun(pen, cell, cell),
        (line) => {
          corners = line;
        },
      );
      yield { cell: grid.placeOf(cell), center: pixelPointOf(frame, geometry.centre(cell)), corners };
    }
  }
  return {
    width: frame.width,
    height: frame.height,
    cells: cells(),
    traceLines(onWall) {
      const trace = (pen: Pen): void =>
        traceWalls(geometry.traceWalls ? pen : splitAtCorners(pen), grid, geometry, open, gaps);
      tracePolylines(frame, trace, onWall);
    },
  };
}

/** A pen that starts a new line at every bend, so that each wall is one segment or one arc. */
function splitAtCorners(pen: Pen): Pen {
  let at: Point = { x: 0, y: 0 };
  return {
    moveTo(x, y) {
      at = { x, y };
    },
    lineTo(x, y) {
      pen.moveTo(at.x, at.y);
      pen.lineTo(x, y);
      at = { x, y };
    },
    arc(centre, radius, from, to) {
      pen.moveTo(at.x, at.y);
      pen.arc(centre, radius, from, to);
      at = pointOnCircle(centre, radius, to);
    },
    close: () => pen.close(),
  };
}
