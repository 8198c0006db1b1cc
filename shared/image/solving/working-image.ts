import type { Pixels } from "../../drawing/picture.ts";
import type { PixelPoint } from "../../drawing/polylines.ts";
import { type Bitmap, componentsOf, extentOf, neighbourSteps, paint, pixelsWhere } from "./bitmap.ts";
import { Tone, threshold, type WallShade } from "./threshold.ts";

/** A picture is scaled down until its corridors are about this many pixels wide, or up to twice that. */
const WORKING_CORRIDOR = 10;

/** In corridor widths: the blank paper that is added on every side, so that the outside goes all the way round. */
const PADDING = 2.5;

/** The hues, in degrees, at which one named colour ends and the next begins: red, orange, green, blue and red again. */
const HUE_LIMITS = [12, 75, 180, 315];

/** A patch of colour that may mark an end. */
export interface ColorMark {
  pixel: number;
  redness: number;
}

/** A thresholded picture, scaled down and padded. All further work is done on this, so a large photograph costs little more than a small one. */
export class WorkingImage {
  /** A `Tone` for each pixel. */
  readonly tones: Bitmap;
  /** About how wide a corridor is, in this image's pixels. */
  readonly corridor: number;
  /** Whether something dark was taken for the table although it reaches the middle, as a deep shadow on the maze would. */
  isPartlyHidden = false;
  private readonly picture: Pixels;
  private readonly scale: number;
  private readonly padding: number;

  constructor(picture: Pixels, walls: WallShade | undefined) {
    const full = threshold(picture, walls);
    const corridor = corridorWidth(full);
    eraseDarkMarks(full, corridor);
    this.picture = picture;
    this.scale = Math.max(1, Math.floor(corridor / WORKING_CORRIDOR));
    this.corridor = corridor / this.scale;
    this.padding = Math.ceil(PADDING * this.corridor) + 6;
    this.tones = shrink(full, this.scale, this.padding);
    this.mendWalls();
    this.removeTable();
  }

  pixelAt([x, y]: readonly [number, number]): number {
    const { scale, padding, tones } = this;
    return (Math.floor(y / scale) + padding) * tones.width + Math.floor(x / scale) + padding;
  }

  /** A pixel's place in the picture. */
  pointOf(pixel: number): PixelPoint {
    const { scale, padding, tones, picture } = this;
    const along = (at: number, length: number): number =>
      Math.max(0, Math.min(length - 1, (at - padding) * scale + (scale >> 1)));
    return [along(pixel % tones.width, picture.width), along(Math.floor(pixel / tones.width), picture.height)];
  }

  /** How many pixels lie between this one and the picture's edge. Negative in the padding. */
  insetOf(pixel: number): number {
    const { width, height } = this.tones;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    return Math.min(x, y, width - 1 - x, height - 1 - y) - this.padding;
  }

  /** The compact patches of one colour, as against a drawn solution or a speck. */
  findMarks(): (ColorMark & { pixels: Int32Array })[] {
    const { tones, corridor } = this;
    const hues = tones.data.map((tone, pixel) => (tone === Tone.color ? 1 + hueClassOf(this.colorAt(pixel)) : 0));
    return HUE_LIMITS.flatMap((_, hue) => {
      if (!hues.includes(1 + hue)) return [];
      const patches = [
        ...componentsOf(
          pixelsWhere(tones, (pixel) => hues[pixel] === 1 + hue),
          8,
        ),
      ];
      return patches.flatMap((pixels) => {
        const extent = extentOf(pixels, tones.width);
        const isCompact = extent <= 5 * corridor && pixels.length >= 0.22 * extent ** 2;
        if (!isCompact || pixels.length < 0.04 * corridor ** 2) return [];
        const [r, g, b] = this.colorAt(pixels[pixels.length >> 1]);
        return { pixels, pixel: centroidOf(pixels, tones.width), redness: 2 * r - g - b };
      });
    });
  }

  /** Where a wall crosses the edge of a shadow, a speck of it seems to have another colour. */
  private mendWalls(): void {
    const { tones, corridor } = this;
    const steps = neighbourSteps(tones.width, 4);
    const touchesWall = (pixel: number): boolean => steps.some((step) => tones.data[pixel + step] === Tone.wall);
    const colored = pixelsWhere(tones, (pixel) => tones.data[pixel] === Tone.color);
    for (const pixels of componentsOf(colored, 8))
      if (pixels.length < 0.08 * corridor ** 2 && pixels.some(touchesWall)) paint(tones, pixels, Tone.wall);
  }

  /** What lies round the paper in a photograph is much thicker than the walls, and reaches farther out than they do. */
  private removeTable(): void {
    const { tones, padding, corridor } = this;
    const { width, height, data } = tones;
    /** 0 at the picture's edge, and 0.5 in its middle. */
    const depthOf = (pixel: number): number => {
      const [x, y] = [pixel % width, Math.floor(pixel / width)];
      const [across, down] = [Math.min(x, width - 1 - x) - padding, Math.min(y, height - 1 - y) - padding];
      return Math.min(across / (width - 2 * padding), down / (height - 2 * padding));
    };
    const parts = [...componentsOf(tones, 8)]
      .filter(({ length }) => length > corridor)
      .map((pixels) => {
        let [perimeter, outermost, innermost] = [0, 1, 0];
        for (const pixel of pixels) {
          perimeter += +!data[pixel - 1] + +!data[pixel - width];
          outermost = Math.min(outermost, depthOf(pixel));
          innermost = Math.max(innermost, depthOf(pixel));
        }
        return { pixels, perimeter, thickness: pixels.length / perimeter, outermost, innermost };
      });
    const [walls] = parts
      .filter(({ innermost }) => innermost > 0.3)
      .sort((a, b) => b.perimeter / b.thickness - a.perimeter / a.thickness);
    for (const { pixels, thickness, outermost, innermost } of walls ? parts : []) {
      const isThick = thickness > 2 * walls.thickness && pixels.length > 3 * corridor ** 2;
      if (!isThick || outermost > walls.outermost) continue;
      paint(tones, pixels, Tone.paper);
      this.isPartlyHidden ||= innermost > 0.3;
    }
  }

