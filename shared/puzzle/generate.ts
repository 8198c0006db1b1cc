import { checkConflicts } from "../options/conflicts.ts";
import { readOptions } from "../options/read.ts";
import { type Size, settleSize } from "../options/size.ts";
import { Random } from "../random.ts";
import { settleSeed } from "../seed.ts";
import { isSolvable, OFF_BOARD, targetsOn, toBoard } from "./board.ts";
import { drawAtDistance } from "./exact-distance.ts";
import { type CheckedPuzzleOptions, DEFAULT_SIZE, type PuzzleOptions, puzzleOptions } from "./options.ts";
import { goalTiles, optionError, type Puzzle, STORED_VERSION, sizeOfList, tilesOfOption } from "./puzzle.ts";

/**
 * Makes a puzzle: a board drawn uniformly from the solvable ones, unless the options say otherwise.
 *
 * @example
 * const puzzle = generatePuzzle({ size: 4, goal: "blank-last", seed: "level-1" });
 */
export function generatePuzzle(options?: PuzzleOptions): Puzzle {
  return buildPuzzle(readOptions(puzzleOptions, options));
}

export function buildPuzzle(checked: CheckedPuzzleOptions): Puzzle {
  checkConflicts(puzzleOptions, checked);
  const size = sizeOf(checked);
  const goal = goalTiles(size, checked.goal);
  const { tiles, recipe } = checked.tiles ? takeTiles(checked.tiles, size) : drawTiles(goal, size, checked);
  return {
    version: STORED_VERSION,
    ...size,
    tiles,
    goal,
    options: { ...size, goal: checked.goal ?? "snail", ...recipe },
  };
}

/** A board, and the options that make it again. */
interface GeneratedTiles {
  tiles: number[];
  recipe: PuzzleOptions;
}

function sizeOf(options: CheckedPuzzleOptions): Size {
  if (options.tiles) return sizeOfList(options.tiles.length, optionError("tiles", options.tiles), options);
  if (Array.isArray(options.goal)) return sizeOfList(options.goal.length, optionError("goal", options.goal), options);
  return settleSize(options, DEFAULT_SIZE);
}

function takeTiles(tiles: number[], size: Size): GeneratedTiles {
  return { tiles: tilesOfOption("tiles", tiles, size), recipe: { tiles } };
}

function drawTiles(goal: number[], size: Size, options: CheckedPuzzleOptions): GeneratedTiles {
  const { shuffle, unsolvable, goalDistance } = options;
  const seed = settleSeed(options);
  const random = new Random(seed);
  if (goalDistance !== undefined) {
    const places = drawAtDistance(toBoard({ ...size, tiles: goal, goal }), goalDistance, random);
    return { tiles: Array.from(places, (place) => goal[place]), recipe: { seed, goalDistance } };
  }
  const tiles = [...goal];
  if (shuffle === undefined) random.shuffle(tiles);
  else randomWalk(tiles, size, shuffle, random);
  // A swap of two tiles pairs each solvable board with an unsolvable one, so the draw stays uniform.
  if (isSolvable(toBoard({ ...size, tiles, goal })) === unsolvable) {
    const [a, b] = [0, 1, 2].filter((place) => tiles[place] !== 0);
    [tiles[a], tiles[b]] = [tiles[b], tiles[a]];
  }
  return { tiles, recipe: { seed, ...(shuffle !== undefined && { shuffle }), ...(unsolvable && { unsolvable }) } };
}

/** Makes random moves, none of which undoes the one before. */
function randomWalk(tiles: number[], size: Size, moves: number, random: Random): void {
  const targets = targetsOn(size);
  let blank = tiles.indexOf(0);
  for (let made = 0, before = OFF_BOARD; made < moves; ) {
    const target = targets[4 * blank + random.bits(2)];
    if (target === OFF_BOARD || target === before) continue;
    tiles[blank] = tiles[target];
    tiles[target] = 0;
    before = blank;
    blank = target;
    made++;
  }
}
