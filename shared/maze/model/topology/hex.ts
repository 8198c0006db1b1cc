import { square } from "./square.ts";
import { FixedSteps, type Topology } from "./topology.ts";

export const UP_RIGHT = 0;
export const RIGHT = 1;
export const DOWN_RIGHT = 2;
export const DOWN_LEFT = 3;
export const LEFT = 4;
export const UP_LEFT = 5;
const UPWARD = (1 << UP_LEFT) | (1 << UP_RIGHT);
const DOWNWARD = (1 << DOWN_LEFT) | (1 << DOWN_RIGHT);

/** Hexagons with a corner at the top. Odd rows sit half a cell to the right. */
export const hex: Topology = {
  ...square,
  shape: "hex",
  sides: ["up-right", "right", "down-right", "down-left", "left", "up-left"],
  along: RIGHT,
  upward: UPWARD,
  downward: DOWNWARD,
  isRectangular: false,
  noDiagonals: "with shape hex: it is for square cells",
  spacing: { rowHeight: 0.866, stagger: 0.5 },

  // Leaving one number unused after every second row makes the steps to the neighbours the same in odd and even rows.
  numbering: ({ cols }) => new FixedSteps(cols, [-cols, 1, cols + 1, cols, -1, -cols - 1], cols + 0.5),

  layRow(exits, y, rows) {
    exits.fill((1 << LEFT) | (1 << RIGHT) | (y > 0 ? UPWARD : 0) | (y < rows - 1 ? DOWNWARD : 0));
    exits[0] &= ~(y % 2 ? 1 << LEFT : (1 << LEFT) | (1 << UP_LEFT) | (1 << DOWN_LEFT));
    exits[exits.length - 1] &= ~(y % 2 ? (1 << RIGHT) | (1 << UP_RIGHT) | (1 << DOWN_RIGHT) : 1 << RIGHT);
  },

  edges: () => 0b111111,

  distance(x, y, toX, toY) {
    // In axial coordinates, whose columns slant down to the right.
    const across = x - (y >> 1) - (toX - (toY >> 1));
    const down = y - toY;
    return Math.max(Math.abs(across), Math.abs(down), Math.abs(across + down));
  },
};
