import type { Point } from "../../drawing/picture.ts";
import { Grid, NO_CELL } from "../grid.ts";
import { Polygons } from "./polygons.ts";
import type { Shape } from "./shape.ts";

const UP_RIGHT = 0;
const RIGHT = 1;
const DOWN_RIGHT = 2;
const DOWN_LEFT = 3;
const LEFT = 4;
const UP_LEFT = 5;
const UPWARD = (1 << UP_LEFT) | (1 << UP_RIGHT);
const DOWNWARD = (1 << DOWN_LEFT) | (1 << DOWN_RIGHT);

/** From the centre to a corner, in a cell that is 1 wide. */
const RADIUS = 1 / Math.sqrt(3);

const CORNERS: Point[] = [
  { x: 0, y: -RADIUS },
  { x: 0.5, y: -RADIUS / 2 },
  { x: 0.5, y: RADIUS / 2 },
  { x: 0, y: RADIUS },
  { x: -0.5, y: RADIUS / 2 },
  { x: -0.5, y: -RADIUS / 2 },
];

/** Points up. Odd rows sit half a cell to the right. */
export const hex: Shape = {
  name: "hex",
  sides: ["up-right", "right", "down-right", "down-left", "left", "up-left"],
  along: RIGHT,
  upward: UPWARD,
  downward: DOWNWARD,
  entrances: [UP_LEFT, UP_RIGHT, LEFT, RIGHT, DOWN_LEFT, DOWN_RIGHT],
  spacing: { rowHeight: 0.866, stagger: 0.5 },

  grid(outline) {
    const { cols } = outline;
    // With one spare number to every two rows, odd and even rows take the same steps.
    return new Grid(hex, outline, [-cols, 1, cols + 1, cols, -1, -cols - 1], cols + 0.5);
  },

  layRow(exits, y, rows) {
    exits.fill((1 << LEFT) | (1 << RIGHT) | (y > 0 ? UPWARD : 0) | (y < rows - 1 ? DOWNWARD : 0));
    exits[0] &= ~(y % 2 ? 1 << LEFT : (1 << LEFT) | (1 << UP_LEFT) | (1 << DOWN_LEFT));
    exits[exits.length - 1] &= ~(y % 2 ? (1 << RIGHT) | (1 << UP_RIGHT) | (1 << DOWN_RIGHT) : 1 << RIGHT);
  },

  distance(x, y, toX, toY) {
    // Counted along the columns that slant down to the right.
    const across = x - (y >> 1) - (toX - (toY >> 1));
    const down = y - toY;
    return Math.max(Math.abs(across), Math.abs(down), Math.abs(across + down));
  },

  geometry: (grid) =>
    new Polygons(grid, {
      width: grid.cols + (grid.rows > 1 ? 0.5 : 0),
      height: (1.5 * grid.rows + 0.5) * RADIUS,
      room: 0.5,
      centre: (x, y) => ({ x: x + (y % 2 ? 1 : 0.5), y: (1.5 * y + 1) * RADIUS }),
      corners: () => CORNERS,
      onward: () => NO_CELL,
      edges: () => 0b111111,
    }),
};
