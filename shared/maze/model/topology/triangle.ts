import { DOWN, square, UP } from "./square.ts";
import type { Topology } from "./topology.ts";

/** Points up where x + y is even. It is the square grid with every other passage up or down taken out. */
export const triangle: Topology = {
  ...square,
  shape: "triangle",
  isRectangular: false,
  noDiagonals: "with shape triangle: it is for square cells",
  spacing: { rowHeight: 1.732, stagger: 0 },

  layRow(exits, y, rows) {
    square.layRow(exits, y, rows);
    for (let x = 0; x < exits.length; x++) exits[x] &= ~(1 << ((x + y) % 2 ? DOWN : UP));
  },

  edges: ({ cols }, cell) => 0b1111 & ~(1 << (((cell % cols) + ((cell / cols) | 0)) % 2 ? DOWN : UP)),

  /** Each move crosses one line, and the lines run in three directions. */
  distance: (x, y, toX, toY) =>
    Math.abs(y - toY) +
    Math.abs(((x + y) >> 1) - ((toX + toY) >> 1)) +
    Math.abs(((x - y + 1) >> 1) - ((toX - toY + 1) >> 1)),
};
