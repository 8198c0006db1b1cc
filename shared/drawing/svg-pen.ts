import { PathText } from "./path-text.ts";
import { type Pen, type Placement, type Point, pointOnCircle, toHundredths } from "./picture.ts";

const decoder = new TextDecoder();

/** The `d` attribute of the path that `trace` draws. */
export function pathData(placement: Placement, trace: (pen: Pen) => void): string {
  return decoder.decode(pathBytes(placement, trace, new PathText()));
}

/** Like `pathData`, as bytes. They are valid only until the next write to `text`. */
export function pathBytes(placement: Placement, trace: (pen: Pen) => void, text: PathText): Uint8Array {
  trace(new SvgPen(placement, text));
  return text.take();
}

/** Writes relative coordinates. They repeat often in a maze, which halves the compressed size of the file. */
class SvgPen implements Pen {
  private readonly text: PathText;
  private readonly placement: Placement;
  /** Whether a subpath is open. If so, `x` and `y` are its last point, in hundredths of a pixel. */
  private isDown = false;
  private x = 0;
  private y = 0;

  constructor(placement: Placement, text: PathText) {
    this.placement = placement;
    this.text = text;
  }

  moveTo(x: number, y: number): void {
    const toX = this.place(x);
    const toY = this.place(y);
    if (this.isDown && toX === this.x && toY === this.y) return;
    this.text.letter(this.isDown ? "m" : "M");
    this.text.hundredths(this.isDown ? toX - this.x : toX);
    this.text.hundredths(this.isDown ? toY - this.y : toY);
    this.isDown = true;
    this.x = toX;
    this.y = toY;
  }

  lineTo(x: number, y: number): void {
    const { text } = this;
    const across = this.place(x) - this.x;
    const down = this.place(y) - this.y;
    text.letter(down === 0 ? "h" : across === 0 ? "v" : "l");
    if (across !== 0 || down === 0) text.hundredths(across);
    if (down !== 0) text.hundredths(down);
    this.x += across;
    this.y += down;
  }

  arc(centre: Point, radius: number, from: number, to: number): void {
    // SVG derives an arc's centre from its ends. That is imprecise near 180° and impossible at 360°, so split long
    // arcs.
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
    this.isDown = false;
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
