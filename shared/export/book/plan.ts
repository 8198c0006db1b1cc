import { checkCeiling, InputError } from "../../errors.ts";
import { planMaze } from "../../maze/building/generate.ts";
import type { Plan } from "../../maze/building/plan.ts";
import { type Ceiling, LIBRARY_CEILING } from "../../maze/model/ceiling.ts";
import type { MazeData } from "../../maze/model/data.ts";
import { dataOf } from "../../maze/model/maze.ts";
import { type CheckedMazeOptions, DEFAULT_SIZE, DIFFICULTIES } from "../../maze/options.ts";
import { checkConflicts } from "../../options/conflicts.ts";
import { readGivenOptions, readOptions, type Unchecked } from "../../options/read.ts";
import { extendSeed, settleSeed } from "../../seed.ts";
import type { WorkBudget } from "../../work-budget.ts";
import {
  type CheckedBookOptions,
  generatedSectionOptions,
  givenSectionOptions,
  type Labels,
  labelOptions,
  MOST_MAZES,
  override,
  pageOptions,
} from "./options.ts";

/** Limits on a book's size. `cells` counts the printed mazes only, not the candidates tried for `difficulty`. */
export interface BookCeiling {
  maze: Ceiling;
  mazes: number;
  cells: number;
}

const LIBRARY_BOOK_CEILING: BookCeiling = { maze: LIBRARY_CEILING, mazes: MOST_MAZES, cells: LIBRARY_CEILING.cells };

/** A maze that is still to be made. Mazes of the same size share one plan. */
export interface MazeRecipe {
  plan: Plan;
  difficulty: CheckedMazeOptions["difficulty"];
}

/** A section has either recipes or mazes that the user gave, never both. */
export interface SectionPlan {
  title: string | undefined;
  perPage: number;
  recipes: MazeRecipe[];
  given: MazeData[];
}

/** What a book will hold. It is cheap to make, so a server can refuse a book before any work. */
export interface BookPlan {
  options: CheckedBookOptions;
  /** Absent if every maze is given. */
  seed: string | undefined;
  labels: Labels;
  sections: SectionPlan[];
  ceiling: BookCeiling;
}

export function planBook(
  options: CheckedBookOptions,
  ceiling: BookCeiling = LIBRARY_BOOK_CEILING,
  work?: WorkBudget,
): BookPlan {
  checkConflicts(pageOptions, options);
  const labels = within("In labels", () => readOptions(labelOptions, options.labels));

  let [mazes, cells] = [0, 0];
  const sections = (options.sections ?? [{}]).map((own, index) =>
    inSection(options, index, () => {
      const section =
        own.mazes === undefined ? planGenerated(options, own, ceiling, work) : planGiven(options, own, ceiling);
      const sizes = [...section.recipes.map(({ plan }) => plan.size.cells), ...section.given.map(cellsOf)];
      mazes += sizes.length;
      cells += sizes.reduce((sum, size) => sum + size);
      checkCeiling("The number of mazes", mazes, ceiling.mazes, "in a book");
      checkCeiling("The number of cells in all the mazes", cells, ceiling.cells, "in a book");
      return section;
    }),
  );
  const generated = sections.flatMap(({ recipes }) => recipes).length;
  const seed = generated > 0 ? settleSeed(options) : undefined;
  if (seed !== undefined) extendSeed(seed, `-${generated}`);
  return { options, seed, labels, sections, ceiling };
}

/** Runs `work`, and names the section in any InputError that it throws. */
export function inSection<Result>({ sections }: CheckedBookOptions, index: number, work: () => Result): Result {
  return sections ? within(`In section ${index + 1}`, work) : work();
}

function within<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${place}: ${error.message}`, error);
  }
}

function cellsOf({ grid }: MazeData): number {
  return grid.topology.checkSize(grid, LIBRARY_CEILING).cells;
}

function planGiven(book: CheckedBookOptions, own: Unchecked, ceiling: BookCeiling): SectionPlan {
  const { title, perPage = book.perPage, mazes = [] } = readGivenOptions(givenSectionOptions, own);
  checkCeiling("The number of mazes", mazes.length, ceiling.mazes, "in a book");
  const given = mazes.map((maze, index) => within(`given maze ${index + 1}`, () => dataOf(maze, ceiling.maze)));
  return { title, perPage, recipes: [], given };
}

function planGenerated(book: CheckedBookOptions, own: Unchecked, ceiling: BookCeiling, work?: WorkBudget): SectionPlan {
  const given = Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined));
  const { title, ...changes } = readGivenOptions(generatedSectionOptions, given);
  const { count, perPage, difficulty, sizeTo, ...options } = override(book, changes);
  checkCeiling({ option: "count" }, count, ceiling.mazes);
  checkConflicts(generatedSectionOptions, { ...options, difficulty, sizeTo });

  const plans = new Map<number | undefined, Plan>();
  const first = options.size ?? DEFAULT_SIZE;
  const recipes = Array.from({ length: count }, (_, index): MazeRecipe => {
    const size = sizeTo ? Math.round(first + ((sizeTo - first) * index) / Math.max(1, count - 1)) : options.size;
    const plan =
      plans.get(size) ??
      planMaze({ ...options, size, difficulty: difficulty === "rising" ? "medium" : difficulty }, ceiling.maze, work);
    plans.set(size, plan);
    // "rising" splits the section into thirds: easy, medium, then hard.
    return {
      plan,
      difficulty: difficulty === "rising" ? DIFFICULTIES[Math.floor((3 * index + 1.5) / count)] : difficulty,
    };
  });
  return { title, perPage, recipes, given: [] };
}
