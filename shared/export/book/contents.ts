import { InputError } from "../../errors.ts";
import { buildMaze, chooseSeed } from "../../maze/building/build.ts";
import { type Layout, layOut, type Plan } from "../../maze/building/plan.ts";
import { measureSolution } from "../../maze/measure.ts";
import type { MazeData } from "../../maze/model/data.ts";
import type { Unchecked } from "../../options/read.ts";
import { RepeatGuard } from "../../repeats.ts";
import { extendSeed } from "../../seed.ts";
import { grouped } from "../../words.ts";
import type { Labels, Theme } from "./options.ts";
import { type BookPlan, inSection, type MazeRecipe, type SectionPlan } from "./plan.ts";

/** `unique` gives up after skipping this many books' worth of duplicates, counted in cells of the largest book allowed. */
const MOST_BOOKS_SKIPPED = 8;

export interface BookMaze {
  maze: MazeData;
  /** Its difficulty score, or null if it has no solution. */
  score: number | null;
  isGiven: boolean;
  theme: Theme;
  /** The difficulty that was asked for, if the maze has it. */
  grade?: MazeRecipe["difficulty"];
  /** True if it lacks that grade, but cannot be made again without asking for it. */
  needsDifficulty?: boolean;
}

/** How many ungraded mazes are tried, at most, to find an easier or a harder one. */
const MOST_SAMPLES = 64;

export interface Section extends Pick<SectionPlan, "title" | "perPage"> {
  mazes: BookMaze[];
}

/** The mazes of a book, in the order in which they are printed. `onMaze` is called with the number made so far. */
export function fillBook(book: BookPlan, onMaze?: (done: number) => void): Section[] {
  const sequence = new MazeSequence(book);
  let done = 0;
  const count = (maze: BookMaze): BookMaze => {
    onMaze?.(++done);
    return maze;
  };
  // `isNew` also remembers each given maze, so that no generated one repeats it.
  for (const maze of book.sections.flatMap(({ given }) => given)) sequence.repeats?.isNew(maze.open);
  return book.sections.map(({ title, perPage, recipes, given, theme = {} }, index) => {
    const mazes = inSection(book.options, index, () => [
      ...given.map((maze) => count({ maze, score: scoreOf(maze), isGiven: true, theme })),
      ...recipes.map((recipe) => count(sequence.next(recipe))),
    ]);
    return { title, perPage, mazes: book.options.order === "difficulty" ? sortAlike(mazes, recipes) : mazes };
  });
}

function scoreOf(maze: MazeData): number | null {
  return measureSolution(maze).difficulty;
}

/** Sorts by score. A maze changes places only with those of its own recipe, so sizes, grades and a cycle keep their order. */
function sortAlike(mazes: readonly BookMaze[], recipes: readonly MazeRecipe[]): BookMaze[] {
  const isAlike = (one: number, other: number): boolean =>
    recipes[one]?.plan === recipes[other]?.plan && recipes[one]?.difficulty === recipes[other]?.difficulty;
  const left = [...mazes.keys()].sort((one, other) => (mazes[one].score ?? 0) - (mazes[other].score ?? 0));
  return mazes.map(
    (_, place) =>
      mazes[
        left.splice(
          left.findIndex((index) => isAlike(index, place)),
          1,
        )[0]
      ],
  );
}

/** Makes a book's mazes from the seeds SEED-1, SEED-2 and so on. With `unique`, it skips those that repeat an earlier maze. */
class MazeSequence {
  readonly repeats: RepeatGuard | undefined;
  private readonly seed: string;
  private readonly layouts = new Map<Plan, Layout>();
  private readonly samples = new Map<Layout, number[]>();
  private made = 0;
  private seedsUsed = 0;
  private cellsToSkip: number;

  constructor({ options, seed = "", ceiling }: BookPlan) {
    this.repeats = options.unique ? new RepeatGuard() : undefined;
    this.seed = seed;
    this.cellsToSkip = MOST_BOOKS_SKIPPED * ceiling.cells;
  }

