// Turns a PNG's compressed data into rows of samples, one at a time. Decoders that take a whole file hold it four times over.

/** What a PNG's header says of how its pixels are stored. */
export interface Layout {
  width: number;
  height: number;
  bitsPerPixel: number;
  isInterlaced: boolean;
}

/** The samples of the pixels at `left`, `left + step` and so on, in row `y`. They last until the next row is asked for. */
export interface Scanline {
  bytes: Uint8Array;
  y: number;
  left: number;
  step: number;
}

/** For each pass over the picture: its first column and row, and its steps across and down. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
const ONE_PASS = [[0, 0, 1, 1]];

/** Compressed bytes. They inflate to a thousand times as many at the most. */
const PIECE = 256;

export async function scanlinesOf(compressed: Uint8Array, layout: Layout): Promise<Iterable<Scanline>> {
  const { Unzlib } = await import("fflate");
  const { width, height, bitsPerPixel, isInterlaced } = layout;
  let inflated: Uint8Array = new Uint8Array();
  let [pushed, taken] = [0, 0];
  const inflater = new Unzlib((piece) => {
    [inflated, taken] = [piece, 0];
  });
  const hasMore = (): boolean => {
    while (taken === inflated.length && pushed < compressed.length) {
      inflater.push(compressed.subarray(pushed, pushed + PIECE));
      pushed += PIECE;
    }
    return taken < inflated.length;
  };
  const fill = (line: Uint8Array): void => {
    for (let at = 0; at < line.length; ) {
      if (!hasMore()) throw new Error("it is cut short");
      const part = inflated.subarray(taken, taken + line.length - at);
      line.set(part, at);
      at += part.length;
      taken += part.length;
    }
  };

  function* scanlines(): Iterable<Scanline> {
    const filter = new Uint8Array(1);
    for (const [left, top, step, down] of isInterlaced ? ADAM7 : ONE_PASS) {
      if (left >= width) continue;
      const length = Math.ceil((Math.ceil((width - left) / step) * bitsPerPixel) / 8);
      let [bytes, above] = [new Uint8Array(length), new Uint8Array(length)];
      for (let y = top; y < height; y += down) {
        fill(filter);
        fill(bytes);
        unfilter(filter[0], bytes, above, Math.ceil(bitsPerPixel / 8));
        yield { bytes, y, left, step };
        [bytes, above] = [above, bytes];
      }
    }
    // Some encoders leave a little over.
    for (let spare = 0; hasMore(); taken = inflated.length) {
      spare += inflated.length - taken;
      if (spare > 8 * (width + 1) * height) throw new Error("it holds more pixels than it declares");
    }
  }
  return scanlines();
}

/** Adds to each byte what its filter predicts from the pixels to its left and above. See https://www.w3.org/TR/png-3/#9Filters */
function unfilter(filter: number, bytes: Uint8Array, above: Uint8Array, bytesPerPixel: number): void {
  if (filter > 4) throw new Error(`a row has the unknown filter ${filter}`);
  if (filter === 0) return;
  for (let i = 0; i < bytes.length; i++) {
    const left = i < bytesPerPixel ? 0 : bytes[i - bytesPerPixel];
    if (filter === 1) bytes[i] += left;
    else if (filter === 2) bytes[i] += above[i];
    else if (filter === 3) bytes[i] += (left + above[i]) >> 1;
    else bytes[i] += paeth(left, above[i], i < bytesPerPixel ? 0 : above[i - bytesPerPixel]);
  }
}

function paeth(left: number, above: number, corner: number): number {
  const toLeft = Math.abs(above - corner);
  const toAbove = Math.abs(left - corner);
  const toCorner = Math.abs(left + above - 2 * corner);
  if (toLeft <= toAbove && toLeft <= toCorner) return left;
  return toAbove <= toCorner ? above : corner;
}
