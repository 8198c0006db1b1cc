import { bookOptions, pageOptions } from "../../shared/export/book/options.ts";
import { planBook } from "../../shared/export/book/plan.ts";
import { sheetOptions } from "../../shared/export/print/options.ts";
import { pictureOptions } from "../../shared/maze/drawing/options.ts";
import { withEnds } from "../../shared/maze/model/data.ts";
import { dataOf } from "../../shared/maze/model/data-of.ts";
import { Maze } from "../../shared/maze/model/maze.ts";
import type { StoredMaze } from "../../shared/maze/model/stored.ts";
import { DEFAULT_SIZE, endOptions, mazeOptions } from "../../shared/maze/options.ts";
import { mazeSearchOptions } from "../../shared/maze/solving/options.ts";
import { wholeNumber, yesOrNo } from "../../shared/options/kinds.ts";
import { only, readOptions } from "../../shared/options/read.ts";
import { seedOptions } from "../../shared/seed.ts";
import { linkTo } from "../common/api.ts";
import type { Query } from "../common/query.ts";
import { type Values, without } from "../common/values.ts";
import { BOOK_CEILING } from "./ceilings.ts";
import { type Chapter, chaptersOption, sectionFor } from "./chapters.ts";
import { isLogo, levelOptions } from "./levels.ts";

const SMALLEST_SIZE = 5;

/** With one of these, a maze of another size would lose its outline or its ends. */
const TIED_TO_SIZE = ["rows", "cols", "maskText", "start", "goal", "goalDistance", "sections"];

const { wallColor, backgroundColor, wallWidth, solutionColor, difficulty: _, ...ownOptions } = pageOptions;

/** The maze on screen gives a book these. */
const lookOptions = { wallColor, backgroundColor, wallWidth, solutionColor };

/**
 * The print options. Two exist only on this page: `chapters`, and `rising`, since the maze on screen cannot take
 * `difficulty=rising`.
 */
export const bookOnlyOptions = {
  ...ownOptions,
  count: { ...ownOptions.count, ...wholeNumber(1, BOOK_CEILING.mazes) },
  rising: { ...yesOrNo, default: false },
  chapters: chaptersOption,
};

/** Any of these in the URL asks for a book, and not for a sheet. */
export const BOOK_NAMES = Object.keys(bookOnlyOptions).filter((name) => !(name in sheetOptions));

/** One PDF: `url` and `body` request it from the API, and `maze` and `options` make its preview in the browser. */
export interface PrintJob {
  name: string;
  url: string;
  /** A book, or a maze from a file, is POSTed. */
  body?: string | undefined;
  /** Absent for a book. */
  maze?: StoredMaze;
  options: Values;
  /** For a sheet with an answer: the options of the search on screen. */
  search?: Values | undefined;
  /** For a book: how many mazes it has, and how many of their size the ceilings allow. */
  mazes?: { count: number; most: number };
}

export function sheetJob(query: Query, shown: Maze): PrintJob {
  const { file } = query;
  const hasAnswer = query.values.answers === "true";
  const drawing = without(query.of(pictureOptions), ["cellSize", "solution", ...(hasAnswer ? [] : ["solutionColor"])]);
  const options = { paper: pageOptions.paper.default, ...drawing, ...query.of(sheetOptions) };
  const search = hasAnswer ? query.of(mazeSearchOptions) : undefined;
  const maze = file ? new Maze(withEnds(dataOf(shown), readOptions(endOptions, query.of(endOptions)))) : shown;
  return {
    name: hasAnswer ? "maze-with-solution.pdf" : "maze.pdf",
    url: linkTo("/v1/maze.pdf", { ...(!file && query.of(mazeOptions)), ...options, ...search }),
    body: file && JSON.stringify(maze),
    maze: maze.toJSON(),
    search,
    options,
  };
}

/** Throws the API's own InputError if the API would reject the book. */
export function bookJob(values: Values): PrintJob {
  const inherited = values.chapters ? seedOptions : mazeOptions;
  const { rising, chapters, ...chosen } = only({ ...inherited, ...bookOnlyOptions, ...lookOptions }, values) as Values;
  // Options whose fields are hidden stay in the URL, but are not sent.
  const applicable = without(chosen, [
    ...(chosen.titlePage === "true" ? [] : ["subtitle", "author"]),
    ...(chosen.answers === "false" ? ["answersPerPage", "solutionColor"] : []),
    ...(chapters ? ["count", "sizeTo", "cycle"] : []),
  ]);
  if (chapters) {
    const isEnglish = (chosen.lang ?? "en") === "en";
    applicable.sections = JSON.stringify(JSON.parse(chapters).map((each: Chapter) => sectionFor(each, isEnglish)));
  }
  const options = rising === "true" && !chapters ? withRisingDifficulty(applicable) : applicable;
  const recipes = planBook(readOptions(bookOptions, options), BOOK_CEILING).sections.flatMap(({ recipes }) => recipes);
  const cells = recipes.reduce((sum, { plan }) => sum + plan.size.cells, 0);
  const most = Math.min(BOOK_CEILING.mazes, Math.floor((BOOK_CEILING.cells * recipes.length) / cells));
  const request = { url: linkTo("/v1/book.pdf", {}), body: JSON.stringify(options) };
  return { name: "mazes.pdf", ...request, options, mazes: { count: recipes.length, most } };
}

/** Options for a book that gets harder. Size matters most, so if it can vary, the mazes grow up to the current size. */
function withRisingDifficulty({ difficulty: _, ...options }: Values): Values {
  const ordered = { ...options, order: "difficulty" };
  if (options.sizeTo) return ordered;
  const last = Number(options.size ?? DEFAULT_SIZE);
  // An outline needs more cells than a plain maze to be recognised.
  const smallest = options.mask ? Number(levelOptions("easy", options).size) : SMALLEST_SIZE;
  const first = Math.max(smallest, Math.round(last / 3));
  const isTied = isLogo(options.mask) || TIED_TO_SIZE.some((name) => name in options);
  // A hidden picture takes no `difficulty`.
  if (isTied || first >= last || (options.mask && !options.size))
    return options.reveal === "true" ? ordered : { ...ordered, difficulty: "rising" };
  return { ...ordered, size: String(first), sizeTo: String(last) };
}
