import type { Point } from "../../drawing/picture.ts";
import { Grid, NO_CELL } from "../grid.ts";
import { hasSide } from "../sides.ts";
import { Polygons } from "./polygons.ts";
import type { Shape } from "./shape.ts";

export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;

const CORNERS: Point[] = [
  { x: -0.5, y: -0.5 },
  { x: 0.5, y: -0.5 },
  { x: 0.5, y: 0.5 },
  { x: -0.5, y: 0.5 },
];

export const square: Shape = {
  name: "square",
  sides: ["up", "right", "down", "left"],
  along: RIGHT,
  upward: 1 << UP,
  downward: 1 << DOWN,
  entrances: [UP, LEFT, RIGHT, DOWN],

  grid: (outline) => new Grid(square, outline, [-outline.cols, 1, outline.cols, -1]),

  layRow(exits, y, rows) {
    exits.fill((1 << LEFT) | (1 << RIGHT) | (y > 0 ? 1 << UP : 0) | (y < rows - 1 ? 1 << DOWN : 0));
    exits[0] &= ~(1 << LEFT);
    exits[exits.length - 1] &= ~(1 << RIGHT);
  },

  distance: (x, y, toX, toY) => Math.abs(x - toX) + Math.abs(y - toY),

  geometry: (grid) =>
    new Polygons(grid, {
      width: grid.cols,
      height: grid.rows,
      room: 0.5,
      centre: (x, y) => ({ x: x + 0.5, y: y + 0.5 }),
      corners: () => CORNERS,
      onward(cell, side) {
        // Upper and lower walls go on to the right, and the others down.
        const along = RIGHT + (side & 1);
        return hasSide(grid.exits[cell], along) ? grid.neighbour(cell, along) : NO_CELL;
      },
      edges: () => 0b1111,
    }),
};
