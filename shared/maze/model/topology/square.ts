import { checkSize } from "../ceiling.ts";
import { FixedSteps, type Topology } from "./topology.ts";

export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;

/** Where each side leads on paper. */
export const DX = [0, 1, 0, -1];
export const DY = [-1, 0, 1, 0];

export const VERTICAL = (1 << UP) | (1 << DOWN);
export const HORIZONTAL = (1 << LEFT) | (1 << RIGHT);

export const square: Topology = {
  shape: "square",
  sides: ["up", "right", "down", "left"],
  along: RIGHT,
  upward: 1 << UP,
  downward: 1 << DOWN,
  isRectangular: true,
  spacing: { rowHeight: 1, stagger: 0 },
  dimensions: ["row", "column"],
  checkSize,
  orderEnds: (first, last) => [first, last],

  numbering: ({ cols }) => new FixedSteps(cols, [-cols, 1, cols, -1]),

  layRow(exits, y, rows) {
    exits.fill((1 << LEFT) | (1 << RIGHT) | (y > 0 ? 1 << UP : 0) | (y < rows - 1 ? 1 << DOWN : 0));
    exits[0] &= ~(1 << LEFT);
    exits[exits.length - 1] &= ~(1 << RIGHT);
  },

  edges: () => 0b1111,

  distance: (x, y, toX, toY) => Math.abs(x - toX) + Math.abs(y - toY),
  measuresByRows: false,
};
