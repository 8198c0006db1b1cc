import { checkCeiling } from "../../../errors.ts";
import type { Numbering, Topology } from "./topology.ts";

export const IN = 0;
export const CLOCKWISE = 1;
const COUNTERCLOCKWISE = 2;
/** The first of a cell's outer sides. The others follow it clockwise. */
export const OUT = 3;

const MOST_RINGS = 1024;

/**
 * The cells in each ring. The centre has five neighbours, so that its sides fit in a byte. From there
 * the count doubles whenever cells would be more than about 1.6 times as wide as they are deep.
 */
export const RING_LENGTHS = new Int32Array(MOST_RINGS + 1);
RING_LENGTHS.set([1, 5]);
for (let y = 2; y <= MOST_RINGS; y++) RING_LENGTHS[y] = RING_LENGTHS[y - 1] * (RING_LENGTHS[y - 1] < 4 * y ? 2 : 1);

/** How many cells of the next ring lie against one of ring `y`. */
function fanOut(y: number): number {
  return RING_LENGTHS[y + 1] / RING_LENGTHS[y];
}

/** The outer edges of a cell in ring `y`: one on the rim, and otherwise one for each outer neighbour. A lone centre keeps five, so that a gap opens only one. */
export function outerEdges(y: number, rows: number): number {
  return y > 0 && y === rows - 1 ? 1 : fanOut(y);
}

/** Each ring is a row, with as many numbers as the outermost has cells. Rings differ in length, so neighbours are computed. */
class RingNumbering implements Numbering {
  readonly pitch: number;

  constructor(pitch: number) {
    this.pitch = pitch;
  }

  rowLength(y: number): number {
    return RING_LENGTHS[y];
  }

  neighbour(cell: number, side: number): number {
    const { pitch } = this;
    const y = (cell / pitch) | 0;
    const x = cell - y * pitch;
    if (side === IN) return (y - 1) * pitch + ((x / fanOut(y - 1)) | 0);
    if (side >= OUT) return (y + 1) * pitch + x * fanOut(y) + side - OUT;
    return y * pitch + ((x + (side === CLOCKWISE ? 1 : RING_LENGTHS[y] - 1)) % RING_LENGTHS[y]);
  }

  opposite(cell: number, side: number): number {
    if (side === IN) return OUT + ((cell % this.pitch) % fanOut(((cell / this.pitch) | 0) - 1));
    return side >= OUT ? IN : CLOCKWISE + COUNTERCLOCKWISE - side;
  }
}

/** y is the ring, 0 the centre, and x runs clockwise from the top. */
export const circle: Topology = {
  shape: "circle",
  sides: ["in", "clockwise", "counterclockwise", "out-1", "out-2", "out-3", "out-4", "out-5"],
  along: CLOCKWISE,
  upward: 1 << IN,
  downward: 0b11111 << OUT,
  isRectangular: false,
  noDiagonals: "with shape circle: it is for square cells",
  spacing: { rowHeight: 1, stagger: 0 },
  dimensions: ["ring"],

  checkSize({ rows }, ceiling) {
    checkCeiling("The number of rings", rows, Math.min(MOST_RINGS, ceiling.side), "for a circle");
    const cells = RING_LENGTHS.subarray(0, rows).reduce((sum, length) => sum + length);
    checkCeiling(`The number of cells in ${rows} rings`, cells, ceiling.cells);
    return { rows, cols: RING_LENGTHS[rows - 1], cells };
  },

  /** The path runs inward. */
  orderEnds: (first, last) => [last, first],

  numbering: ({ cols }) => new RingNumbering(cols),

  layRow(exits, y, rows) {
    const inner = y > 0 ? (1 << IN) | (1 << CLOCKWISE) | (1 << COUNTERCLOCKWISE) : 0;
    exits.fill(inner | (y < rows - 1 ? ((1 << fanOut(y)) - 1) << OUT : 0));
  },

  edges({ rows, cols }, cell) {
    const y = (cell / cols) | 0;
    return (((1 << outerEdges(y, rows)) - 1) << OUT) | (y > 0 ? (1 << OUT) - 1 : 0);
  },

  /** Exact for a goal at the centre. */
  distance: (_x, y, _toX, toY) => Math.abs(y - toY),
  measuresByRows: true,
};
