export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Receives a path. Each output format has its own. */
export interface Pen {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  /** Goes on from the point at angle `from` to that at `to`. Angles are radians, clockwise from the top. */
  arc(centre: Point, radius: number, from: number, to: number): void;
  close(): void;
}

/** A path in one colour: filled, or with a `width` stroked with round ends and joins. */
export interface Layer {
  name: string;
  color: string;
  /** In pixels. */
  width?: number;
  trace(pen: Pen): void;
  /** Where the path is one mark many times over. A format that can refer to a mark then writes it once. */
  repeats?: Repeats;
}

export interface Repeats {
  /** Traces the mark around the origin. */
  trace(pen: Pen): void;
  places(): Iterable<Point>;
}

/** Layers are traced in units of their own. A point's pixel is `margin + scale × point`. */
export interface Placement {
  scale: number;
  margin: number;
}

export interface Frame extends Placement {
  /** In pixels. */
  width: number;
  height: number;
}

/** A drawing in no format yet. SVG, PNG, PDF and the elements all start from it. */
export interface Drawing extends Frame {
  background: string;
  /** From back to front. */
  layers: Layer[];
}

/** A drawing with its text alternative. An element has none here, since it speaks in its own labels. */
export interface Picture extends Drawing {
  alt: string;
}

/** A coordinate in whole hundredths of a pixel, which also hides the last bits in which engines' sines differ. */
export function toHundredths({ scale, margin }: Placement, coordinate: number): number {
  return Math.floor(100 * margin + 100 * scale * coordinate + 0.500001);
}

export const TURN = 2 * Math.PI;

export function pointOnCircle(centre: Point, radius: number, angle: number): Point {
  return { x: centre.x + radius * Math.sin(angle), y: centre.y - radius * Math.cos(angle) };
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

/** A picture as a canvas gives it: four bytes a pixel, for red, green, blue and alpha, row by row. */
export interface Pixels {
  width: number;
  height: number;
  data: ArrayLike<number>;
}
