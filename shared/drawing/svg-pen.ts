import { PathText } from "./path-text.ts";
import { type Pen, type Placement, type Point, pointOnCircle, toHundredths } from "./picture.ts";

/** The `d` attribute of the path that `trace` draws. */
export function pathData(placement: Placement, trace: (pen: Pen) => void): string {
  const pen = new SvgPen(placement);
  trace(pen);
  return pen.flush();
}

class SvgPen implements Pen {
  private readonly text = new PathText();
  private data = "";
  private readonly placement: Placement;
  private x = Number.NaN;
  private y = Number.NaN;

  constructor(placement: Placement) {
    this.placement = placement;
  }

  moveTo(x: number, y: number): void {
    if (this.place(x) === this.x && this.place(y) === this.y) return;
    if (this.text.isLong) this.flush();
    this.text.letter("M");
    this.point(x, y);
  }

  lineTo(x: number, y: number): void {
    const { text } = this;
    if (this.place(y) === this.y) {
      text.letter("H");
      this.x = this.place(x);
      text.hundredths(this.x);
    } else if (this.place(x) === this.x) {
      text.letter("V");
      this.y = this.place(y);
      text.hundredths(this.y);
    } else {
      // A step is half as long to write as a place, and a hexagonal maze is nearly all such lines.
      text.letter("l");
      text.hundredths(this.place(x) - this.x);
      text.hundredths(this.place(y) - this.y);
      this.x = this.place(x);
      this.y = this.place(y);
    }
  }

  arc(centre: Point, radius: number, from: number, to: number): void {
    // SVG finds an arc's centre from its ends, which is unsteady near half a turn and impossible at a whole one.
    const pieces = Math.ceil(Math.abs(to - from) / 2.2);
    const size = Math.round(100 * this.placement.scale * radius);
    for (let piece = 1; piece <= pieces; piece++) {
      const { x, y } = pointOnCircle(centre, radius, from + ((to - from) * piece) / pieces);
      this.text.letter("A");
      for (const value of [size, size, 0, 0, to > from ? 100 : 0]) this.text.hundredths(value);
      this.point(x, y);
    }
  }

  close(): void {
    this.text.letter("Z");
    this.x = Number.NaN;
  }

  /** Returns all that has been drawn. */
  flush(): string {
    this.data += new TextDecoder().decode(this.text.take());
    return this.data;
  }

  private point(x: number, y: number): void {
    this.x = this.place(x);
    this.y = this.place(y);
    this.text.hundredths(this.x);
    this.text.hundredths(this.y);
  }

  private place(coordinate: number): number {
    return toHundredths(this.placement, coordinate);
  }
}