  next({ plan, difficulty, theme }: MazeRecipe): BookMaze {
    const layout = this.layouts.get(plan) ?? layOut(plan);
    this.layouts.set(plan, layout);
    for (;;) {
      const options = { ...plan.options, difficulty, daily: false };
      const seed = chooseSeed(layout, options, extendSeed(this.seed, `-${++this.seedsUsed}`));
      const maze = buildMaze(layout, { ...options, seed });
      if (this.isNew(maze)) {
        this.made++;
        const score = scoreOf(maze);
        return {
          maze,
          score,
          isGiven: false,
          theme,
          ...(difficulty && this.checkGrade(layout, difficulty, score ?? 0)),
        };
      }
      this.cellsToSkip -= plan.size.cells;
      if (this.cellsToSkip < 0) throw this.tooFew("too-large");
    }
  }

  private isNew({ open }: MazeData): boolean {
    try {
      return this.repeats?.isNew(open) ?? true;
    } catch {
      throw this.tooFew("conflict");
    }
  }

  private tooFew(code: InputError["code"]): InputError {
    return new InputError(
      (spell) =>
        `There are too few different mazes of this size and outline: after ${grouped(this.made)}, only repeats came. Use a larger ${spell("size")} or a smaller ${spell("count")}, or turn ${spell("unique")} off.`,
      { code, option: "unique", value: true },
    );
  }

  /** A maze is easy only if its layout has a harder one, hard only if it has an easier one, and medium only if it has both. */
  private checkGrade(
    layout: Layout,
    grade: MazeRecipe["difficulty"],
    score: number,
  ): Pick<BookMaze, "grade" | "needsDifficulty"> {
    const scores = this.samples.get(layout) ?? [];
    this.samples.set(layout, scores);
    for (;;) {
      const [hasEasier, hasHarder] = [Math.min(...scores) < score, Math.max(...scores) > score];
      if (grade === "easy" ? hasHarder : hasEasier && (grade !== "medium" || hasHarder)) return { grade };
      if (scores.length === MOST_SAMPLES) return { needsDifficulty: hasEasier || hasHarder };
      const options = { ...layout.options, difficulty: undefined, daily: false };
      const seed = chooseSeed(layout, options, `sample-${scores.length}`);
      scores.push(scoreOf(buildMaze(layout, { ...options, seed })) ?? 0);
    }
  }
}

/** In characters. A longer value, such as a drawn mask, would crowd the page. */
const LONGEST_VALUE = 120;

/** The options needed to make each maze again: those that all share go in the footer, and the rest in each one's caption. */
export function smallPrintOf(mazes: readonly BookMaze[], labels: Labels): { footer: string; captions: string[] } {
  const described = mazes.map((each) => (each.isGiven ? [] : describeOptions(each, labels)));
  const shared = described[0].filter((option) => described.every((options) => options.includes(option)));
  const captions = mazes.map(({ maze, score, isGiven }, i) => {
    const seed = isGiven ? [] : [`${labels.seed} ${maze.options?.seed}`];
    const own = described[i].filter((option) => !shared.includes(option));
    return [...seed, ...own, ...(score === null ? [] : [`${labels.score} ${score.toFixed(1)}`])].join(" · ");
  });
  return { footer: shared.join(" · "), captions };
}

/** Leaves out the seed and the grade, which are printed separately. */
function describeOptions({ maze, needsDifficulty }: BookMaze, labels: Labels): string[] {
  const { seed: _seed, difficulty, ...options } = maze.options as Unchecked;
  return Object.entries(needsDifficulty ? { ...options, difficulty } : options).map(([name, value]) => {
    const text = name === "goal" ? (value as number[][]).join(";") : String(value);
    return `${name} ${text.length > LONGEST_VALUE ? labels.asGiven : text}`;
  });
}
