import { type Pen, type Point, pointOnCircle, TURN } from "../../../drawing/picture.ts";
import type { Grid } from "../../model/grid.ts";
import { CLOCKWISE, IN, OUT, outerEdges, RING_LENGTHS } from "../../model/topology/circle.ts";
import type { ShapeName } from "../../model/topology/index.ts";
import { outerRadius } from "./arcs.ts";
import { HALF_SIDE, HEIGHT, RADIUS } from "./tilings.ts";

/** The corners of a grid's cells as integers, and the edges between them. Directions d and d ^ 1 are opposite. */
export interface Lattice {
  /** Every corner's number is below this. */
  readonly size: number;
  /** A side of the cell at a place, as 8 × the corner that it starts from + its direction. */
  edge(x: number, y: number, side: number): number;
  next(corner: number, direction: number): number;
  point(corner: number): Point;
  /** Goes on from a corner along `count` edges in one direction. */
  trace(pen: Pen, from: number, direction: number, count: number): void;
}

const EAST = 0;
const WEST = 1;
const SOUTH = 2;
const NORTH = 3;
// Triangles have these in place of south.
const SOUTHEAST = 2;
const SOUTHWEST = 4;

const edgeFrom = (corner: number, direction: number): number => 8 * corner + direction;

/** Corners in rows of `pitch`, where a direction always adds the same step. */
abstract class Rows implements Lattice {
  readonly size: number;
  protected readonly pitch: number;
  private readonly steps: Int32Array;

  constructor(rows: number, pitch: number, forward: readonly number[]) {
    this.size = (rows + 1) * pitch;
    this.pitch = pitch;
    this.steps = Int32Array.from(forward.flatMap((step) => [step, -step]));
  }

  abstract edge(x: number, y: number, side: number): number;
  protected abstract pointAt(x: number, y: number): Point;

  next(corner: number, direction: number): number {
    return corner + this.steps[direction];
  }

  point(corner: number): Point {
    const y = (corner / this.pitch) | 0;
    return this.pointAt(corner - y * this.pitch, y);
  }

  trace(pen: Pen, from: number, direction: number, count: number): void {
    const { x, y } = this.point(from + count * this.steps[direction]);
    pen.lineTo(x, y);
  }
}

class Squares extends Rows {
  private readonly sides = [edgeFrom(0, EAST), edgeFrom(1, SOUTH), edgeFrom(this.pitch, EAST), edgeFrom(0, SOUTH)];

  constructor({ rows, cols }: Grid) {
    super(rows, cols + 1, [1, cols + 1]);
  }

  edge(x: number, y: number, side: number): number {
    return 8 * (y * this.pitch + x) + this.sides[side];
  }

  protected pointAt(x: number, y: number): Point {
    return { x, y };
  }
}

/** Hexagons meet as bricks do, but that each row of corners zigzags. */
class Hexagons extends Rows {
  private readonly sides = [
    ...[edgeFrom(1, EAST), edgeFrom(2, SOUTH), edgeFrom(this.pitch + 1, EAST)],
    ...[edgeFrom(this.pitch, EAST), edgeFrom(0, SOUTH), edgeFrom(0, EAST)],
  ];

  constructor({ rows, cols }: Grid) {
    super(rows, 2 * cols + 2, [1, 2 * cols + 2]);
  }

  edge(x: number, y: number, side: number): number {
    return 8 * (y * this.pitch + 2 * x + (y % 2)) + this.sides[side];
  }

  protected pointAt(x: number, y: number): Point {
    return { x: x / 2, y: (1.5 * y + ((x + y) % 2 ? 0 : 0.5)) * RADIUS };
  }

  override trace(pen: Pen, from: number, direction: number, count: number): void {
    for (let edges = 1; edges <= count; edges++) super.trace(pen, from, direction, edges);
  }
}

/** Corners are counted in half sides, so every other number has none. */
class Triangles extends Rows {
  /** Of a cell that points up, and of one that points down. Each lacks a side. */
  private readonly sides = [
    [-1, edgeFrom(1, SOUTHEAST), edgeFrom(this.pitch, EAST), edgeFrom(1, SOUTHWEST)],
    [edgeFrom(0, EAST), edgeFrom(2, SOUTHWEST), -1, edgeFrom(0, SOUTHEAST)],
  ];

  constructor({ rows, cols }: Grid) {
    super(rows, cols + 2, [2, cols + 3, cols + 1]);
  }

  edge(x: number, y: number, side: number): number {
    return 8 * (y * this.pitch + x) + this.sides[(x + y) % 2][side];
  }

  protected pointAt(x: number, y: number): Point {
    return { x: x * HALF_SIDE, y: y * HEIGHT };
  }
}

/** Row y has the corners on the outside of ring y. East is clockwise, and south outward. */
class Rings implements Lattice {
  readonly size: number;
  private readonly pitch: number;
  /** The corners in each row. */
  private readonly lengths: Int32Array;
  private readonly origin: Point;

  constructor({ rows }: Grid) {
    this.lengths = RING_LENGTHS.slice(0, rows).map((cells, y) => cells * outerEdges(y, rows));
    this.pitch = this.lengths[rows - 1];
    this.size = rows * this.pitch;
    this.origin = { x: outerRadius(rows - 1), y: outerRadius(rows - 1) };
  }

  edge(x: number, y: number, side: number): number {
    const { pitch, lengths } = this;
    if (side >= OUT) return edgeFrom(y * pitch + (x * lengths[y]) / RING_LENGTHS[y] + side - OUT, EAST);
    const inner = side === CLOCKWISE ? (x + 1) % RING_LENGTHS[y] : x;
    return edgeFrom((y - 1) * pitch + inner, side === IN ? EAST : SOUTH);
  }

  next(corner: number, direction: number): number {
    const { pitch, lengths } = this;
    const [x, y] = [corner % pitch, (corner / pitch) | 0];
    if (direction <= WEST) return y * pitch + ((x + (direction === EAST ? 1 : lengths[y] - 1)) % lengths[y]);
    const toY = direction === NORTH ? y - 1 : y + 1;
    return toY * pitch + (x * lengths[toY]) / lengths[y];
  }

  point(corner: number): Point {
    return pointOnCircle(this.origin, outerRadius((corner / this.pitch) | 0), this.angle(corner));
  }

  trace(pen: Pen, from: number, direction: number, count: number): void {
    const row = (from / this.pitch) | 0;
    const angle = this.angle(from);
    const edges = direction === EAST || direction === SOUTH ? count : -count;
    if (direction <= WEST) {
      pen.arc(this.origin, outerRadius(row), angle, angle + (TURN * edges) / this.lengths[row]);
      return;
    }
    const { x, y } = pointOnCircle(this.origin, outerRadius(row + edges), angle);
    pen.lineTo(x, y);
  }

  private angle(corner: number): number {
    return (TURN * (corner % this.pitch)) / this.lengths[(corner / this.pitch) | 0];
  }
}

const lattices: Record<ShapeName, new (grid: Grid) => Lattice> = {
  square: Squares,
  hex: Hexagons,
  triangle: Triangles,
  circle: Rings,
};

export function latticeOf(grid: Grid): Lattice {
  return new lattices[grid.topology.shape](grid);
}
