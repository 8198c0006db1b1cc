import { checkCeiling } from "../../errors.ts";
import { type Ceiling, LIBRARY_CEILING } from "../../maze/ceiling.ts";
import type { MazeData } from "../../maze/data.ts";
import { buildMaze } from "../../maze/generate.ts";
import { type CheckedMazeOptions, DIFFICULTIES } from "../../maze/options.ts";
import { layOut, type Plan, planMaze } from "../../maze/plan.ts";
import { extendSeed, settleSeed } from "../../seed.ts";
import { type CheckedBookOptions, MOST_MAZES } from "./options.ts";

/** The largest book that is taken. Its cells are those delivered, without the candidates for `difficulty`. */
export interface BookCeiling {
  maze: Ceiling;
  mazes: number;
  cells: number;
}

const LIBRARY_BOOK_CEILING: BookCeiling = { maze: LIBRARY_CEILING, mazes: MOST_MAZES, cells: LIBRARY_CEILING.cells };

/** What differs among the mazes of a book. */
export type Variant = Pick<CheckedMazeOptions, "difficulty"> & { seed: string };

/** What a book will hold. */
export interface Contents {
  options: CheckedBookOptions;
  seed: string;
  plan: Plan;
  variants: Variant[];
}

export function planBook(options: CheckedBookOptions, ceiling: BookCeiling = LIBRARY_BOOK_CEILING): Contents {
  const { count, difficulty } = options;
  checkCeiling({ option: "count" }, count, ceiling.mazes);
  const plan = planMaze({ ...options, difficulty: undefined }, ceiling.maze);
  checkCeiling("count × the cells of a maze", count * plan.size.cells, ceiling.cells, "in a book");
  const seed = settleSeed(options);
  const variants = Array.from({ length: count }, (_, index) => ({
    seed: extendSeed(seed, `-${index + 1}`),
    // A maze belongs to the third of the book in which its middle lies.
    difficulty: difficulty === "rising" ? DIFFICULTIES[Math.floor((3 * index + 1.5) / count)] : difficulty,
  }));
  return { options, seed, plan, variants };
}

/** The mazes of a book, one at a time. */
export function* mazesOf({ plan, variants }: Contents): Iterable<[MazeData, Variant]> {
  const layout = layOut(plan);
  for (const variant of variants) yield [buildMaze(layout, { ...plan.options, ...variant, daily: false }), variant];
}
