import { conflict } from "../../../errors.ts";
import { describeSize, type Size } from "../../../options/size.ts";
import { DOWN, LEFT, RIGHT, square, UP } from "./square.ts";
import { FixedSteps, type Topology, type Wrap } from "./topology.ts";

/** Square cells of one size on a cylinder or a torus. */
export function wrapped(size: Size, wrap: Wrap, isWoven: boolean): Topology {
  // With fewer cells round it, two sides could lead to one cell.
  const least = isWoven ? 5 : 3;
  const { rows, cols } = size;
  const [isAcross, isDown] = [wrap !== "y", wrap !== "x"];
  if ((isAcross && cols < least) || (isDown && rows < least)) {
    throw conflict(
      "wrap",
      wrap,
      `at ${describeSize(size)}: it needs at least ${least} cells the way that it wraps${isWoven ? ", for its crossings" : ""}`,
    );
  }
  const seams = new Uint8Array(rows * cols);
  for (let y = 0; isAcross && y < rows; y++) {
    seams[y * cols] |= 1 << LEFT;
    seams[y * cols + cols - 1] |= 1 << RIGHT;
  }
  for (let x = 0; isDown && x < cols; x++) {
    seams[x] |= 1 << UP;
    seams[(rows - 1) * cols + x] |= 1 << DOWN;
  }
  const apart = (cells: number, round: number | false): number => (round ? Math.min(cells, round - cells) : cells);
  return {
    ...square,
    isRectangular: false,
    wrap,
    seams,
    numbering: () => new WrappedSteps(size, seams),
    layRow(exits, y) {
      square.layRow(exits, y, rows);
      for (let x = 0; x < cols; x++) exits[x] |= seams[y * cols + x];
    },
    distance: (x, y, toX, toY) => apart(Math.abs(x - toX), isAcross && cols) + apart(Math.abs(y - toY), isDown && rows),
  };
}

class WrappedSteps extends FixedSteps {
  private readonly seams: Uint8Array;
  /** For each side, what to add to a step that leaves the grid to bring it in at the opposite edge. */
  private readonly corrections: Int32Array;

  constructor({ rows, cols }: Size, seams: Uint8Array) {
    super(cols, [-cols, 1, cols, -1]);
    this.seams = seams;
    this.corrections = Int32Array.of(rows * cols, -cols, -rows * cols, cols);
  }

  override neighbour(cell: number, side: number): number {
    return super.neighbour(cell, side) + ((this.seams[cell] >> side) & 1) * this.corrections[side];
  }
}
