import { PathText } from "../../drawing/path-text.ts";
import {
  type Layer,
  type Pen,
  type Placement,
  type Point,
  pointOnCircle,
  TURN,
  toHundredths,
} from "../../drawing/picture.ts";

/** The PDF operators that draw a layer in pixels, in whatever colour and line width are set. */
export function pathOperators(placement: Placement, { trace, width }: Layer): Uint8Array {
  const pen = new PdfPen(placement);
  trace(pen);
  pen.operator(width === undefined ? "f" : "S");
  return pen.text.toBytes();
}

class PdfPen implements Pen {
  readonly text = new PathText();
  private readonly placement: Placement;

  constructor(placement: Placement) {
    this.placement = placement;
  }

  moveTo(x: number, y: number): void {
    this.point(x, y);
    this.operator("m");
  }

  lineTo(x: number, y: number): void {
    this.point(x, y);
    this.operator("l");
  }

  /** PDF has no arcs. A Bézier curve over an eighth of a turn strays by 4 millionths of the radius. */
  arc(centre: Point, radius: number, from: number, to: number): void {
    const pieces = Math.ceil((8 * Math.abs(to - from)) / TURN - 1e-9);
    const step = (to - from) / pieces;
    const handle = (4 / 3) * Math.tan(step / 4) * radius;
    for (let piece = 0; piece < pieces; piece++) {
      const [start, end] = [from + piece * step, from + (piece + 1) * step];
      const last = pointOnCircle(centre, radius, end);
      const leaving = pointOnCircle(pointOnCircle(centre, radius, start), handle, start + TURN / 4);
      for (const { x, y } of [leaving, pointOnCircle(last, handle, end - TURN / 4), last]) this.point(x, y);
      this.operator("c");
    }
  }

  close(): void {
    this.operator("h");
  }

  operator(letter: string): void {
    this.text.letter(" ");
    this.text.letter(letter);
    this.text.letter("\n");
  }

  private point(x: number, y: number): void {
    this.text.hundredths(toHundredths(this.placement, x));
    this.text.hundredths(toHundredths(this.placement, y));
  }
}