  private colorAt(pixel: number): number[] {
    const [x, y] = this.pointOf(pixel);
    return [0, 1, 2].map((channel) => this.picture.data[4 * (y * this.picture.width + x) + channel]);
  }
}

function hueClassOf([r, g, b]: number[]): number {
  const degrees = (360 + (180 / Math.PI) * Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b)) % 360;
  return Math.max(
    0,
    HUE_LIMITS.findIndex((limit) => degrees < limit),
  );
}

function centroidOf(pixels: Int32Array, width: number): number {
  const mean = (part: (pixel: number) => number): number =>
    Math.round(pixels.reduce((sum, pixel) => sum + part(pixel), 0) / pixels.length);
  return mean((pixel) => Math.floor(pixel / width)) * width + mean((pixel) => pixel % width);
}

/**
 * Measures the runs of floor between two walls, along some rows and columns. The shorter ones cross a corridor. Each counts
 * by its length, so that the many tiny runs between specks of noise do not decide.
 */
function corridorWidth({ width, height, data }: Bitmap): number {
  const areas = new Float64Array(Math.max(width, height));
  const scan = (first: number, step: number, length: number): void => {
    for (let i = 0, lastWall = -1; i < length; i++) {
      if (data[first + i * step] !== Tone.wall) continue;
      if (lastWall >= 0) areas[i - lastWall - 1] += i - lastWall - 1;
      lastWall = i;
    }
  };
  const every = Math.ceil(Math.min(width, height) / 300) | 1;
  for (let y = 0; y < height; y += every) scan(y * width, 1, width);
  for (let x = 0; x < width; x += every) scan(x, width, height);
  // A run across much of the picture lies in a margin, or between the maze and a frame.
  const counted = areas.subarray(0, Math.ceil(areas.length / 2));
  const total = counted.reduce((sum, area) => sum + area, 0);
  const [short, longer] = [0.12, 0.2].map((share) => {
    let run = 1;
    for (let left = share * total; left > counted[run]; run++) left -= counted[run];
    return run;
  });
  // Where walls are drawn as outlines, the shortest runs lie inside them.
  return longer > 2 * short ? longer : short;
}

/** In a photocopy the marks at the ends are as dark as the walls, and would block the way: one or two solid, free-standing shapes. */
function eraseDarkMarks(tones: Bitmap, corridor: number): void {
  const { width, data } = tones;
  let [area, halfPerimeter] = [0, 0];
  for (let pixel = width; pixel < data.length; pixel++) {
    if (data[pixel] !== Tone.wall) continue;
    area++;
    halfPerimeter += +!data[pixel - 1] + +!data[pixel - width];
  }
  // A post where no walls meet is only as wide as a wall is thick.
  const smallest = Math.max(0.35 * corridor, (3 * area) / halfPerimeter);
  const marks: Int32Array[] = [];
  for (const pixels of componentsOf(tones, 8)) {
    const extent = extentOf(pixels, width);
    if (extent < smallest || extent > 1.4 * corridor || pixels.length < 0.3 * extent ** 2) continue;
    if (data[centroidOf(pixels, width)] && pixels.every((pixel) => data[pixel] === Tone.wall)) marks.push(pixels);
  }
  if (marks.length <= 2) for (const pixels of marks) paint(tones, pixels, Tone.paper);
}

/** A block becomes wall if a line could run half way across it, which keeps thin walls and drops most noise. */
function shrink(full: Bitmap, scale: number, padding: number): Bitmap {
  const [cols, rows] = [Math.ceil(full.width / scale), Math.ceil(full.height / scale)];
  const [width, height] = [cols + 2 * padding, rows + 2 * padding];
  const data = new Uint8Array(width * height);
  const counts = new Int32Array(3 * cols);
  for (let row = 0; row < rows; row++) {
    counts.fill(0);
    for (let y = row * scale; y < Math.min(full.height, (row + 1) * scale); y++) {
      for (let x = 0, at = y * full.width; x < full.width; x++, at++)
        if (full.data[at]) counts[3 * Math.floor(x / scale) + full.data[at]]++;
    }
    for (let col = 0, at = (row + padding) * width + padding; col < cols; col++, at++) {
      const [walls, colors] = [counts[3 * col + Tone.wall], counts[3 * col + Tone.color]];
      // The edge of a mark may have a few pixels of the walls' hue.
      if (2 * walls >= scale && 2 * walls > colors) data[at] = Tone.wall;
      else if (2 * colors >= scale * scale) data[at] = Tone.color;
    }
  }
  return { width, height, data };
}
