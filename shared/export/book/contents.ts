import { tooLarge } from "../../errors.ts";
import { buildMaze } from "../../maze/building/build.ts";
import { StepBudget } from "../../maze/building/generators/random-walk.ts";
import { type Layout, layOut, type Plan } from "../../maze/building/plan.ts";
import { measureSolution } from "../../maze/measure.ts";
import type { MazeData } from "../../maze/model/data.ts";
import { RepeatGuard } from "../../repeats.ts";
import { extendSeed } from "../../seed.ts";
import { type BookPlan, inSection, type Recipe, type SectionPlan } from "./plan.ts";

/** The cells of the mazes that `unique` skips may come to this many times those of the largest book. */
const SKIPPED_SHARE = 8;

export interface BookMaze {
  maze: MazeData;
  /** Null if it has no way from a start to a goal. */
  score: number | null;
  isGiven: boolean;
}

export interface Section extends Pick<SectionPlan, "title" | "perPage"> {
  mazes: BookMaze[];
}

/** The mazes of a book, in the order in which they are printed. `onMaze` is told how many there are so far. */
export function fillBook(book: BookPlan, onMaze?: (done: number) => void): Section[] {
  const supply = new Supply(book);
  let done = 0;
  const rate = (maze: MazeData, isGiven: boolean): BookMaze => {
    onMaze?.(++done);
    return { maze, score: measureSolution(maze).difficulty, isGiven };
  };
  return book.sections.map(({ title, perPage, recipes, given }, index) => {
    for (const maze of given) supply.repeats?.isNew(maze.open);
    const mazes = inSection(book.options, index, () => [
      ...given.map((maze) => rate(maze, true)),
      ...recipes.map((recipe) => rate(supply.next(recipe), false)),
    ]);
    if (book.options.order === "difficulty") mazes.sort((one, other) => (one.score ?? 0) - (other.score ?? 0));
    return { title, perPage, mazes };
  });
}

/** Makes mazes from one seed after another. */
class Supply {
  readonly repeats: RepeatGuard | undefined;
  private readonly seed: string;
  private readonly budget: StepBudget;
  private readonly layouts = new Map<Plan, Layout>();
  private seedsUsed = 0;
  private cellsToSkip: number;

  constructor({ options, seed = "", ceiling }: BookPlan) {
    this.repeats = options.unique ? new RepeatGuard() : undefined;
    this.seed = seed;
    this.budget = new StepBudget(ceiling.maze);
    this.cellsToSkip = SKIPPED_SHARE * ceiling.cells;
  }

  next({ plan, difficulty }: Recipe): MazeData {
    const layout = this.layouts.get(plan) ?? { ...layOut(plan), budget: this.budget };
    this.layouts.set(plan, layout);
    for (;;) {
      const seed = extendSeed(this.seed, `-${++this.seedsUsed}`);
      const maze = buildMaze(layout, { ...plan.options, seed, difficulty, daily: false });
      if (this.repeats?.isNew(maze.open) ?? true) return maze;
      this.cellsToSkip -= plan.size.cells;
      if (this.cellsToSkip < 0) throw tooLarge("This outline has too few different mazes for unique.", "unique", true);
    }
  }
}
