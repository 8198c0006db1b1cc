import { checkCeiling, InputError } from "../../errors.ts";
import { planMaze } from "../../maze/building/generate.ts";
import type { Plan } from "../../maze/building/plan.ts";
import { type Ceiling, LIBRARY_CEILING } from "../../maze/model/ceiling.ts";
import type { MazeData } from "../../maze/model/data.ts";
import { dataOf } from "../../maze/model/data-of.ts";
import { type CheckedMazeOptions, DEFAULT_SIZE, DIFFICULTIES } from "../../maze/options.ts";
import { checkConflicts } from "../../options/conflicts.ts";
import { readGivenOptions, readOptions, type Unchecked } from "../../options/read.ts";
import { extendSeed, settleSeed } from "../../seed.ts";
import type { WorkBudget } from "../../work-budget.ts";
import { titleOf, WORDS } from "../print/languages.ts";
import {
  type CheckedBookOptions,
  frontPageOptions,
  generatedSectionOptions,
  givenSectionOptions,
  type Labels,
  labelOptions,
  MOST_MAZES,
  override,
  pageOptions,
  type Theme,
  turnOptions,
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
  theme: Theme;
}

export interface FrontPage {
  title?: string | undefined;
  text: string;
}

/** A section has either recipes or mazes that the user gave, never both. */
export interface SectionPlan {
  title: string | undefined;
  perPage: number;
  recipes: MazeRecipe[];
  given: MazeData[];
  /** For the given mazes. */
  theme?: Theme;
}

/** What a book will hold. It is cheap to make, so a server can refuse a book before any work. */
export interface BookPlan {
  options: CheckedBookOptions;
  /** Absent if every maze is given. */
  seed: string | undefined;
  title: string;
  labels: Labels;
  frontMatter: FrontPage[];
  sections: SectionPlan[];
  ceiling: BookCeiling;
}

export function planBook(
  options: CheckedBookOptions,
  ceiling: BookCeiling = LIBRARY_BOOK_CEILING,
  work?: WorkBudget,
): BookPlan {
  checkConflicts(pageOptions, options);
  const { title: _, ...builtIn } = WORDS[options.lang];
  const labels = override(
    builtIn,
    within("In labels", () => readOptions(labelOptions, options.labels)),
  );
  const frontMatter = (options.frontMatter ?? []).map((page, index) =>
    within(`In page ${index + 1} of frontMatter`, () => readFrontPage(page)),
  );
  const cycle = new Cycle(options.cycle);

  let [mazes, cells] = [0, 0];
  const sections = (options.sections ?? [{}]).map((own, index) =>
    inSection(options, index, () => {
      const section =
        own.mazes === undefined ? planGenerated(options, own, cycle, ceiling, work) : planGiven(options, own, ceiling);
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
  return { options, seed, title: titleOf(options), labels, frontMatter, sections, ceiling };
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

function readFrontPage(page: Unchecked): FrontPage {
  const { title, text } = readOptions(frontPageOptions, page);
  if (text === undefined) throw new InputError("text is missing.", { option: "text" });
  return { title, text };
}

/** The entries of the option `cycle`, in turn. The book's runs on through the sections that use it. */
class Cycle {
  private readonly turns: Unchecked[];
  private taken = 0;

  constructor(turns: Unchecked[] = [{}]) {
    this.turns = turns.map((turn, index) =>
      within(`In entry ${index + 1} of cycle`, () => readGivenOptions(turnOptions, turn)),
    );
  }

  next(): { turn: Unchecked; number: number } {
    const index = this.taken++ % this.turns.length;
    return { turn: this.turns[index], number: index + 1 };
  }
}

function themeOf({ prompt, startIcon, goalIcon }: Theme): Theme {
  return { prompt, startIcon, goalIcon };
}

function cellsOf({ grid }: MazeData): number {
  return grid.topology.checkSize(grid, LIBRARY_CEILING).cells;
}

function planGiven(book: CheckedBookOptions, own: Unchecked, ceiling: BookCeiling): SectionPlan {
  const { title, perPage = book.perPage, mazes = [], ...theme } = readGivenOptions(givenSectionOptions, own);
  checkCeiling("The number of mazes", mazes.length, ceiling.mazes, "in a book");
  const given = mazes.map((maze, index) => within(`given maze ${index + 1}`, () => dataOf(maze, ceiling.maze)));
  return { title, perPage, recipes: [], given, theme: override(themeOf(book), theme) };
}

function planGenerated(
  book: CheckedBookOptions,
  own: Unchecked,
  bookCycle: Cycle,
  ceiling: BookCeiling,
  work?: WorkBudget,
): SectionPlan {
  const given = Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined));
  const { title, ...changes } = readGivenOptions(generatedSectionOptions, given);
  const section = override(book, changes);
  const { count, perPage, sizeTo } = section;
  checkCeiling({ option: "count" }, count, ceiling.mazes);
  const cycle = changes.cycle ? new Cycle(section.cycle) : bookCycle;

  const plans = new Map<string, Plan>();
  const recipes = Array.from({ length: count }, (_, index): MazeRecipe => {
    const { turn, number } = cycle.next();
    // A section overrides the book's cycle, and its own cycle overrides it.
    const { difficulty, ...options } = changes.cycle
      ? override(section, turn)
      : override(override(book, turn), changes);
    const first = options.size ?? DEFAULT_SIZE;
    const size = sizeTo ? Math.round(first + ((sizeTo - first) * index) / Math.max(1, count - 1)) : options.size;
    const makePlan = (): Plan => {
      checkConflicts(generatedSectionOptions, { ...options, difficulty });
      return planMaze(
        { ...options, size, difficulty: difficulty === "rising" ? "medium" : difficulty },
        ceiling.maze,
        work,
      );
    };
    const key = `${number} ${size}`;
    const plan = plans.get(key) ?? (section.cycle ? within(`In entry ${number} of cycle`, makePlan) : makePlan());
    plans.set(key, plan);
    // "rising" splits the section into thirds: easy, medium, then hard.
    return {
      plan,
      difficulty: difficulty === "rising" ? DIFFICULTIES[Math.floor((3 * index + 1.5) / count)] : difficulty,
      theme: themeOf(options),
    };
  });
  return { title, perPage, recipes, given: [] };
}
