import { tooLarge } from "../../errors.ts";
import { buildMaze, chooseSeed } from "../../maze/building/build.ts";
import { type Layout, layOut, type Plan } from "../../maze/building/plan.ts";
import { measureSolution } from "../../maze/measure.ts";
import type { MazeData } from "../../maze/model/data.ts";
import type { Unchecked } from "../../options/read.ts";
import { RepeatGuard } from "../../repeats.ts";
import { extendSeed } from "../../seed.ts";
import type { Labels } from "./options.ts";
import { type BookPlan, inSection, type MazeRecipe, type SectionPlan } from "./plan.ts";

/** `unique` gives up after skipping this many books' worth of duplicates, counted in cells of the largest book allowed. */
const MOST_BOOKS_SKIPPED = 8;

export interface BookMaze {
  maze: MazeData;
  /** Its difficulty score, or null if it has no solution. */
  score: number | null;
  isGiven: boolean;
}

export interface Section extends Pick<SectionPlan, "title" | "perPage"> {
  mazes: BookMaze[];
}

/** The mazes of a book, in the order in which they are printed. `onMaze` is called with the number made so far. */
export function fillBook(book: BookPlan, onMaze?: (done: number) => void): Section[] {
  const sequence = new MazeSequence(book);
  let done = 0;
  const rate = (maze: MazeData, isGiven: boolean): BookMaze => {
    onMaze?.(++done);
    return { maze, score: measureSolution(maze).difficulty, isGiven };
  };
  return book.sections.map(({ title, perPage, recipes, given }, index) => {
    // `isNew` also remembers each given maze, so that no later generated one repeats it.
    for (const maze of given) sequence.repeats?.isNew(maze.open);
    const mazes = inSection(book.options, index, () => [
      ...given.map((maze) => rate(maze, true)),
      ...recipes.map((recipe) => rate(sequence.next(recipe), false)),
    ]);
    if (book.options.order === "difficulty") mazes.sort((one, other) => (one.score ?? 0) - (other.score ?? 0));
    return { title, perPage, mazes };
  });
}

/** Makes a book's mazes from the seeds SEED-1, SEED-2 and so on. With `unique`, it skips those that repeat an earlier maze. */
class MazeSequence {
  readonly repeats: RepeatGuard | undefined;
  private readonly seed: string;
  private readonly layouts = new Map<Plan, Layout>();
  private seedsUsed = 0;
  private cellsToSkip: number;

  constructor({ options, seed = "", ceiling }: BookPlan) {
    this.repeats = options.unique ? new RepeatGuard() : undefined;
    this.seed = seed;
    this.cellsToSkip = MOST_BOOKS_SKIPPED * ceiling.cells;
  }

  next({ plan, difficulty }: MazeRecipe): MazeData {
    const layout = this.layouts.get(plan) ?? layOut(plan);
    this.layouts.set(plan, layout);
    for (;;) {
      const options = { ...plan.options, difficulty, daily: false };
      const seed = chooseSeed(layout, options, extendSeed(this.seed, `-${++this.seedsUsed}`));
      const maze = buildMaze(layout, { ...options, seed });
      if (this.repeats?.isNew(maze.open) ?? true) return maze;
      this.cellsToSkip -= plan.size.cells;
      if (this.cellsToSkip < 0) throw tooLarge("This outline has too few different mazes for unique.", "unique", true);
    }
  }
}

/** In characters. A longer value, such as a drawn mask, would crowd the page. */
const LONGEST_VALUE = 120;

/** The options needed to make each maze again: those that all share go in the footer, and the rest in each one's caption. */
export function smallPrintOf(mazes: readonly BookMaze[], labels: Labels): { footer: string; captions: string[] } {
  const described = mazes.map(({ maze, isGiven }) => (isGiven ? [] : describeOptions(maze.options as Unchecked)));
  const shared = described[0].filter((option) => described.every((options) => options.includes(option)));
  const captions = mazes.map(({ maze, score, isGiven }, i) => {
    const seed = isGiven ? [] : [`${labels.seed} ${maze.options?.seed}`];
    const own = described[i].filter((option) => !shared.includes(option));
    return [...seed, ...own, ...(score === null ? [] : [`score ${score.toFixed(1)}`])].join(" · ");
  });
  return { footer: shared.join(" · "), captions };
}

/** Leaves out the seed and the difficulty, which are printed separately. */
function describeOptions({ seed: _seed, difficulty: _difficulty, ...options }: Unchecked): string[] {
  return Object.entries(options).map(([name, value]) => {
    const text = name === "goal" ? (value as number[][]).join(";") : String(value);
    return `${name} ${text.length > LONGEST_VALUE ? "as given" : text}`;
  });
}
