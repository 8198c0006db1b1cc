import { Grid } from "../grid.ts";

export const IN = 0;
export const CLOCKWISE = 1;
export const COUNTERCLOCKWISE = 2;
/** The first of a cell's outer sides. The others follow it clockwise. */
export const OUT = 3;

export const MOST_RINGS = 1024;

/**
 * The cells in each ring. The centre has five neighbours, so that its sides fit in a byte. From there
 * the count doubles whenever cells would be more than about 1.6 times as wide as they are deep.
 */
export const RING_LENGTHS = new Int32Array(MOST_RINGS + 1);
RING_LENGTHS.set([1, 5]);
for (let y = 2; y <= MOST_RINGS; y++) RING_LENGTHS[y] = RING_LENGTHS[y - 1] * (RING_LENGTHS[y - 1] < 4 * y ? 2 : 1);

/** How many cells of the next ring lie against one of ring `y`. */
export function fanOut(y: number): number {
  return RING_LENGTHS[y + 1] / RING_LENGTHS[y];
}

/** A row is a ring, and `cols` the length of the outermost. No fixed steps can serve, so neighbours are worked out. */
export class RingGrid extends Grid {
  override rowLength(y: number): number {
    return RING_LENGTHS[y];
  }

  override neighbour(cell: number, side: number): number {
    const { cols } = this;
    const y = this.rowOf(cell);
    const x = cell - y * cols;
    if (side === IN) return (y - 1) * cols + ((x / fanOut(y - 1)) | 0);
    if (side >= OUT) return (y + 1) * cols + x * fanOut(y) + side - OUT;
    return y * cols + ((x + (side === CLOCKWISE ? 1 : RING_LENGTHS[y] - 1)) % RING_LENGTHS[y]);
  }

  override opposite(cell: number, side: number): number {
    if (side === IN) return OUT + ((cell % this.cols) % fanOut(this.rowOf(cell) - 1));
    return side >= OUT ? IN : CLOCKWISE + COUNTERCLOCKWISE - side;
  }
}
