import { between, crossingsAt, distance, type Point } from "../../drawing/picture.ts";

/** In cells: how far a smooth outline stays from the centre of each cell, and from the line between two neighbours. */
export const CLEARANCE = 0.3;

/** In cells: the most between the points at which distances to the curve are measured. */
const SAMPLE_STEP = 0.1;

/** Indexes a closed list, which starts again after its last item. */
export function at<Item>(items: readonly Item[], index: number): Item {
  return items[index % items.length];
}

/** Positive for a polygon that runs clockwise on paper. */
export function signedArea(points: readonly Point[]): number {
  return points.reduce((sum, { x, y }, i) => sum + (x * at(points, i + 1).y - at(points, i + 1).x * y) / 2, 0);
}

export function encloses(points: readonly Point[], { x, y }: Point): boolean {
  return crossingsAt(points, y).filter((crossing) => crossing < x).length % 2 === 1;
}

/** One closed line of an outline, with the maze on its right. A position on it is the length from its first point, and may run into a second lap. */
export class Ring {
  readonly points: readonly Point[];
  readonly length: number;
  readonly isHole: boolean;
  /** The position of each point, for two laps. */
  readonly positions: number[] = [0];

  constructor(points: readonly Point[]) {
    this.points = points;
    this.isHole = signedArea(points) < 0;
    for (let i = 0; i < 2 * points.length; i++)
      this.positions.push(this.positions[i] + distance(at(points, i), at(points, i + 1)));
    this.length = this.positions[points.length];
  }

  pointAt(position: number): Point {
    const { points, positions } = this;
    const i = this.segmentAt(position);
    const share = (position - positions[i]) / (positions[i + 1] - positions[i] || 1);
    return between(at(points, i), at(points, i + 1), share);
  }

  slice(from: number, to: number): Point[] {
    const points = [this.pointAt(from)];
    for (let i = this.segmentAt(from) + 1; this.positions[i] < to; i++) points.push(at(this.points, i));
    return [...points, this.pointAt(to)];
  }

  private segmentAt(position: number): number {
    let [low, high] = [0, this.positions.length - 2];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.positions[middle] <= position) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}

/** A smooth outline: its rings, and how points lie toward them. */
export class Curve {
  readonly rings: Ring[];
  /** Points along the rings, by the unit square that they lie in. */
  private readonly samples = new Map<number, Point[]>();
  private row = { y: Number.NaN, crossings: [] as number[] };

  constructor(rings: readonly (readonly Point[])[]) {
    this.rings = rings.map((points) => new Ring(points));
    for (const ring of this.rings) {
      for (let position = 0; position < ring.length; position += SAMPLE_STEP) {
        const point = ring.pointAt(position);
        const key = squareKey(Math.floor(point.x), Math.floor(point.y));
        if (!this.samples.get(key)?.push(point)) this.samples.set(key, [point]);
      }
    }
  }

  /** Quickest when points are asked for row by row. */
  contains({ x, y }: Point): boolean {
    if (y !== this.row.y) this.row = { y, crossings: this.rings.flatMap(({ points }) => crossingsAt(points, y)) };
    return this.row.crossings.filter((crossing) => crossing < x).length % 2 === 1;
  }

  /** From a point to the curve, or `most` if that is less. */
  distanceTo(point: Point, most: number): number {
    let least = most;
    for (let y = Math.floor(point.y - most); y <= point.y + most; y++) {
      for (let x = Math.floor(point.x - most); x <= point.x + most; x++) {
        for (const sample of this.samples.get(squareKey(x, y)) ?? []) least = Math.min(least, distance(point, sample));
      }
    }
    return least;
  }

  /** Whether the curve keeps `radius` away from the line between two points that are about a cell apart. */
  isClearOf(from: Point, to: Point, radius: number): boolean {
    return [0, 0.25, 0.5, 0.75, 1].every((share) => this.distanceTo(between(from, to, share), radius) === radius);
  }
}

function squareKey(x: number, y: number): number {
  return 16384 * y + x;
}
