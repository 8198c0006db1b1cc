export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Receives a path. Each output format has its own. */
export interface Pen {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  /** Continues the path along a circle, from angle `from` to angle `to`. Angles are radians, clockwise from the top. */
  arc(centre: Point, radius: number, from: number, to: number): void;
  close(): void;
}

/** A path in one colour. It is stroked with round caps and joins if it has a `width`, and filled otherwise. */
export interface Layer {
  name: string;
  color: string;
  /** In pixels. */
  width?: number;
  trace(pen: Pen): void;
  /** Set if the path is many copies of one shape, so that a format can define the shape once and refer to it. */
  repeats?: Repeats;
}

export interface Repeats {
  /** Traces one copy, centred on the origin. */
  trace(pen: Pen): void;
  places(): Iterable<Point>;
}

/** Maps the coordinates of layers to pixels: `margin + scale × coordinate`. */
export interface Placement {
  scale: number;
  margin: number;
}

export interface Frame extends Placement {
  /** In pixels. */
  width: number;
  height: number;
}

/** A drawing, independent of format. SVG, PNG, PDF and the elements are all rendered from it. */
export interface Drawing extends Frame {
  background: string;
  /** From back to front. */
  layers: Layer[];
}

/** A drawing with alt text, for export. The elements use a plain `Drawing`, and label it themselves. */
export interface Picture extends Drawing {
  alt: string;
}

/**
 * Converts a coordinate to whole hundredths of a pixel. Rounding also hides the differences between engines'
 * `Math.sin`.
 */
export function toHundredths({ scale, margin }: Placement, coordinate: number): number {
  return Math.floor(100 * margin + 100 * scale * coordinate + 0.500001);
}

export function distance(one: Point, other: Point): number {
  // Unlike Math.hypot, Math.sqrt is the same in every engine.
  return Math.sqrt((other.x - one.x) * (other.x - one.x) + (other.y - one.y) * (other.y - one.y));
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

export const TURN = 2 * Math.PI;

export function pointOnCircle(centre: Point, radius: number, angle: number): Point {
  return { x: centre.x + radius * Math.sin(angle), y: centre.y - radius * Math.cos(angle) };
}

/** Where a horizontal line crosses a polygon's edges, from left to right. */
export function crossingsAt(corners: readonly Point[], y: number): number[] {
  const crossings: number[] = [];
  let from = corners[corners.length - 1];
  for (const to of corners) {
    if (from.y > y !== to.y > y) crossings.push(from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y));
    from = to;
  }
  return crossings.sort((a, b) => a - b);
}

export function traceBox(pen: Pen, x: number, y: number, width: number, height: number): void {
  pen.moveTo(x, y);
  pen.lineTo(x + width, y);
  pen.lineTo(x + width, y + height);
  pen.lineTo(x, y + height);
  pen.close();
}

export function traceDisc(pen: Pen, centre: Point, radius: number): void {
  pen.moveTo(centre.x, centre.y - radius);
  pen.arc(centre, radius, 0, TURN);
  pen.close();
}

export function traceStar(pen: Pen, centre: Point, radius: number): void {
  pen.moveTo(centre.x, centre.y - radius);
  for (let corner = 1; corner < 10; corner++) {
    const { x, y } = pointOnCircle(centre, corner % 2 ? radius * 0.48 : radius, (corner * TURN) / 10);
    pen.lineTo(x, y);
  }
  pen.close();
}

/** A bitmap like a canvas's `ImageData`: red, green, blue and alpha bytes for each pixel, row by row. */
export interface Pixels {
  width: number;
  height: number;
  data: ArrayLike<number>;
}
