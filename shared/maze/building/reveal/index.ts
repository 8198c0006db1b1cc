// The option `reveal`: a full rectangle whose solution paints the mask.
import { InputError, type Wording } from "../../../errors.ts";
import { describeSize, type Size } from "../../../options/size.ts";
import { Random } from "../../../random.ts";
import { STEPS, type WorkBudget } from "../../../work-budget.ts";
import type { MazeData } from "../../model/data.ts";
import { Grid } from "../../model/grid.ts";
import { countSides } from "../../model/sides.ts";
import { square } from "../../model/topology/square.ts";
import { Builder, type BuildRecording } from "../generators/builder.ts";
import type { CutOut, FittedMask, HiddenPicture } from "../masks/mask.ts";
import { carveAround } from "./branches.ts";
import { paint } from "./paint.ts";

/** The cells on each side of the mask. */
const MARGIN = 3;

/** Every maze's way overlaps its picture this much, as intersection over union, and forks this often. */
const LEAST_OVERLAP = 0.75;
const MOST_MOVES_PER_FORK = 25;

/** A size is taken if an early stream of this seed overlaps the picture by more than it must, so that other seeds are likely to do. */
const TRIAL_SEED = "trial";
const TRIALS = 4;
const TRIAL_OVERLAP = 0.78;
/** The streams of a seed that are tried. If all fall short, the maze is the trial's. */
const ATTEMPTS = 20;

/** The search for a size that works grows by this factor, up to so many cells. */
const GROWTH = 1.25;
const MOST_CELLS_TO_SUGGEST = 50_000;

/** `mask` as a hidden picture. Its `cutOut` must leave separate pieces as they are. */
export function hide(mask: FittedMask): FittedMask {
  return {
    sizeOn: (topology, ceiling) => topology.checkSize(grow(mask.sizeOn(topology, ceiling), MARGIN), ceiling),
    cutOut(topology, size, work): CutOut {
      const own = grow(size, -MARGIN);
      const { grid: shape, option } = mask.cutOut(topology, own, work);
      const hidden = hideShape(shape, work);
      if (!hidden) throw tooSmall(own, findSize(mask, own, work));
      return { grid: new Grid(topology, size), option: option && { ...own, ...option }, hidden };
    },
  };
}

function grow({ rows, cols }: Size, margin: number): Size {
  return { rows: rows + 2 * margin, cols: cols + 2 * margin };
}

/** Undefined if a way cannot paint these cells well enough. */
function hideShape(shape: Grid, work: WorkBudget): HiddenPicture | undefined {
  const grid = new Grid(square, grow(shape, MARGIN));
  const picture = new Uint8Array(grid.size);
  for (let y = 0; y < shape.rows; y++) {
    picture.set(shape.present.subarray(shape.rowStart(y), shape.rowEnd(y) + 1), grid.cellAt(MARGIN, y + MARGIN));
  }

  const attempt = (
    seed: string,
    stream: number,
    leastOverlap: number,
    recording?: BuildRecording,
  ): MazeData | undefined => {
    work.spend(STEPS.revealCell * grid.size);
    const random = new Random(seed, stream);
    const painting = paint(grid, picture, random, work);
    const { way } = painting;
    const shared = way.filter((cell) => picture[cell]).length;
    if (shared < leastOverlap * (way.length + shape.cellCount - shared)) return undefined;
    const builder = new Builder(grid, random, work, recording);
    carveAround(builder, painting);
    const { open } = builder;
    const forks = way.filter((cell) => countSides(open[cell]) > 2).length;
    if (forks * MOST_MOVES_PER_FORK < way.length) return undefined;
    return { grid, open, start: way[0], goals: [way[way.length - 1]], reveal: true };
  };

  const firstOf = (streams: number, seed: string, leastOverlap: number, recording?: BuildRecording) => {
    for (let stream = 0; stream < streams; stream++) {
      const maze = attempt(seed, stream, leastOverlap);
      // An attempt is recorded only once it is known to do, by making it again.
      if (maze) return recording ? attempt(seed, stream, leastOverlap, recording) : maze;
    }
    return undefined;
  };
  const trial = (recording?: BuildRecording) => firstOf(TRIALS, TRIAL_SEED, TRIAL_OVERLAP, recording);
  if (!trial()) return undefined;
  return (seed, recording) => firstOf(ATTEMPTS, seed, LEAST_OVERLAP, recording) ?? (trial(recording) as MazeData);
}

/** A larger size, in the same proportions, at which the mask can be hidden. */
function findSize(mask: FittedMask, from: Size, work: WorkBudget): Size | undefined {
  for (let scale = GROWTH; ; scale *= GROWTH) {
    const size = { rows: Math.ceil(from.rows * scale), cols: Math.ceil(from.cols * scale) };
    if (size.rows * size.cols > MOST_CELLS_TO_SUGGEST) return undefined;
    work.spend(STEPS.maskPlace * size.rows * size.cols);
    if (hideShape(mask.cutOut(square, size, work).grid, work)) return size;
  }
}

function tooSmall(size: Size, larger: Size | undefined): InputError {
  const message: Wording = (spell) => {
    const advice = larger
      ? `It works with ${spell("rows")} ${larger.rows} and ${spell("cols")} ${larger.cols}.`
      : "Use a bolder picture, with its parts closer together.";
    return `${spell("reveal")} cannot paint this picture at ${describeSize(size)}: it is too small or too thin. ${advice}`;
  };
  return new InputError(message, { code: "conflict", option: "reveal", value: true });
}
