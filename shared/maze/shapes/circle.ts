import { checkCeiling } from "../../options/ceiling.ts";
import { Arcs } from "./arcs.ts";
import { CLOCKWISE, COUNTERCLOCKWISE, fanOut, IN, MOST_RINGS, OUT, RING_LENGTHS, RingGrid } from "./rings.ts";
import type { Shape } from "./shape.ts";

/** y is the ring, 0 the centre, and x runs clockwise from the top. */
export const circle: Shape = {
  name: "circle",
  sides: ["in", "clockwise", "counterclockwise", "out-1", "out-2", "out-3", "out-4", "out-5"],
  along: CLOCKWISE,
  upward: 1 << IN,
  downward: 0b11111 << OUT,
  entrances: [OUT, OUT + 2],

  rings(rows, ceiling) {
    checkCeiling("The number of rings", rows, Math.min(MOST_RINGS, ceiling.side), "for a circle");
    const cells = RING_LENGTHS.subarray(0, rows).reduce((sum, length) => sum + length);
    checkCeiling(`The number of cells in ${rows} rings`, cells, ceiling.cells);
    return { rows, cols: RING_LENGTHS[rows - 1], cells };
  },

  grid: (outline) => new RingGrid(circle, outline, []),

  layRow(exits, y, rows) {
    const inner = y > 0 ? (1 << IN) | (1 << CLOCKWISE) | (1 << COUNTERCLOCKWISE) : 0;
    exits.fill(inner | (y < rows - 1 ? ((1 << fanOut(y)) - 1) << OUT : 0));
  },

  /** Exact for a goal at the centre. */
  distance: (_x, y, _toX, toY) => Math.abs(y - toY),

  geometry: (grid) => new Arcs(grid),
};
