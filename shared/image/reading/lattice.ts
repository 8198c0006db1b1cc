// Proposes where the cells of a crop may lie, from the edges of its walls.
import { type Box, FAINT, forEachPixel, HALF_WALL, type Ink, MARK } from "./ink.ts";

/** The lines between cells have their middles at `origin + i × pitch`, for i from 0 to `count`. */
export interface Axis {
  origin: number;
  pitch: number;
  count: number;
}

export interface Lattice {
  x: Axis;
  y: Axis;
  /** Whether walls are whole cells, and not lines between cells. */
  isBlocks: boolean;
  /** The thickness of a line. For blocks, how much thicker than its cell a block is drawn, which may be less than 0. */
  wall: number;
}

/** A place along an axis at which walls begin or end, and in how many lines of pixels they do. */
interface Edge {
  at: number;
  isEnd: boolean;
  weight: number;
}

/** What is measured along one axis of a crop. */
interface Profile {
  start: number;
  extent: number;
  /** The heaviest first. */
  edges: Edge[];
  weight: number;
}

/** A way to draw walls. It gives the `wall` of a lattice with so many cells along an extent, if there is one. */
interface Style {
  isBlocks: boolean;
  wallFor(extent: number, count: number): number | undefined;
}

/** Walls that take this share of a wall and a passage together are blocks. */
const THINNEST_BLOCK = 0.44;
/** The share of the edges that may miss a lattice: those of arrows, round corners and noise. */
const MOST_STRAY_EDGES = 0.2;
/** With fewer cells on a side, oblong cells cannot be told from several square ones. */
const FEWEST_OBLONG_CELLS = 5;
const MOST_PROPOSALS = 6;

/** The lattices that the edges fit: of lines and then of blocks, and the coarsest first. */
export function* proposeLattices(ink: Ink, box: Box): Iterable<Lattice> {
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const runs = new Uint32Array(Math.max(width, height) + 2);
  const first = box.top * ink.width + box.left;
  const across = measure(ink, { first, start: box.left, extent: width, step: 1, lines: height, gap: ink.width }, runs);
  const down = measure(ink, { first, start: box.top, extent: height, step: ink.width, lines: width, gap: 1 }, runs);

  for (const style of stylesFor(thinnestWall(runs))) {
    const [xs, ys] = [fitAxis(across, style), fitAxis(down, style)];
    const pairs = xs.flatMap((x) => ys.map((y) => ({ x, y })));
    const likely = pairs.filter(
      ({ x, y }, i) =>
        (areSquare(x, y) && isNearest(x, xs, y) && isNearest(y, ys, x)) ||
        (i === 0 && Math.min(x.count, y.count) >= FEWEST_OBLONG_CELLS),
    );
    for (const { x, y } of likely.slice(0, MOST_PROPOSALS)) {
      if (Math.min(x.pitch, y.pitch) < 2 && !isPixelMaze(ink, box)) continue;
      yield { x, y, isBlocks: style.isBlocks, wall: (x.wall + y.wall) / 2 };
    }
  }
}

/** A crop may be a pixel or two off, which matters more the fewer cells there are. */
function areSquare(x: Axis, y: Axis): boolean {
  return Math.abs(x.pitch - y.pitch) <= 0.03 * x.pitch + Math.min(2, x.pitch / 4) / Math.min(x.count, y.count);
}

/** Whether no other of the choices comes nearer to the pitch of `target`. */
function isNearest(axis: Axis, choices: readonly Axis[], target: Axis): boolean {
  return choices.every(({ pitch }) => Math.abs(pitch - target.pitch) >= Math.abs(axis.pitch - target.pitch));
}

/** Any picture is a grid of pixels. It is a maze only if it has plain tones, and much of its floor is narrow corridors. */
function isPixelMaze(ink: Ink, box: Box): boolean {
  const isWall = (x: number, y: number): boolean => x < ink.width && ink.tones[y * ink.width + x] >= HALF_WALL;
  let [floor, narrow, diagonal, grey] = [0, 0, 0, 0];
  forEachPixel(ink, box, (tone, x, y) => {
    if (tone === FAINT || tone === HALF_WALL) grey++;
    if (tone >= HALF_WALL) return;
    floor++;
    if ((isWall(x - 1, y) && isWall(x + 1, y)) || (isWall(x, y - 1) && isWall(x, y + 1))) narrow++;
    if (isWall(x + 1, y) && isWall(x, y + 1) && !isWall(x + 1, y + 1)) diagonal++;
  });
  // In noise, and along slanting lines, pixels often touch only by their corners.
  return grey === 0 && narrow > floor / 8 && diagonal < 6 + floor / 12;
}

