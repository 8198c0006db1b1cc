import type { Point } from "../../../drawing/picture.ts";
import type { Grid } from "../../model/grid.ts";
import * as hex from "../../model/topology/hex.ts";
import { DOWN, LEFT, RIGHT, UP } from "../../model/topology/square.ts";
import {
  HEX_RADIUS,
  HexCorners,
  SquareCorners,
  TRIANGLE_HALF_SIDE,
  TRIANGLE_HEIGHT,
  TriangleCorners,
} from "./corners.ts";
import type { Tiling } from "./polygons.ts";

const SQUARE: Point[] = [
  { x: -0.5, y: -0.5 },
  { x: 0.5, y: -0.5 },
  { x: 0.5, y: 0.5 },
  { x: -0.5, y: 0.5 },
];

export function squares(grid: Grid): Tiling {
  return {
    width: grid.cols,
    height: grid.rows,
    room: 0.5,
    entrances: [UP, LEFT, RIGHT, DOWN],
    centre: (x, y) => ({ x: x + 0.5, y: y + 0.5 }),
    polygon: () => SQUARE,
    corners: new SquareCorners(grid),
  };
}

const HEXAGON: Point[] = [
  { x: 0, y: -HEX_RADIUS },
  { x: 0.5, y: -HEX_RADIUS / 2 },
  { x: 0.5, y: HEX_RADIUS / 2 },
  { x: 0, y: HEX_RADIUS },
  { x: -0.5, y: HEX_RADIUS / 2 },
  { x: -0.5, y: -HEX_RADIUS / 2 },
];

export function hexagons(grid: Grid): Tiling {
  const { rows, cols } = grid;
  return {
    width: cols + (rows > 1 ? 0.5 : 0),
    height: (1.5 * rows + 0.5) * HEX_RADIUS,
    room: 0.5,
    entrances: [hex.UP_LEFT, hex.UP_RIGHT, hex.LEFT, hex.RIGHT, hex.DOWN_LEFT, hex.DOWN_RIGHT],
    centre: (x, y) => ({ x: x + (y % 2 ? 1 : 0.5), y: (1.5 * y + 1) * HEX_RADIUS }),
    polygon: () => HEXAGON,
    corners: new HexCorners(grid),
  };
}

/** The tip is listed twice, so that the sides keep a square's numbers: the missing one has no length. */
const POINTING_UP: Point[] = [
  { x: 0, y: (-2 * TRIANGLE_HEIGHT) / 3 },
  { x: 0, y: (-2 * TRIANGLE_HEIGHT) / 3 },
  { x: TRIANGLE_HALF_SIDE, y: TRIANGLE_HEIGHT / 3 },
  { x: -TRIANGLE_HALF_SIDE, y: TRIANGLE_HEIGHT / 3 },
];
const POINTING_DOWN: Point[] = POINTING_UP.map(({ x, y }) => ({ x, y: -y })).reverse();

export function triangles(grid: Grid): Tiling {
  const pointsUp = (cell: number): boolean => ((cell % grid.cols) + grid.rowOf(cell)) % 2 === 0;
  return {
    width: (grid.cols + 1) * TRIANGLE_HALF_SIDE,
    height: grid.rows * TRIANGLE_HEIGHT,
    room: TRIANGLE_HEIGHT / 3,
    entrances: [UP, LEFT, RIGHT, DOWN],
    centre: (x, y) => ({ x: (x + 1) * TRIANGLE_HALF_SIDE, y: (y + ((x + y) % 2 ? 1 : 2) / 3) * TRIANGLE_HEIGHT }),
    corners: new TriangleCorners(grid),
    polygon: (cell) => (pointsUp(cell) ? POINTING_UP : POINTING_DOWN),
  };
}
