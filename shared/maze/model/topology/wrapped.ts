import { conflict } from "../../../errors.ts";
import { describeSize, type Size } from "../../../options/size.ts";
import { DOWN, LEFT, RIGHT, square, UP } from "./square.ts";
import { FixedSteps, type Topology, type Wrap } from "./topology.ts";

/** A grid of square cells whose opposite edges join: one pair for a cylinder, both for a torus. It fits only this `size`. */
export function wrapped(size: Size, wrap: Wrap, isWoven: boolean): Topology {
  // With fewer cells in the direction that wraps, two sides of a cell could lead to the same neighbour.
  const least = isWoven ? 5 : 3;
  const { rows, cols } = size;
  const [wrapsX, wrapsY] = [wrap !== "y", wrap !== "x"];
  if ((wrapsX && cols < least) || (wrapsY && rows < least)) {
    throw conflict(
      "wrap",
      wrap,
      `at ${describeSize(size)}: it needs at least ${least} cells the way that it wraps${isWoven ? ", for its crossings" : ""}`,
    );
  }
  const seams = new Uint8Array(rows * cols);
  for (let y = 0; wrapsX && y < rows; y++) {
    seams[y * cols] |= 1 << LEFT;
    seams[y * cols + cols - 1] |= 1 << RIGHT;
  }
  for (let x = 0; wrapsY && x < cols; x++) {
    seams[x] |= 1 << UP;
    seams[(rows - 1) * cols + x] |= 1 << DOWN;
  }
  const shorterWay = (gap: number, circumference: number | false): number =>
    circumference ? Math.min(gap, circumference - gap) : gap;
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
    distance: (x, y, toX, toY) =>
      shorterWay(Math.abs(x - toX), wrapsX && cols) + shorterWay(Math.abs(y - toY), wrapsY && rows),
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
