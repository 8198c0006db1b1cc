// A maze that matches the picture is not always the only one that does.
import { countSides, hasSide } from "../../maze/model/sides.ts";
import { DOWN, LEFT, RIGHT, UP } from "../../maze/model/topology/square.ts";
import type { ThinWallDraft } from "../../maze/reading/drafts.ts";
import type { Cells } from "./cells.ts";
import { colorAt, distance, NOISE } from "./colors.ts";
import { type Box, countTones, forEachPixel, type Ink, MARK, PAPER } from "./ink.ts";
import { interiorOf, type Lattice, lineAt } from "./lattice.ts";

const SECOND_COLOR =
  "This picture has lines of a second colour between its cells, which may be walls or not. Draw the walls in one colour.";
const OBLONG =
  "The cells of this picture may be oblong, or each may be several square ones. Scale it so that its cells are square.";
const WRAPS = "The gaps of this picture face each other and have arrows, so its passages may wrap around.";

/** Says what else a maze of lines may be, if anything. */
export function findAmbiguity(ink: Ink, lattice: Lattice, cells: Cells, hasMarks: boolean): string | undefined {
  const { draft } = cells;
  if (cells.hasOtherWalls) return SECOND_COLOR;
  if (mayWrap(ink, lattice, draft, hasMarks)) return WRAPS;
  const { rows, cols } = draft.size;
  const interior = (cell: number, inset?: number): Box =>
    interiorOf(lattice, cell % cols, Math.floor(cell / cols), inset);
  // A dot that fills the middle of a cell shows that the cells are of the right size.
  const hasDot = (): boolean =>
    draft.open.some((_, cell) => countTones(ink, interior(cell, 0.34 * lattice.x.pitch)).of[PAPER] === 0);
  if (hasInnerWall(draft)) return skipsLines(draft) && !hasDot() ? OBLONG : undefined;
  // With no wall inside, anything else that is drawn there may be the walls. Only a corridor has no room for them.
  const isCorridor = Math.min(rows, cols) <= 2;
  return (isCorridor && hasDot()) || draft.open.every((_, cell) => isPlain(ink, interior(cell)))
    ? undefined
    : SECOND_COLOR;
}

/** Whether a box is all of one colour. */
function isPlain(ink: Ink, box: Box): boolean {
  const corner = colorAt(ink.page, box.left, box.top);
  let others = 0;
  forEachPixel(ink, box, (_, x, y) => distance(colorAt(ink.page, x, y), corner) > NOISE && others++);
  return others === 0;
}

const upTo = (count: number): number[] => [...Array(count).keys()];

function hasInnerWall({ size: { cols }, open }: ThinWallDraft): boolean {
  return open.some(
    (sides, cell) => (cell >= cols && !hasSide(sides, UP)) || (cell % cols > 0 && !hasSide(sides, LEFT)),
  );
}

/** Whether walls lie and end only on every second line of the lattice, or every third, and so on, along one axis. */
function skipsLines({ size: { rows, cols }, open }: ThinWallDraft): boolean {
  const skips = (lines: number, gap: number, length: number, step: number, back: number, flanks: number) => {
    const isUsed = (line: number): boolean =>
      upTo(length).some((i) => {
        const cell = line * gap + i * step;
        return !hasSide(open[cell], back) || (open[cell] ^ open[cell - gap]) & flanks;
      });
    const used = upTo(lines).slice(1).filter(isUsed);
    return used.reduce(greatestCommonDivisor, lines) > 1 || used.length + 1 < lines / 2;
  };
  return (
    skips(rows, cols, cols, 1, UP, (1 << LEFT) | (1 << RIGHT)) ||
    skips(cols, 1, rows, cols, LEFT, (1 << UP) | (1 << DOWN))
  );
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** Whether two gaps face each other with ink outside both, and something else may be the ends. */
function mayWrap(ink: Ink, lattice: Lattice, draft: ThinWallDraft, hasMarks: boolean): boolean {
  const {
    size: { rows, cols },
    open,
  } = draft;
  if (!hasMarks && draft.border().filter(Boolean).length <= 2) return false;
  const hasArrow = (x: number, y: number): boolean => {
    const box = interiorOf(lattice, x, y);
    // A frame runs on from one side of the cell to the other.
    const edge = y < 0 || y === rows ? { ...box, right: box.left + 1 } : { ...box, bottom: box.top + 1 };
    return countTones(ink, box).wall > 0 && countTones(ink, edge).wall === 0;
  };
  return (
    upTo(cols).some((x) => hasSide(open[x], UP) && hasArrow(x, -1) && hasArrow(x, rows)) ||
    upTo(rows).some((y) => hasSide(open[y * cols], LEFT) && hasArrow(-1, y) && hasArrow(cols, y))
  );
}

/** Whether the lines are the outlines of corridors or of thick walls: such lines turn, but seldom end or branch. */
export function isOutlined({ size: { rows, cols }, open }: ThinWallDraft): boolean {
  let [turns, others] = [0, 0];
  for (let y = 1; y < rows; y++) {
    for (let x = 1; x < cols; x++) {
      const cell = y * cols + x;
      const upright = Number(!hasSide(open[cell], LEFT)) + Number(!hasSide(open[cell - cols], LEFT));
      const level = Number(!hasSide(open[cell], UP)) + Number(!hasSide(open[cell - 1], UP));
      if (upright === 1 && level === 1) turns++;
      else if ((upright + level) % 2 === 1) others++;
    }
  }
  return turns > 8 + 4 * others;
}

/**
 * Whether the cells are quarters of the real ones, as when a solution in the colour of the walls runs between them.
 * Then most sides are open, and a mark lies where four cells meet.
 */
export function isTooFine(ink: Ink, lattice: Lattice, draft: ThinWallDraft): boolean {
  const {
    size: { cols },
    open,
  } = draft;
  if (!hasInnerWall(draft) || open.reduce((sum, sides) => sum + countSides(sides), 0) < 2.3 * open.length) return false;
  return open.some((_, cell) => {
    const [x, y] = [lineAt(lattice.x, cell % cols), lineAt(lattice.y, Math.floor(cell / cols))];
    return countTones(ink, { left: x - 1, top: y - 1, right: x + 1, bottom: y + 1 }).of[MARK] === 4;
  });
}
