import { type Pen, type Point, pointOnCircle, TURN } from "../../../drawing/picture.ts";
import type { Grid } from "../../model/grid.ts";
import { CLOCKWISE, IN, OUT, outerEdges, RING_LENGTHS } from "../../model/topology/circle.ts";

/** From the centre to a corner, in a hexagon that is 1 wide. */
export const HEX_RADIUS = 1 / Math.sqrt(3);

/** A side of 1.5 gives a triangle about the area of a square cell. */
export const TRIANGLE_HALF_SIDE = 0.75;
export const TRIANGLE_HEIGHT = TRIANGLE_HALF_SIDE * Math.sqrt(3);

/** Of ring `y` in a circle. The centre is a little wider than the rings, which are 1 deep. */
export const outerRadius = (y: number): number => y + 0.65;

/**
 * The graph that walls run along: the corners of a grid's cells, numbered, and the edges between them. An edge leaves a corner
 * in a direction from 0 to 5, and directions d and d ^ 1 are opposite.
 */
export interface CornerGraph {
  /** Every corner's number is below this. */
  readonly size: number;
  /** The edge along one side of the cell at x,y, packed as 8 × its first corner + its direction. */
  edge(x: number, y: number, side: number): number;
  next(corner: number, direction: number): number;
  point(corner: number): Point;
  /** Continues the pen's path, which is at `from`, along `count` edges in one direction. */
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

/** Corners numbered in rows of `pitch`, so that each direction always adds the same step to the number. */
abstract class CornerRows implements CornerGraph {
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

export class SquareCorners extends CornerRows {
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

/**
 * Hexagons have the corners of a brick wall, with each row of them bent into a zigzag:
 *
 *   0───1───2          1
 *   │       │    →   0   2
 *   3───4───5        3   5
 *                      4
 */
export class HexCorners extends CornerRows {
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
    return { x: x / 2, y: (1.5 * y + ((x + y) % 2 ? 0 : 0.5)) * HEX_RADIUS };
  }

  override trace(pen: Pen, from: number, direction: number, count: number): void {
    for (let edges = 1; edges <= count; edges++) super.trace(pen, from, direction, edges);
  }
}

/** Corners are counted in half sides along a row, so every other number is unused. */
export class TriangleCorners extends CornerRows {
  /** The edges of a cell that points up, and of one that points down. -1 is the side that it lacks. */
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
    return { x: x * TRIANGLE_HALF_SIDE, y: y * TRIANGLE_HEIGHT };
  }
}

/** Row y has the corners on the outside of ring y. East is clockwise, and south outward. */
export class RingCorners implements CornerGraph {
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
