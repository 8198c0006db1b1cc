import { type Checked, readOptions, refuseGiven } from "../options/read.ts";
import { type Size, settleSize } from "../options/size.ts";
import { Random } from "../random.ts";
import { settleSeed } from "../seed.ts";
import { isSolvable, OFF_BOARD, targetsOn, toBoard } from "./board.ts";
import { DEFAULT_SIZE, type PuzzleOptions, puzzleOptions } from "./options.ts";
import { checkTiles, goalTiles, type Puzzle, STORED_VERSION, sizeOfList } from "./puzzle.ts";

type Options = Checked<typeof puzzleOptions>;

/** Makes a puzzle: a board drawn uniformly from the solvable ones, unless the options say otherwise. */
export function generatePuzzle(options?: PuzzleOptions): Puzzle {
  const checked = readOptions(puzzleOptions, options);
  const size = sizeOf(checked);
  const goal = goalTiles(size, checked.goal);
  const { tiles, recipe } = checked.tiles ? takeTiles(checked.tiles, size, checked) : drawTiles(goal, size, checked);
  return {
    version: STORED_VERSION,
    ...size,
    tiles,
    goal,
    options: { ...size, goal: checked.goal ?? "snail", ...recipe },
  };
}

interface Made {
  tiles: number[];
  recipe: PuzzleOptions;
}

function sizeOf(options: Options): Size {
  // First, since it also refuses size together with rows or cols.
  const size = settleSize(options, DEFAULT_SIZE);
  if (options.tiles) return sizeOfList("tiles", options.tiles.length, options);
  return Array.isArray(options.goal) ? sizeOfList("goal", options.goal.length, options) : size;
}

function takeTiles(tiles: number[], size: Size, { seed, daily, shuffle, unsolvable }: Options): Made {
  refuseGiven(
    { seed, shuffle, daily: daily || undefined, unsolvable: unsolvable || undefined },
    "with tiles, which gives the board",
  );
  return { tiles: checkTiles([...tiles], size, () => "tiles"), recipe: { tiles } };
}

function drawTiles(goal: number[], size: Size, options: Options): Made {
  const { shuffle, unsolvable } = options;
  const seed = settleSeed(options);
  const random = new Random(seed);
  const tiles = [...goal];
  if (shuffle === undefined) random.shuffle(tiles);
  else wander(tiles, size, shuffle, random);
  // A swap of two tiles pairs each solvable board with an unsolvable one, so the draw stays uniform.
  if (isSolvable(toBoard({ ...size, tiles, goal })) === unsolvable) {
    const [a, b] = [0, 1, 2].filter((place) => tiles[place] !== 0);
    [tiles[a], tiles[b]] = [tiles[b], tiles[a]];
  }
  return { tiles, recipe: { seed, ...(shuffle !== undefined && { shuffle }), ...(unsolvable && { unsolvable }) } };
}

/** Makes random moves, none of which undoes the one before. */
function wander(tiles: number[], size: Size, moves: number, random: Random): void {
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
