import { crossingsAt, type Point } from "../../drawing/picture.ts";

/** A fill is anti-aliased by sampling this many scanlines in each row of pixels. */
const SCANLINES = 5;

/** How much of each pixel one layer's ink covers, from 0 to 255. */
export class Coverage {
  private readonly ink: Uint8ClampedArray;
  private readonly width: number;
  private readonly height: number;
  /** For each row, the first pixel with ink and the one after the last. */
  private readonly starts: Int32Array;
  private readonly ends: Int32Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.ink = new Uint8ClampedArray(width * height);
    this.starts = new Int32Array(height).fill(width);
    this.ends = new Int32Array(height);
  }

  /** A line with round ends. Where lines overlap, the higher coverage wins, so that their edges stay smooth. */
  stroke(from: Point, to: Point, lineWidth: number): void {
    const { ink, width } = this;
    const reach = lineWidth / 2 + 0.5;
    const strongest = Math.min(1, lineWidth);
    const [runX, runY] = [to.x - from.x, to.y - from.y];
    const lengthSquared = runX * runX + runY * runY || 1;
    const xAt = (y: number): number => from.x + runX * clamp01((y - from.y) / (runY || 1e-9));

    const bottom = Math.min(this.height, Math.max(from.y, to.y) + reach - 0.5);
    for (let y = Math.max(0, Math.floor(Math.min(from.y, to.y) - reach + 0.5)); y < bottom; y++) {
      const [above, below] = [xAt(y + 0.5 - reach), xAt(y + 0.5 + reach)];
      const start = Math.max(0, Math.floor(Math.min(above, below) - reach + 0.5));
      const end = Math.min(width, Math.ceil(Math.max(above, below) + reach - 0.5));
      this.extendRow(y, start, end);
      for (let x = start, down = y + 0.5 - from.y; x < end; x++) {
        const across = x + 0.5 - from.x;
        const nearest = clamp01((across * runX + down * runY) / lengthSquared);
        const offX = across - nearest * runX;
        const offY = down - nearest * runY;
        const share = 255 * Math.min(strongest, reach - Math.sqrt(offX * offX + offY * offY));
        if (share > ink[y * width + x]) ink[y * width + x] = share;
      }
    }
  }

  /** A polygon. Where polygons meet they add up, so that no seam shows. */
  fill(corners: readonly Point[]): void {
    const ys = corners.map(({ y }) => y);
    const last = SCANLINES * Math.min(this.height, Math.max(...ys));
    for (let line = Math.max(0, Math.round(SCANLINES * Math.min(...ys))); line + 0.5 < last; line++) {
      const crossings = crossingsAt(corners, (line + 0.5) / SCANLINES);
      for (let i = 0; i < crossings.length; i += 2)
        this.addSpan((line / SCANLINES) | 0, crossings[i], crossings[i + 1]);
    }
  }

  /** Calls `paint` for each covered pixel, then clears them all for the next layer. */
  flush(paint: (pixel: number, ink: number) => void): void {
    const { ink, width, starts, ends } = this;
    for (let y = 0; y < this.height; y++) {
      const [start, end] = [y * width + starts[y], y * width + ends[y]];
      for (let pixel = start; pixel < end; pixel++) if (ink[pixel]) paint(pixel, ink[pixel]);
      ink.fill(0, start, end);
    }
    starts.fill(width);
    ends.fill(0);
  }

  private addSpan(y: number, left: number, right: number): void {
    const [start, end] = [Math.max(0, Math.floor(left)), Math.min(this.width, Math.ceil(right))];
    this.extendRow(y, start, end);
    for (let x = start; x < end; x++) {
      this.ink[y * this.width + x] += (255 / SCANLINES) * (Math.min(x + 1, right) - Math.max(x, left));
    }
  }

  private extendRow(y: number, start: number, end: number): void {
    if (start < this.starts[y]) this.starts[y] = start;
    if (end > this.ends[y]) this.ends[y] = end;
  }
}

function clamp01(share: number): number {
  return Math.max(0, Math.min(share, 1));
}
