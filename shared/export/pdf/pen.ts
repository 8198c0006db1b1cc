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
import { type Packed, Packer } from "./packer.ts";

/** A path is deflated in pieces, so that the longest never needs a buffer of its own size. */
const OPERATORS_A_PIECE = 5000;

/** Where the operators of a path go. One serves all the paths of a file in turn, and its packer the images too. */
export class PathOutput {
  readonly text = new PathText();
  readonly packer = new Packer();
}

/** The PDF operators that draw a layer in pixels, in whatever colour and line width are set, deflated. */
export function packLayer(output: PathOutput, placement: Placement, { trace, width }: Layer): Packed {
  const pen = new PdfPen(output, placement);
  trace(pen);
  pen.operator(width === undefined ? "f" : "S");
  return pen.finish();
}

/** The operators that draw the form named `mark` at each of some places, deflated. */
export function packRepeats(output: PathOutput, placement: Placement, mark: string, places: Iterable<Point>): Packed {
  const pen = new PdfPen(output, placement);
  for (const place of places) pen.stamp(mark, place);
  return pen.finish();
}

class PdfPen implements Pen {
  private readonly text: PathText;
  private readonly packer: Packer;
  private readonly placement: Placement;
  private operators = 0;
  private x = Number.NaN;
  private y = Number.NaN;

  constructor({ text, packer }: PathOutput, placement: Placement) {
    this.text = text;
    this.packer = packer;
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

  stamp(form: string, { x, y }: Point): void {
    this.text.letters("q 1 0 0 1");
    this.point(x, y);
    this.text.letters(` cm /${form} Do`);
    this.operator("Q");
  }

  finish(): Packed {
    return this.packer.finish(this.text.take());
  }

  operator(letter: string): void {
    this.text.letter(" ");
    this.text.letter(letter);
    this.text.letter("\n");
    if (++this.operators % OPERATORS_A_PIECE === 0) this.packer.add(this.text.take());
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
