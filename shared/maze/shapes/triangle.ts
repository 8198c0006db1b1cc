import type { Point } from "../../drawing/picture.ts";
import { Grid } from "../grid.ts";
import { Polygons } from "./polygons.ts";
import type { Shape } from "./shape.ts";
import { DOWN, RIGHT, square, UP } from "./square.ts";

/** A side of 1.5 gives a triangle about the area of a square cell. */
const HALF_SIDE = 0.75;
const HEIGHT = HALF_SIDE * Math.sqrt(3);

/** The tip stands twice, for the side that the triangle lacks. */
const POINTING_UP: Point[] = [
  { x: 0, y: (-2 * HEIGHT) / 3 },
  { x: 0, y: (-2 * HEIGHT) / 3 },
  { x: HALF_SIDE, y: HEIGHT / 3 },
  { x: -HALF_SIDE, y: HEIGHT / 3 },
];
const POINTING_DOWN: Point[] = POINTING_UP.map(({ x, y }) => ({ x, y: -y })).reverse();

/** Points up where x + y is even. It is the square grid with every other way up or down taken out. */
export const triangle: Shape = {
  ...square,
  name: "triangle",
  spacing: { rowHeight: 1.732, stagger: 0 },

  grid: (outline) => new Grid(triangle, outline, [-outline.cols, 1, outline.cols, -1]),

  layRow(exits, y, rows) {
    square.layRow(exits, y, rows);
    for (let x = 0; x < exits.length; x++) exits[x] &= ~(1 << ((x + y) % 2 ? DOWN : UP));
  },

  /** Each move crosses one line, and the lines run in three directions. */
  distance: (x, y, toX, toY) =>
    Math.abs(y - toY) +
    Math.abs(((x + y) >> 1) - ((toX + toY) >> 1)) +
    Math.abs(((x - y + 1) >> 1) - ((toX - toY + 1) >> 1)),

  geometry(grid) {
    const pointsUp = (cell: number): boolean => ((cell % grid.cols) + grid.rowOf(cell)) % 2 === 0;
    return new Polygons(grid, {
      width: (grid.cols + 1) * HALF_SIDE,
      height: grid.rows * HEIGHT,
      room: HEIGHT / 3,
      centre: (x, y) => ({ x: (x + 1) * HALF_SIDE, y: (y + ((x + y) % 2 ? 1 : 2) / 3) * HEIGHT }),
      corners: (cell) => (pointsUp(cell) ? POINTING_UP : POINTING_DOWN),
      onward(cell, side) {
        const [x, y] = grid.placeOf(cell);
        if (side === UP || side === DOWN) return grid.cellAt(x + 2, y);
        return grid.cellAt(pointsUp(cell) === (side === RIGHT) ? x + 1 : x - 1, y + 1);
      },
      edges: (cell) => 0b1111 & ~(1 << (pointsUp(cell) ? UP : DOWN)),
    });
  },
};
