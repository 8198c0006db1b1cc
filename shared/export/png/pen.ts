import { type Pen, type Placement, type Point, pointOnCircle } from "../../drawing/picture.ts";
import type { Coverage } from "./coverage.ts";

/** In pixels: how far the straight pieces of an arc may stray from it. */
const ARC_TOLERANCE = 0.05;

/** Rasterises a path: it is stroked if it has a width, and otherwise filled at each `close`. */
export class RasterPen implements Pen {
  private readonly coverage: Coverage;
  private readonly placement: Placement;
  private readonly width: number | undefined;
  /** A polygon's corners. Of a line, which may run through every cell, only the first and the last are kept. */
  private points: Point[] = [];

  constructor(coverage: Coverage, placement: Placement, width: number | undefined) {
    this.coverage = coverage;
    this.placement = placement;
    this.width = width;
  }

  moveTo(x: number, y: number): void {
    this.points = [this.place(x, y)];
  }

  lineTo(x: number, y: number): void {
    this.goTo(this.place(x, y));
  }

  arc(centre: Point, radius: number, from: number, to: number): void {
    const step = Math.sqrt((8 * ARC_TOLERANCE) / (radius * this.placement.scale));
    const pieces = Math.ceil(Math.abs(to - from) / step);
    for (let piece = 1; piece <= pieces; piece++) {
      const { x, y } = pointOnCircle(centre, radius, from + ((to - from) * piece) / pieces);
      this.lineTo(x, y);
    }
  }

  close(): void {
    if (this.width === undefined) this.coverage.fill(this.points);
    else this.goTo(this.points[0]);
  }

  private goTo(point: Point): void {
    const { points, width } = this;
    if (width === undefined) {
      points.push(point);
      return;
    }
    this.coverage.stroke(points[points.length - 1], point, width);
    points[1] = point;
  }

  /** Converts to pixels, rounded to a 256th of a pixel, which hides the last bits in which engines' sines differ. */
  private place(x: number, y: number): Point {
    const { margin, scale } = this.placement;
    const snap = (value: number): number => Math.floor(256 * (margin + scale * value) + 0.500001) / 256;
    return { x: snap(x), y: snap(y) };
  }
}
