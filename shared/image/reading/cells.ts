// Reads the maze that a lattice gives, and holds it against the picture: each cell has to be full or empty, and each
// side of a cell a whole wall or none. So the maze, drawn again on the lattice, covers the picture's walls and no more.
import { ThinWallDraft } from "../../maze/reading/drafts.ts";
import { type Color, colorAt, distance, NOISE } from "./colors.ts";
import { type Box, countTones, FAINT, HALF_WALL, type Ink, MARK, PAPER, WALL } from "./ink.ts";
import { interiorOf, type Lattice, lineAt, playOf } from "./lattice.ts";

export interface Cells {
  draft: ThinWallDraft;
  /** 1 for each cell that is filled like a wall. */
  solid: Uint8Array;
  /** Whether lines of another colour cross some passages. Lines across all of them are squared paper. */
  hasOtherWalls: boolean;
}

/** So many cells may hold an arrow, a letter or a dot in the colour of the walls. */
const MOST_SYMBOLS = 4;
const CELLS_PER_SYMBOL = 4;

/** Undefined if the picture has ink that the maze does not account for, or lacks some that it needs. */
export function readCells(ink: Ink, lattice: Lattice): Cells | undefined {
  const [cols, rows] = [lattice.x.count, lattice.y.count];
  const solid = readSolidCells(ink, lattice);
  if (!solid?.includes(0)) return undefined;
  const draft = new ThinWallDraft({ rows, cols });
  const isSolid = (x: number, y: number): boolean => x >= 0 && x < cols && solid[y * cols + x] === 1;
  const seen = { wall: 0, open: 0, line: 0, crossed: 0, unclear: 0 };
  for (let y = 0; y <= rows; y++) {
    for (let x = 0; x <= cols; x++) {
      if (isSolid(x, y)) {
        draft.remove(x, y);
        continue;
      }
      for (const isLevel of [true, false]) {
        if (isLevel ? x === cols || isSolid(x, y - 1) : y === rows || isSolid(x - 1, y)) continue;
        const side = readSide(ink, lattice, x, y, isLevel);
        if (side === "unclear") return undefined;
        seen[side]++;
        if (side === "wall") continue;
        if (isLevel) draft.openAbove(x, y);
        else draft.openLeftOf(x, y);
      }
    }
  }
  return { draft, solid, hasOtherWalls: seen.line > 0 && seen.open > 0 };
}

function readSolidCells(ink: Ink, lattice: Lattice): Uint8Array | undefined {
  const [cols, rows] = [lattice.x.count, lattice.y.count];
  const inset = Math.abs(lattice.wall) / 2 + playOf(lattice);
  const solid = new Uint8Array(rows * cols);
  let symbols = Math.min(MOST_SYMBOLS, Math.floor(solid.length / CELLS_PER_SYMBOL));
  for (let cell = 0; cell < solid.length; cell++) {
    const box = interiorOf(lattice, cell % cols, Math.floor(cell / cols), inset);
    const { all, of, wall } = countTones(ink, box);
    // Fewer pixels than a third of a line across the cell are specks, and so are some of a mark's soft edges.
    const specks = Math.sqrt(all) / 3;
    const softEdges = Math.min(of[MARK] / 2, Math.max(6, 2 * Math.sqrt(of[MARK])));
    // A grey block may be wall or floor.
    if (all === 0 || of[FAINT] + of[HALF_WALL] > 0.8 * all) return undefined;
    if (wall >= 0.9 * all || (of[WALL] > all / 2 && of[PAPER] < specks && of[MARK] < all / 4)) solid[cell] = 1;
    else if (wall > specks + softEdges && !(wall < 0.7 * all && isSymbol(ink, box) && symbols-- > 0)) return undefined;
  }
  return solid;
}

/** Whether the ink in a cell keeps out of its corners, which a wall that was missed would not. */
function isSymbol(ink: Ink, { left, top, right, bottom }: Box): boolean {
  const hasInk = (x: number, y: number): boolean =>
    countTones(ink, { left: x, top: y, right: x + 1, bottom: y + 1 }).wall > 0;
  return right - left >= 4 && [left, right - 1].every((x) => !hasInk(x, top) && !hasInk(x, bottom - 1));
}

/** `line` is open but for a line of another colour along it, and `crossed` is open with something drawn through it. */
type Side = "wall" | "open" | "line" | "crossed" | "unclear";

/** Reads the side above a cell if `isLevel`, and otherwise the one on its left. */
function readSide(ink: Ink, lattice: Lattice, x: number, y: number, isLevel: boolean): Side {
  const [along, across, i, j] = isLevel ? [lattice.x, lattice.y, x, y] : [lattice.y, lattice.x, y, x];
  const [length, depth, step, gap] = isLevel
    ? [ink.width, ink.height, 1, ink.width]
    : [ink.height, ink.width, ink.width, 1];
  const reach = Math.abs(lattice.wall) / 2 + playOf(lattice);
  const from = Math.max(0, Math.round(lineAt(along, i) + reach));
  const to = Math.min(length, Math.round(lineAt(along, i + 1) - reach));
  const near = Math.max(0, Math.round(lineAt(across, j) - reach));
  const far = Math.min(depth, Math.round(lineAt(across, j) + reach));
  if (far <= near) return "open";

  // Counts the places along the side that have wall, those that have only a mark, and the pixels of wall.
  let [walled, marked, pixels, walledEnds] = [0, 0, 0, 0];
  for (let u = from; u < to; u++) {
    let [walls, marks] = [0, 0];
    for (let v = near; v < far; v++) {
      const tone = ink.tones[u * step + v * gap];
      if (tone >= HALF_WALL) walls++;
      else if (tone === MARK) marks++;
    }
    if (walls > 0) walled++;
    else if (marks > 0) marked++;
    if (walls > 0 && (u === from || u === to - 1)) walledEnds++;
    pixels += walls;
  }
  const span = to - from;
  if (walled >= 0.9 * span || (walled >= span / 2 && walled + marked >= 0.9 * span)) {
    // A line of another thickness is something else, such as a solution in the colour of the walls.
    if (lattice.isBlocks && lattice.wall < 0.3) return "unclear";
    const isBorder = j === 0 || j === across.count;
    return isBorder || Math.abs(pixels / walled - lattice.wall) <= 1.2 + lattice.wall / 5 ? "wall" : "unclear";
  }
  if (walled > 0.15 * span && (walledEnds > 0 || walled > 0.7 * span)) return "unclear";
  if (walled > 0) return "crossed";
  if (near === 0 || far === depth || lattice.isBlocks) return "crossed";

  const color = (u: number, v: number): Color => (isLevel ? colorAt(ink.page, u, v) : colorAt(ink.page, v, u));
  const lined = [from, (from + to) >> 1, to - 1].filter((u) => {
    const [before, after] = [color(u, near - 1), color(u, far)];
    for (let v = near; v < far; v++) {
      const contrast = Math.min(distance(color(u, v), before), distance(color(u, v), after));
      if (contrast > NOISE + distance(before, after)) return true;
    }
    return false;
  }).length;
  return lined === 3 ? "line" : lined === 0 && marked === 0 ? "open" : "crossed";
}
