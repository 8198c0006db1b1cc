import { contours } from "d3-contour";
import simplify from "simplify-js";
import { between, distance, type Point } from "../../drawing/picture.ts";
import { tooLarge } from "../../errors.ts";
import type { Mask } from "../building/masks/mask.ts";
import { signedArea } from "./curve.ts";

/** A mask is sampled at about this many points, and each cell at 4 to 32 along a side. */
export const SAMPLES = 250_000;

/** In samples. Only noise has a longer outline. */
const LONGEST_OUTLINE = 60_000;

/** In cells: smaller holes and parts are specks. */
const LEAST_AREA = 0.02;

/** A part of an outline: its outer ring, clockwise, and then its holes. */
export type Polygon = Point[][];

/** A mask as a grey picture, from 0 outside to 1 inside, whose contour is a smooth outline. Its arguments and results are in cells. */
export class Raster {
  private readonly scale: number;
  /** In samples. It leaves room for the blur. */
  private readonly margin: number;
  private readonly width: number;
  private readonly height: number;
  private values: Float32Array;

  /** The mask is stretched over `frame`. */
  constructor(mask: Mask, frame: { width: number; height: number }) {
    const scale = Math.max(4, Math.min(32, Math.floor(Math.sqrt(SAMPLES / (frame.width * frame.height)))));
    const [across, down] = [mask.width / frame.width / scale, mask.height / frame.height / scale];
    // Three box blurs of radius r are like a Gaussian one of r + 1/2. Text needs enough to round off its steps.
    const step = mask.isStepped ? Math.min(0.55 / Math.max(across, down), 1.5 * scale) : 0;
    const radius = Math.max(scale > 24 ? 2 : 1, Math.round(step - 0.5));
    this.scale = scale;
    this.margin = radius + 1;
    this.width = Math.ceil(frame.width * scale) + 2 * this.margin;
    this.height = Math.ceil(frame.height * scale) + 2 * this.margin;
    this.values = new Float32Array(this.width * this.height);
    for (let y = 0.5; y * down < mask.height; y++) {
      for (let x = 0.5; x * across < mask.width; x++)
        this.values[(y - 0.5 + this.margin) * this.width + x - 0.5 + this.margin] = +mask.covers(x * across, y * down);
    }
    for (let pass = 0; pass < 3; pass++)
      this.values = blurAndTurn(blurAndTurn(this.values, this.width, radius), this.height, radius);
  }

  /** Adds a strip with round ends. */
  paint(from: Point, to: Point, radius: number): void {
    const { scale, margin, width, height, values } = this;
    const span = (one: number, other: number, most: number): number[] => [
      Math.max(0, Math.floor((Math.min(one, other) - radius) * scale) + margin - 1),
      Math.min(most - 1, Math.ceil((Math.max(one, other) + radius) * scale) + margin),
    ];
    const [[left, right], [top, bottom]] = [span(from.x, to.x, width), span(from.y, to.y, height)];
    const length = distance(from, to);
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const point = { x: (x + 0.5 - margin) / scale, y: (y + 0.5 - margin) / scale };
        const along = ((point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y)) / (length * length);
        const depth = radius - distance(point, between(from, to, Math.min(1, Math.max(0, along))));
        values[y * width + x] = Math.max(values[y * width + x], Math.min(1, 0.5 + (depth * scale) / 2));
      }
    }
  }

  /** Points are rounded to hundredths of a cell. */
  trace(): Polygon[] {
    const { scale, margin, width, height, values } = this;
    const edges = values.reduce(
      (sum, value, i) => sum + +(value >= 0.5 !== values[i + 1] >= 0.5) + +(value >= 0.5 !== values[i + width] >= 0.5),
      0,
    );
    if (edges > LONGEST_OUTLINE)
      throw tooLarge("This mask has too much fine detail for a smooth outline.", "smooth", true);
    const round = (sample: number): number => Math.round((100 * (sample - margin)) / scale) / 100;
    const toRing = (samples: number[][], index: number): Point[] => {
      const line = simplify(
        samples.map(([x, y]) => ({ x, y })),
        0.25,
        true,
      );
      const ring = line.slice(1).map(({ x, y }) => ({ x: round(x), y: round(y) }));
      return signedArea(ring) > 0 === (index === 0) ? ring : ring.reverse();
    };
    const { coordinates } = contours()
      .size([width, height])
      .contour(values as unknown as number[], 0.5);
    return coordinates
      .map((polygon) => polygon.map(toRing).filter((ring) => Math.abs(signedArea(ring)) >= LEAST_AREA))
      .filter((polygon) => polygon.length > 0);
  }
}

/** A box blur along the rows, written out as columns, so that a second call blurs the other way. */
function blurAndTurn(values: Float32Array, width: number, radius: number): Float32Array {
  const height = values.length / width;
  const turned = new Float32Array(values.length);
  for (let y = 0; y < height; y++) {
    const row = values.subarray(y * width, (y + 1) * width);
    for (let x = -radius, sum = 0; x < width; x++) {
      if (x + radius < width) sum += row[x + radius];
      if (x > radius) sum -= row[x - radius - 1];
      if (x >= 0) turned[x * height + y] = sum / (2 * radius + 1);
    }
  }
  return turned;
}
