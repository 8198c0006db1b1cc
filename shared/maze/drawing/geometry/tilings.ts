import type { Point } from "../../../drawing/picture.ts";
import { type Grid, NO_CELL } from "../../model/grid.ts";
import { hasSide } from "../../model/sides.ts";
import * as hex from "../../model/topology/hex.ts";
import { DOWN, LEFT, RIGHT, UP } from "../../model/topology/square.ts";
import type { Tiling } from "./polygons.ts";

const SQUARE: Point[] = [
  { x: -0.5, y: -0.5 },
  { x: 0.5, y: -0.5 },
  { x: 0.5, y: 0.5 },
  { x: -0.5, y: 0.5 },
];

export function squares(grid: Grid): Tiling {
  const { seams } = grid.topology;
  return {
    width: grid.cols,
    height: grid.rows,
    room: 0.5,
    entrances: [UP, LEFT, RIGHT, DOWN],
    centre: (x, y) => ({ x: x + 0.5, y: y + 0.5 }),
    corners: () => SQUARE,
    onward(cell, side) {
      // Upper and lower walls go on to the right, and the others down.
      const along = RIGHT + (side & 1);
      return hasSide(grid.exits[cell] & ~(seams?.[cell] ?? 0), along) ? grid.neighbour(cell, along) : NO_CELL;
    },
  };
}

/** From the centre to a corner, in a hexagon that is 1 wide. */
export const RADIUS = 1 / Math.sqrt(3);

const HEXAGON: Point[] = [
  { x: 0, y: -RADIUS },
  { x: 0.5, y: -RADIUS / 2 },
  { x: 0.5, y: RADIUS / 2 },
  { x: 0, y: RADIUS },
  { x: -0.5, y: RADIUS / 2 },
  { x: -0.5, y: -RADIUS / 2 },
];

export function hexagons({ rows, cols }: Grid): Tiling {
  return {
    width: cols + (rows > 1 ? 0.5 : 0),
    height: (1.5 * rows + 0.5) * RADIUS,
    room: 0.5,
    entrances: [hex.UP_LEFT, hex.UP_RIGHT, hex.LEFT, hex.RIGHT, hex.DOWN_LEFT, hex.DOWN_RIGHT],
    centre: (x, y) => ({ x: x + (y % 2 ? 1 : 0.5), y: (1.5 * y + 1) * RADIUS }),
    corners: () => HEXAGON,
    onward: () => NO_CELL,
  };
}

/** A side of 1.5 gives a triangle about the area of a square cell. */
export const HALF_SIDE = 0.75;
export const HEIGHT = HALF_SIDE * Math.sqrt(3);

/** The tip stands twice, for the side that the triangle lacks. */
const POINTING_UP: Point[] = [
  { x: 0, y: (-2 * HEIGHT) / 3 },
  { x: 0, y: (-2 * HEIGHT) / 3 },
  { x: HALF_SIDE, y: HEIGHT / 3 },
  { x: -HALF_SIDE, y: HEIGHT / 3 },
];
const POINTING_DOWN: Point[] = POINTING_UP.map(({ x, y }) => ({ x, y: -y })).reverse();

export function triangles(grid: Grid): Tiling {
  const pointsUp = (cell: number): boolean => ((cell % grid.cols) + grid.rowOf(cell)) % 2 === 0;
  return {
    width: (grid.cols + 1) * HALF_SIDE,
    height: grid.rows * HEIGHT,
    room: HEIGHT / 3,
    entrances: [UP, LEFT, RIGHT, DOWN],
    centre: (x, y) => ({ x: (x + 1) * HALF_SIDE, y: (y + ((x + y) % 2 ? 1 : 2) / 3) * HEIGHT }),
    corners: (cell) => (pointsUp(cell) ? POINTING_UP : POINTING_DOWN),
    onward(cell, side) {
      const [x, y] = grid.placeOf(cell);
      if (side === UP || side === DOWN) return grid.cellAt(x + 2, y);
      return grid.cellAt(pointsUp(cell) === (side === RIGHT) ? x + 1 : x - 1, y + 1);
    },
  };
}