function stylesFor(thickness: number): Style[] {
  const lines = (extent: number, count: number): number | undefined =>
    thickness < (THINNEST_BLOCK * (extent - thickness)) / count ? thickness : undefined;
  // The thinnest wall is one block, with an outline that makes it a little thicker or thinner than a passage.
  const outlinedBlocks = (extent: number, count: number): number | undefined => {
    const pitch = (extent - thickness) / (count - 1);
    return pitch >= 4 && thickness > 0.85 * pitch && thickness < 1.3 * pitch ? thickness - pitch : undefined;
  };
  return [
    { isBlocks: false, wallFor: lines },
    { isBlocks: true, wallFor: outlinedBlocks },
    { isBlocks: true, wallFor: () => 0 },
  ];
}

/** Finds the edges along one axis, and counts the runs of wall in `runs`, by their lengths. */
function measure(
  { tones }: Ink,
  { first, start, extent, step, lines, gap }: Record<"first" | "start" | "extent" | "step" | "lines" | "gap", number>,
  runs: Uint32Array,
): Profile {
  const [begins, ends] = [new Uint32Array(extent + 1), new Uint32Array(extent + 1)];
  for (let line = 0; line < lines; line++) {
    for (let i = 0, at = first + line * gap, run = 0; i <= extent; i++, at += step) {
      if (i < extent && tones[at] >= HALF_WALL) run++;
      else if (run > 0) {
        // Where two marks meet, their blend may have the colour of a wall.
        const isBlend = run <= 2 && (tones[at] === MARK || tones[at - (run + 1) * step] === MARK);
        if (!isBlend) {
          runs[run]++;
          begins[i - run]++;
          ends[i]++;
        }
        run = 0;
      }
    }
  }
  const edges = [begins, ends]
    .flatMap((weights) => Array.from(weights, (weight, at) => ({ at, isEnd: weights === ends, weight })))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight);
  return { start, extent, edges, weight: edges.reduce((sum, edge) => sum + edge.weight, 0) };
}

/** The shortest run of wall that is common. Scaling makes some runs a pixel longer than others. */
function thinnestWall(runs: Uint32Array): number {
  const most = runs.reduce((a, b) => Math.max(a, b));
  let length = runs.findIndex((count) => count > most / 6);
  while (runs[length + 1] > runs[length]) length++;
  const near = [length - 1, length, length + 1];
  return near.reduce((sum, each) => sum + each * runs[each], 0) / near.reduce((sum, each) => sum + runs[each], 0);
}

/** The ways to divide an axis into cells so that nearly all edges lie on their lines, the coarsest first. */
function fitAxis({ start, extent, edges, weight }: Profile, style: Style): (Axis & { wall: number })[] {
  const fits: (Axis & { wall: number })[] = [];
  for (let count = 1; count <= extent && fits.length < 4 * MOST_PROPOSALS; count++) {
    const wall = style.wallFor(extent, count);
    if (wall === undefined) continue;
    const pitch = (extent - wall) / count;
    // Small cells of uneven widths are believable only if there are many.
    if (pitch - wall < 4 && Math.abs(pitch - Math.round(pitch)) * count > 0.5 && (pitch < 2 || count < 9)) continue;
    const tolerance = Math.min(pitch / 4, Math.max(1.3, pitch / 16));
    const used = new Set<number>();
    let stray = 0;
    for (const edge of edges) {
      const place = (edge.at - (edge.isEnd ? wall : 0)) / pitch;
      if (Math.abs(place - Math.round(place)) * pitch > tolerance) stray += edge.weight;
      else used.add(Math.round(place));
      if (stray > MOST_STRAY_EDGES * weight) break;
    }
    if (stray > MOST_STRAY_EDGES * weight) continue;
    // Any drawing fits blocks that are small enough, but then walls begin and end on few of their lines.
    const lines = [...used].sort((a, b) => a - b);
    if (style.isBlocks && lines.length < 0.75 * (lines[lines.length - 1] - lines[0])) continue;
    fits.push({ origin: start + wall / 2, pitch, count, wall });
  }
  return fits;
}

export function lineAt({ origin, pitch }: Axis, i: number): number {
  return origin + i * pitch;
}

/** How many pixels a wall's edge may lie from where the lattice has it. */
export function playOf({ x, y, wall }: Lattice): number {
  const passage = Math.min(x.pitch, y.pitch) - Math.abs(wall);
  if (passage >= 4) return Math.max(passage < 6 ? 1 : 1.4, passage / 10);
  return [x.pitch, y.pitch, wall].every(Number.isInteger) ? 0 : Math.min(0.75, (passage - 1) / 2);
}

/** The part of a cell that no wall beside it reaches. */
export function interiorOf(
  lattice: Lattice,
  x: number,
  y: number,
  inset = Math.abs(lattice.wall) / 2 + playOf(lattice),
): Box {
  return {
    left: lineAt(lattice.x, x) + inset,
    top: lineAt(lattice.y, y) + inset,
    right: lineAt(lattice.x, x + 1) - inset,
    bottom: lineAt(lattice.y, y + 1) - inset,
  };
}
