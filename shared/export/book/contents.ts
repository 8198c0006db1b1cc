import { type Ceiling, LIBRARY_CEILING } from "../../maze/ceiling.ts";
import type { Variant } from "../../maze/generate.ts";
import { DIFFICULTIES, mazeOptions } from "../../maze/options.ts";
import { Plan } from "../../maze/plan.ts";
import { checkCeiling } from "../../options/ceiling.ts";
import { only, readOptions, type Unchecked } from "../../options/read.ts";
import { extendSeed, settleSeed } from "../../seed.ts";
import { bookOptions, type CheckedBookOptions, MOST_MAZES } from "./options.ts";

/** The largest book that a door takes. Its cells are those delivered, without the candidates for `difficulty`. */
export interface BookCeiling {
  maze: Ceiling;
  mazes: number;
  cells: number;
}

const LIBRARY_BOOK_CEILING: BookCeiling = { maze: LIBRARY_CEILING, mazes: MOST_MAZES, cells: LIBRARY_CEILING.cells };

/** What a book will hold. Its mazes share one plan, and so one budget of steps. */
export interface Contents {
  options: CheckedBookOptions;
  seed: string;
  plan: Plan;
  variants: Variant[];
}

export function planBook(given: unknown, ceiling: BookCeiling = LIBRARY_BOOK_CEILING): Contents {
  const options = readOptions(bookOptions, given);
  const { count, difficulty } = options;
  checkCeiling("count", count, ceiling.mazes);
  const plan = new Plan({ ...only(mazeOptions, (given ?? {}) as Unchecked), difficulty: undefined }, ceiling.maze);
  checkCeiling("count × the cells of a maze", count * plan.size.cells, ceiling.cells, "in a book");
  const seed = settleSeed(options);
  const variants = Array.from({ length: count }, (_, index) => ({
    seed: extendSeed(seed, `-${index + 1}`),
    // A maze belongs to the third of the book in which its middle lies.
    difficulty: difficulty === "rising" ? DIFFICULTIES[Math.floor((3 * index + 1.5) / count)] : difficulty,
  }));
  return { options, seed, plan, variants };
}
