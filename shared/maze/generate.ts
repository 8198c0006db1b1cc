import type { Option } from "../options/read.ts";
import { Random } from "../random.ts";
import { settleSeed } from "../seed.ts";
import { braid } from "./braid.ts";
import { corners, farthest, withEnds } from "./ends.ts";
import { Builder, type BuildRecording } from "./generators/builder.ts";
import { generators } from "./generators/index.ts";
import { Maze } from "./maze.ts";
import { measureSolution } from "./measure.ts";
import { type CheckedMazeOptions, DIFFICULTIES, type MazeOptions, mazeOptions } from "./options.ts";
import { Plan } from "./plan.ts";

/** How many mazes `difficulty` chooses among. */
const CANDIDATES = 15;

/** Makes a maze. The same options and seed always give the same one. */
export function generateMaze(options?: MazeOptions): Maze {
  return buildMaze(new Plan(options));
}

/** What differs among the mazes of one plan, as in a book. */
export type Variant = Pick<CheckedMazeOptions, "difficulty"> & { seed: string };

export function buildMaze(
  plan: Plan,
  { seed, difficulty }: Variant = { seed: settleSeed(plan.options), difficulty: plan.options.difficulty },
  recording?: BuildRecording,
): Maze {
  const { options } = plan;
  const { grid, outline } = plan.layOut();
  const stream = difficulty ? chooseStream(plan, seed, DIFFICULTIES.indexOf(difficulty)) : 0;
  const builder = carve(plan, new Random(seed, stream), recording);
  const ends = options.ends === "farthest" ? farthest(grid, builder.open) : corners(grid);
  if (options.braid) braid(builder, options.braid);
  const recipe = { algo: options.algo, ...outline, seed, ...departures({ ...options, difficulty }) };
  return withEnds(new Maze(grid, builder.open, ends, recipe), options);
}

function carve(plan: Plan, random: Random, recording?: BuildRecording): Builder {
  const { grid } = plan.layOut();
  const builder = new Builder(grid, random, plan.budget, recording);
  plan.budget.allowFor(grid);
  generators[plan.options.algo].build(builder, plan.options);
  return builder;
}

/** The stream of the candidate with the lowest (0), median (1) or highest (2) score. Only one is held at a time. */
function chooseStream(plan: Plan, seed: string, level: number): number {
  const candidates = Array.from({ length: CANDIDATES }, (_, stream) => {
    const builder = carve(plan, new Random(seed, stream));
    if (plan.options.braid) braid(builder, plan.options.braid);
    return { stream, score: measureSolution(builder.grid, builder.open, corners(builder.grid)).difficulty as number };
  });
  return candidates.sort((a, b) => a.score - b.score)[(level * (CANDIDATES - 1)) / 2].stream;
}

/** The options that a maze reports only where they differ from their defaults. */
function departures(options: CheckedMazeOptions): MazeOptions {
  const names = ["shape", "islands", "pick", "braid", "difficulty", "ends"] as const;
  const differs = (name: (typeof names)[number]): boolean => options[name] !== (mazeOptions[name] as Option).default;
  return Object.fromEntries(names.filter(differs).map((name) => [name, options[name]]));
}
