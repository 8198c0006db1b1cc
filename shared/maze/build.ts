import { changedFrom } from "../options/read.ts";
import { Random } from "../random.ts";
import { settleSeed } from "../seed.ts";
import { braid } from "./braid.ts";
import { type MazeData, withEnds } from "./data.ts";
import { endRules } from "./end-rules.ts";
import { ENDS_STREAM } from "./ends.ts";
import { Builder, type BuildRecording } from "./generators/builder.ts";
import { generators } from "./generators/index.ts";
import { measureSolution } from "./measure.ts";
import { type CheckedMazeOptions, DIFFICULTIES, type MazeOptions, mazeOptions } from "./options.ts";
import type { Layout } from "./plan.ts";

/** How many mazes `difficulty` chooses among. */
const CANDIDATES = 15;

/** `options` may differ from the layout's in what leaves the grid alone, as the seeds in a book do. */
export function buildMaze(
  layout: Layout,
  options: CheckedMazeOptions = layout.options,
  recording?: BuildRecording,
): MazeData {
  const { grid } = layout;
  const seed = settleSeed(options);
  const builder = carve(layout, new Random(seed, chooseStream(layout, seed, options)), recording);
  const { open } = builder;
  // The longest path is that of the perfect maze. All other rules see the final walls.
  const longest = options.ends === "farthest" && endRules.farthest(grid, open);
  braid(builder, options.braid);
  const ends = longest || endRules[options.ends](grid, open, new Random(seed, ENDS_STREAM));
  return withEnds({ grid, open, ...ends, options: recipeOf(layout, seed, options) }, options);
}

function carve({ grid, budget, options }: Layout, random: Random, recording?: BuildRecording): Builder {
  const builder = new Builder(grid, random, budget, recording);
  budget.allowFor(grid);
  generators[options.algo].build(builder, options);
  return builder;
}

/** The seed's stream whose maze has the lowest, median or highest score. Only one candidate is held at a time. */
function chooseStream(layout: Layout, seed: string, options: CheckedMazeOptions): number {
  if (!options.difficulty) return 0;
  const { grid } = layout;
  const candidates = Array.from({ length: CANDIDATES }, (_, stream) => {
    const builder = carve(layout, new Random(seed, stream));
    braid(builder, options.braid);
    const { difficulty } = measureSolution({ grid, open: builder.open, ...endRules.corners(grid) });
    return { stream, score: difficulty as number };
  });
  const rank = (DIFFICULTIES.indexOf(options.difficulty) * (CANDIDATES - 1)) / 2;
  return candidates.sort((a, b) => a.score - b.score)[rank].stream;
}

/** A maze's `options`. Their order is part of the stored bytes, and those at their defaults stay out. */
function recipeOf({ outline }: Layout, seed: string, options: CheckedMazeOptions): MazeOptions {
  const { shape, islands, pick, braid, difficulty, ends } = mazeOptions;
  const changed = changedFrom({ shape, islands, pick, braid, difficulty, ends }, options);
  return { algo: options.algo, ...outline, seed, ...changed };
}
