import { Zlib } from "fflate";
import { concat } from "../../arrays.ts";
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

/** A path is deflated in chunks, so that its whole text is never in memory. */
const OPERATORS_PER_CHUNK = 5000;

/** The deflated PDF operators that draw a layer, in pixels. They set no colour or line width. */
export function deflateLayer(placement: Placement, { trace, width }: Layer): Uint8Array {
  const pen = new PdfPen(placement);
  trace(pen);
  pen.operator(width === undefined ? "f" : "S");
  return pen.finish();
}

/** The deflated operators that draw the form named `marker` at each of `places`. */
export function deflateRepeats(placement: Placement, marker: string, places: Iterable<Point>): Uint8Array {
  const pen = new PdfPen(placement);
  for (const place of places) pen.drawForm(marker, place);
  return pen.finish();
}

class PdfPen implements Pen {
  private readonly text = new PathText();
  private readonly deflated: Uint8Array[] = [];
  // fflate's default hash table takes 2 MB, and a book deflates hundreds of paths.
  private readonly zlib = new Zlib({ level: 4, mem: 2 }, (chunk) => this.deflated.push(chunk));
  private readonly placement: Placement;
  private operators = 0;
  private x = Number.NaN;
  private y = Number.NaN;

  constructor(placement: Placement) {
    this.placement = placement;
  }

  moveTo(x: number, y: number): void {
    if (this.place(x) === this.x && this.place(y) === this.y) return;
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
    this.x = Number.NaN;
  }

  drawForm(form: string, { x, y }: Point): void {
    this.text.letters("q 1 0 0 1");
    this.point(x, y);
    this.text.letters(` cm /${form} Do`);
    this.operator("Q");
  }

  finish(): Uint8Array {
    this.zlib.push(this.text.take(), true);
    return concat(this.deflated);
  }

  operator(letter: string): void {
    this.text.letter(" ");
    this.text.letter(letter);
    this.text.letter("\n");
    if (++this.operators % OPERATORS_PER_CHUNK === 0) this.zlib.push(this.text.take());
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
