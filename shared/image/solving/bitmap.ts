// The usual operations on a black-and-white image. A pixel is its index, y × width + x.

export interface Bitmap {
  width: number;
  height: number;
  /** Nonzero for each pixel that is set. The outermost pixels of a bitmap that is searched must not be. */
  data: Uint8Array;
}

/** A new bitmap of the same size, with the pixels that pass a test. */
export function pixelsWhere({ width, height, data: { length } }: Bitmap, test: (pixel: number) => unknown): Bitmap {
  const data = new Uint8Array(length);
  for (let pixel = 0; pixel < length; pixel++) if (test(pixel)) data[pixel] = 1;
  return { width, height, data };
}

export function countOf({ data }: Bitmap): number {
  return data.reduce((count, isSet) => count + +(isSet > 0), 0);
}

export function paint({ data }: Bitmap, pixels: Int32Array, value: number): void {
  for (const pixel of pixels) data[pixel] = value;
}

export function neighbourSteps(width: number, connectivity: 4 | 8): number[] {
  return [-width, -1, 1, width, -width - 1, -width + 1, width - 1, width + 1].slice(0, connectivity);
}

/** The connected components, each as a list of its pixels, in the reading order of their first pixels. */
export function* componentsOf({ width, data }: Bitmap, connectivity: 4 | 8): Generator<Int32Array> {
  const steps = neighbourSteps(width, connectivity);
  const unseen = data.slice();
  let count = 0;
  for (let pixel = 0; pixel < data.length; pixel++) if (data[pixel]) count++;
  const queue = new Int32Array(count);
  for (let seed = 0, tail = 0; seed < unseen.length; seed++) {
    if (!unseen[seed]) continue;
    const first = tail;
    unseen[seed] = 0;
    queue[tail++] = seed;
    for (let head = first; head < tail; head++) {
      for (let i = 0; i < connectivity; i++) {
        const next = queue[head] + steps[i];
        if (next < 0 || next >= unseen.length || !unseen[next]) continue;
        unseen[next] = 0;
        queue[tail++] = next;
      }
    }
    yield queue.subarray(first, tail);
  }
}

/** The longer side of a component's bounding box. */
export function extentOf(pixels: Int32Array, width: number): number {
  let [left, right, last] = [width, 0, 0];
  for (const pixel of pixels) {
    left = Math.min(left, pixel % width);
    right = Math.max(right, pixel % width);
    last = Math.max(last, pixel);
  }
  return 1 + Math.max(right - left, Math.floor(last / width) - Math.floor(pixels[0] / width));
}

/** The standard deviation of a component's pixels across its main axis, whichever way that runs. */
export function breadthOf(pixels: Int32Array, width: number): number {
  let [x, y, xx, xy, yy] = [0, 0, 0, 0, 0];
  for (const pixel of pixels) {
    const [u, v] = [pixel % width, Math.floor(pixel / width)];
    [x, y, xx, xy, yy] = [x + u, y + v, xx + u * u, xy + u * v, yy + v * v];
  }
  const count = pixels.length;
  const [a, b, c] = [xx - (x * x) / count, xy - (x * y) / count, yy - (y * y) / count];
  return Math.sqrt(Math.max(0, a + c - Math.hypot(a - c, 2 * b)) / (2 * count));
}

export function areJoined(bitmap: Bitmap, one: number, other: number): boolean {
  for (const region of componentsOf(bitmap, 4)) if (region.includes(one)) return region.includes(other);
  return false;
}

export function distanceBetween(one: number, other: number, width: number): number {
  return Math.hypot((one % width) - (other % width), Math.floor(one / width) - Math.floor(other / width));
}

/** A distance transform counts this much for a step to a side, and 7 for one to a corner: nearly 1 to √2. */
export const STEP = 5;
const DIAGONAL_STEP = 7;
const FAR = 0xffff - DIAGONAL_STEP;

/** For each pixel, the distance to the nearest one that is set, in units of 1 / STEP. It is the two-pass chamfer transform. */
export function distanceTransform({ width, data }: Bitmap): Uint16Array {
  const distances = new Uint16Array(data.length);
  for (let pixel = 0; pixel < data.length; pixel++) distances[pixel] = data[pixel] ? 0 : FAR;
  for (const sign of [1, -1]) {
    const row = sign * width;
    const first = sign > 0 ? width + 1 : data.length - width - 2;
    for (let at = first; at >= 0 && at < data.length; at += sign) {
      const straight = Math.min(distances[at - sign], distances[at - row]) + STEP;
      const diagonal = Math.min(distances[at - row - 1], distances[at - row + 1]) + DIAGONAL_STEP;
      distances[at] = Math.min(distances[at], straight, diagonal);
    }
  }
  return distances;
}
