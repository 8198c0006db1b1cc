import type { Pixels } from "../../drawing/picture.ts";
import type { PixelPoint } from "../../drawing/polylines.ts";
import type { ImageAnswer } from "./solve.ts";

/** The colours of the way, the start and the goal in our own drawings. */
const WAY = [242, 113, 28];
const START = [18, 135, 90];
const GOAL = [212, 42, 70];

/** A copy of the picture with the way and its ends drawn on it. */
export function drawWay(
  picture: Pixels,
  { start, goal, path }: ImageAnswer,
): Pixels & { data: Uint8ClampedArray<ArrayBuffer> } {
  const { width, height } = picture;
  const data = Uint8ClampedArray.from(picture.data);
  const radius = lineRadius(picture, path);

  const drawLine = ([fromX, fromY]: PixelPoint, [toX, toY]: PixelPoint, reach: number, color: number[]): void => {
    const [dx, dy] = [toX - fromX, toY - fromY];
    const span = (a: number, b: number, length: number): number[] => [
      Math.max(0, Math.floor(Math.min(a, b) - reach)),
      Math.min(length - 1, Math.ceil(Math.max(a, b) + reach)),
    ];
    const [[left, right], [top, bottom]] = [span(fromX, toX, width), span(fromY, toY, height)];
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const along = Math.max(0, Math.min(1, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1)));
        const cover = Math.min(1, reach + 0.5 - Math.hypot(x - fromX - along * dx, y - fromY - along * dy));
        const at = 4 * (y * width + x);
        for (let i = 0; cover > 0 && i < 4; i++) data[at + i] += cover * ((color[i] ?? 255) - data[at + i]);
      }
    }
  };
  for (let i = 1; i < path.length; i++) drawLine(path[i - 1], path[i], radius, WAY);
  const dot = radius > 0.5 ? 2.2 * radius : radius;
  drawLine(start, start, dot, START);
  drawLine(goal, goal, dot, GOAL);
  return { width, height, data };
}

/** The way turns about once a cell, so its shorter segments tell how thick a line the corridors have room for. */
function lineRadius({ width, height }: Pixels, path: PixelPoint[]): number {
  const lengths = Float64Array.from(path.slice(1), ([x, y], i) => Math.hypot(x - path[i][0], y - path[i][1])).sort();
  const widest = Math.max(width, height) / 150;
  return Math.max(0.5, Math.min(widest, (lengths[lengths.length >> 1] ?? Infinity) / 6));
}
