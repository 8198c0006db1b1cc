// Reads the maze in a picture of square cells. It proposes colours, a crop and a lattice, keeps the proposals whose
// maze matches the picture, and takes the most convincing of them.
import type { Pixels } from "../../drawing/picture.ts";
import { ambiguousFile, badFile } from "../../errors.ts";
import { type Ceiling, checkSize } from "../../maze/model/ceiling.ts";
import type { MazeData } from "../../maze/model/data.ts";
import { NO_CELL } from "../../maze/model/grid.ts";
import { brightness, type Page, proposePalettes, toPage } from "./colors.ts";
import { type Crop, proposeCrops } from "./crops.ts";
import { countTones, type Ink, MARK, toInk } from "./ink.ts";
import { proposeLattices } from "./lattice.ts";
import { type Reading, readOnLattice } from "./reading.ts";

export type WallShade = "dark" | "light";

const NO_GRID =
  "No grid of square cells matches this picture: it may be a photograph, a maze of other cells than squares, or no maze.";
const SOLVE_INSTEAD =
  "To solve a picture without reading its grid, use solveImage, mazewright image solve or POST /v1/image/solution.";

/** A reading, and the choices that led to it. */
interface Proposal {
  reading: Reading;
  ink: Ink;
  crop: Crop;
  /** Whether the walls are light although nobody said so. */
  guessesLight: boolean;
  isLikeliestPalette: boolean;
  /** Whether no other palette has more contrast. */
  isStarkestPalette: boolean;
}

/** How convincing a reading is. */
const [POSSIBLE, BORDERED, JOINS_MARKS, BORDERED_AND_JOINS_MARKS, JOINS_GAPS] = [1, 2, 3, 4, 5];

export function readGrid(pixels: Pixels, walls: WallShade | undefined, ceiling: Ceiling): MazeData {
  let best: Proposal | undefined;
  for (const proposal of propose(toPage(pixels), walls, ceiling)) {
    // Other colours are tried only while the likeliest have given nothing convincing.
    if (best?.isLikeliestPalette && !proposal.isLikeliestPalette && rankOf(best) >= BORDERED) break;
    if (!isCredible(proposal)) continue;
    if (!best || scoreOf(proposal) > scoreOf(best)) best = proposal;
    // Only blocks can make as good a maze with wall and floor swapped.
    if (rankOf(best) >= (best.reading.isBlocks ? JOINS_GAPS : BORDERED_AND_JOINS_MARKS)) break;
  }
  if (!best) throw badFile(`${NO_GRID} ${SOLVE_INSTEAD}`);
  const { maze, ambiguity } = best.reading;
  if (ambiguity) throw ambiguousFile(`${ambiguity} ${SOLVE_INSTEAD}`);
  return maze;
}

/** Every reading that matches its crop, the likelier first. */
function* propose(page: Page, walls: WallShade | undefined, ceiling: Ceiling): Iterable<Proposal> {
  const palettes = proposePalettes(page);
  const contrasts = palettes.map(({ dark, light }) => brightness(light) - brightness(dark));
  for (const [i, { dark, light }] of palettes.entries()) {
    const isStarkestPalette = contrasts[i] === Math.max(...contrasts);
    for (const shade of walls ? [walls] : ["dark", "light"]) {
      const ink = shade === "dark" ? toInk(page, light, dark) : toInk(page, dark, light);
      const guessesLight = shade === "light" && !walls;
      for (const crop of proposeCrops(ink)) {
        const reading = readCrop(ink, crop, ceiling);
        if (reading) yield { reading, ink, crop, guessesLight, isLikeliestPalette: i === 0, isStarkestPalette };
      }
    }
  }
}

/** The reading on the first lattice that matches the crop. */
function readCrop(ink: Ink, crop: Crop, ceiling: Ceiling): Reading | undefined {
  for (const lattice of proposeLattices(ink, crop)) {
    checkSize({ rows: lattice.y.count, cols: lattice.x.count }, ceiling);
    const reading = readOnLattice(ink, lattice);
    if (reading) return reading;
  }
  return undefined;
}

/** Whatever a proposal guesses or leaves out has to be borne out by a border round the maze. */
function isCredible(proposal: Proposal): boolean {
  const { reading, ink, crop, guessesLight, isLikeliestPalette, isStarkestPalette } = proposal;
  const {
    maze: { grid, start },
    isBlocks,
    hasBorder,
    ambiguity,
  } = reading;
  if (crop.isFramed && !isBlocks) return false;
  if (!hasBorder) {
    const hasLikelyColors = isStarkestPalette && (isLikeliestPalette || grid.cellCount < 0.75 * grid.size);
    return hasLikelyColors && !guessesLight && !crop.omitsInk && !ambiguity && !hasColorOutside(ink, crop);
  }
  // What sticks out of a shape is no arrow, but more of the shape.
  if (crop.omitsArrows && (start === NO_CELL || (grid.masked && !isBlocks))) return false;
  // A few cells from the middle of a maze can look like a whole one.
  if (crop.omitsInk && (isBlocks ? Math.min(grid.rows, grid.cols) < 5 : grid.cellCount < 4)) return false;
  const rank = rankOf(proposal);
  if (!isLikeliestPalette && (rank < BORDERED || ambiguity || grid.cellCount < 9)) return false;
  if (!guessesLight) return true;
  // The paper that a solution leaves along the walls of a passage looks like thin, light lines.
  return grid.masked && !isBlocks ? rank >= JOINS_MARKS && reading.isConnected : rank >= BORDERED || start !== NO_CELL;
}

function rankOf({ reading, crop }: Proposal): number {
  if (crop.isFramed) return POSSIBLE;
  if (reading.joinsGaps) return JOINS_GAPS;
  if (reading.ambiguity) return POSSIBLE;
  if (reading.joinsMarks) return reading.hasBorder ? BORDERED_AND_JOINS_MARKS : JOINS_MARKS;
  return reading.hasBorder && reading.isConnected ? BORDERED : POSSIBLE;
}

/** Within a rank, a border counts, and without one the whole picture does, as its margin may be floor. */
function scoreOf(proposal: Proposal): number {
  const { reading, ink, crop, guessesLight } = proposal;
  if (guessesLight) return rankOf(proposal);
  return rankOf(proposal) + (reading.hasBorder ? 0.2 : isWhole(ink, crop) ? 0.1 : 0);
}

function isWhole({ width, height }: Ink, { left, top, right, bottom }: Crop): boolean {
  return right - left === width && bottom - top === height;
}

/** Without a border to show where the maze ends, lines of another colour outside the crop may be more of it. */
function hasColorOutside(ink: Ink, crop: Crop): boolean {
  const whole = { left: 0, top: 0, right: ink.width, bottom: ink.height };
  return countTones(ink, whole).of[MARK] > countTones(ink, crop).of[MARK];
}
