// Finds the coloured marks that show a maze's ends.
import type { Cell } from "../../maze/model/cell.ts";
import type { EndPositions } from "../../maze/reading/end-finder.ts";
import { type Color, colorAt, distance, meanOf, NOISE } from "./colors.ts";
import { countTones, forEachPixel, type Ink, MARK } from "./ink.ts";
import { interiorOf, type Lattice } from "./lattice.ts";

/** A mark covers at least this share of a cell's interior. */
const LEAST_COVER = 0.08;

/** The colour of each cell that has a mark or a solution in it, by the cell's index. */
export function findColoredCells(ink: Ink, lattice: Lattice, solid: Uint8Array): Map<number, Color> {
  const colored = new Map<number, Color>();
  for (let cell = 0; cell < solid.length; cell++) {
    if (solid[cell]) continue;
    const box = interiorOf(lattice, cell % lattice.x.count, Math.floor(cell / lattice.x.count));
    const { all, of } = countTones(ink, box);
    if (of[MARK] < LEAST_COVER * all) continue;
    // A mark lies on top of the solution, so the colour nearest to the middle is its own.
    let nearest = { x: 0, y: 0, away: Infinity };
    forEachPixel(ink, box, (tone, x, y) => {
      const away = (2 * x + 1 - box.left - box.right) ** 2 + (2 * y + 1 - box.top - box.bottom) ** 2;
      if (tone === MARK && away < nearest.away) nearest = { x, y, away };
    });
    const color = colorAt(ink.page, nearest.x, nearest.y);
    // Where a solution takes up most of the floor, it is the white that stands out.
    if (Math.max(...color) - Math.min(...color) > NOISE / 2) colored.set(cell, color);
  }
  return colored;
}

/** The ends, if there are two marks. The redder is the goal. */
export function markedEnds(colored: ReadonlyMap<number, Color>, cols: number): EndPositions | undefined {
  const marks = patchesOf(colored, cols).flatMap((patch) => {
    const places = patch.map((cell): Cell => [cell % cols, Math.floor(cell / cols)]);
    const [width, height] = [0, 1].map((axis) => new Set(places.map((place) => place[axis])).size);
    // A solution is long and thin, and a mark is not.
    const isMark = Math.max(width, height) <= 2 * Math.min(width, height) && patch.length > 0.7 * width * height;
    if (!isMark) return [];
    const [red, green, blue] = meanOf(patch.map((cell) => colored.get(cell) as Color));
    const [x, y] = [0, 1].map((axis) => places.reduce((sum, place) => sum + place[axis], 0) / places.length);
    const away = (place: Cell): number => Math.hypot(place[0] - x, place[1] - y);
    const place = places.reduce((best, each) => (away(each) < away(best) ? each : best));
    return [{ place, redness: red - Math.max(green, blue), isBetween: isBetweenMarks(patch) }];
  });
  const ends = marks.length > 2 ? marks.filter((mark) => !mark.isBetween) : marks;
  if (ends.length !== 2) return undefined;
  const [start, goal] = ends.sort((a, b) => a.redness - b.redness || a.place[0] - b.place[0]);
  return { start: start.place, goals: [goal.place] };

  /** A solution of a cell or two has the shape of a mark, but it joins the two others. */
  function isBetweenMarks(patch: number[]): boolean {
    const around = new Set(patch.flatMap((cell) => neighborsOf(cell, cols)));
    for (const cell of patch) around.delete(cell);
    return [...around].filter((cell) => colored.has(cell)).length > 1;
  }
}

/** Groups the cells that touch and are alike in colour. */
function patchesOf(colored: ReadonlyMap<number, Color>, cols: number): number[][] {
  const left = new Map(colored);
  const patches: number[][] = [];
  for (const first of left.keys()) {
    const patch = [first];
    left.delete(first);
    for (const cell of patch) {
      for (const next of neighborsOf(cell, cols)) {
        const color = left.get(next);
        if (!color || distance(color, colored.get(cell) as Color) > NOISE) continue;
        left.delete(next);
        patch.push(next);
      }
    }
    patches.push(patch);
  }
  return patches;
}

function neighborsOf(cell: number, cols: number): number[] {
  const x = cell % cols;
  return [cell - cols, cell + cols, ...(x > 0 ? [cell - 1] : []), ...(x < cols - 1 ? [cell + 1] : [])];
}
