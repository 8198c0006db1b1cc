import { editorOptions, mazeWidgetOptions } from "../../shared/elements/maze.ts";
import { wordOptions } from "../../shared/elements/pages.ts";
import { puzzleWidgetOptions, viewOptions } from "../../shared/elements/puzzle.ts";
import { badValue } from "../../shared/errors.ts";
import { buildMaze } from "../../shared/maze/building/build.ts";
import { planMaze } from "../../shared/maze/building/generate.ts";
import { layOut } from "../../shared/maze/building/plan.ts";
import { toDrawable } from "../../shared/maze/drawing/drawable.ts";
import { geometryOf } from "../../shared/maze/drawing/geometry/index.ts";
import { drawLayers, frameOf } from "../../shared/maze/drawing/layers.ts";
import type { Grid } from "../../shared/maze/model/grid.ts";
import { mazeOptions } from "../../shared/maze/options.ts";
import { searchMaze } from "../../shared/maze/solving/solve.ts";
import { checkConflicts } from "../../shared/options/conflicts.ts";
import { isIgnoredInLink } from "../../shared/options/links.ts";
import { only, readOptions } from "../../shared/options/read.ts";
import { chooseStrategy } from "../../shared/puzzle/solving/strategy.ts";
import type { ApiRequest } from "../endpoints/endpoint.ts";
import { isSeeded, puzzleOf } from "../endpoints/puzzle.ts";
import { readQuery } from "../http/requests.ts";
import { API_STEPS } from "../limits/allowance.ts";
import { readPictures } from "./pictures.ts";
import { type PageWords, wordsIn } from "./words.ts";

export type GameKind = "maze" | "puzzle";

/** The paths of each kind's two pages. */
export const PAGES = {
  maze: { embed: "/embed", play: "/play" },
  puzzle: { embed: "/embed/puzzle", play: "/play/puzzle" },
} as const;

/** A maze or puzzle from a link whose options have been checked. */
export interface Game {
  kind: GameKind;
  /** The element's options, as they were written. */
  query: Record<string, string>;
  /** The element's attributes, in camelCase. */
  attributes: Record<string, string>;
  /** Whether it shows a picture from another server. */
  hasForeignPicture: boolean;
  words: PageWords;
  title: string;
  /** `fresh` is another game on each visit, and `daily` on each day. */
  lifetime: "fixed" | "daily" | "fresh";
  /** A seed that works with these options: the given one, if there is one. A board that is given as tiles has none. */
  seed: string | undefined;
  preview?: Preview | undefined;
}

type ServerLimits = Pick<ApiRequest, "ceilings" | "work">;
type GameDetails = Pick<Game, "title" | "lifetime" | "seed" | "preview">;

const { src: _mazeSrc, ...mazePageOptions } = { ...mazeWidgetOptions, ...wordOptions };
const { src: _puzzleSrc, ...puzzlePageOptions } = { ...puzzleWidgetOptions, ...wordOptions };

/** Does what the element will do with these options, so that a bad link is refused here and not in a visitor's game. */
export function readGame(kind: GameKind, link: URL, server: ServerLimits): Game {
  const elementOptions = kind === "maze" ? mazeWidgetOptions : puzzleWidgetOptions;
  const query = readQuery(link, (name) => isIgnoredInLink(name, { ...elementOptions, ...wordOptions }));
  const { lang } = readOptions(wordOptions, only(wordOptions, query));
  const words = wordsIn(lang);
  const facts = kind === "maze" ? readMaze(query, words, server) : readPuzzle(query, words, server);
  for (const [name, value] of Object.entries(query)) {
    if (value.includes("\0")) throw badValue(name, value, "has a null character, which a page cannot hold.");
  }
  const pictures = [...readPictures(query, link.origin, server.ceilings.imageOrigins)];
  const urls = Object.fromEntries(pictures.map(([name, { href }]) => [name, href]));
  const hasForeignPicture = pictures.some(([, { origin }]) => origin !== link.origin);
  return { kind, query, attributes: { ...query, ...urls, ...(lang && { lang }) }, hasForeignPicture, words, ...facts };
}

function readMaze(query: Game["query"], words: PageWords, { ceilings, work }: ServerLimits): GameDetails {
  const options = readOptions(mazePageOptions, query);
  checkConflicts(editorOptions, options);
  const plan = planMaze(options, ceilings.maze, work);
  work.spend(API_STEPS.drawCell * plan.size.cells);
  const maze = buildMaze(layOut(plan));
  const seed = String(maze.options?.seed);
  // A drawing and a search each check their options against the maze before any work.
  drawLayers(toDrawable(maze), options);
  searchMaze(maze, { ...options, maxExpanded: 1 });
  const { rows, cols } = plan.size;
  const ringName = rows === 1 ? words.oneRing : words.rings.replace("{size}", `${rows}`);
  const name = plan.topology.dimensions.length > 1 ? words.maze.sized.replace("{size}", `${cols} × ${rows}`) : ringName;
  return {
    title: options.alt || (options.daily ? words.maze.daily : name),
    lifetime: lifetimeOf(options),
    seed,
    preview: previewOf(maze.grid, { ...query, seed }, ceilings.pixels),
  };
}

function readPuzzle(query: Game["query"], words: PageWords, { ceilings, work }: ServerLimits): GameDetails {
  const options = readOptions(puzzlePageOptions, query);
  checkConflicts(viewOptions, options);
  const puzzle = puzzleOf({ options, ceilings, work });
  chooseStrategy(puzzle, options);
  const name = words.puzzle.sized.replace("{size}", `${puzzle.cols} × ${puzzle.rows}`);
  return {
    title: options.alt || (options.daily ? words.puzzle.daily : name),
    lifetime: isSeeded(puzzle) ? lifetimeOf(options) : "fixed",
    seed: puzzle.options?.seed?.toString(),
  };
}

function lifetimeOf({ seed, daily }: { seed: string | undefined; daily: boolean }): Game["lifetime"] {
  if (daily) return "daily";
  return seed === undefined ? "fresh" : "fixed";
}

/** The same game on one of its pages. */
export function linkTo(page: "embed" | "play", { kind, query }: Pick<Game, "kind" | "query">, origin: string): string {
  const link = new URL(PAGES[kind][page], origin);
  link.search = String(new URLSearchParams(query));
  return link.href;
}

/** The Open Graph image of a shared link. */
interface Preview {
  path: string;
  width: number;
  height: number;
}

/** A picture has its own scale and no solution, so of the drawing options only these carry over. */
const COLOR_OPTIONS = ["wallColor", "backgroundColor", "shade"];
const PREVIEW_OPTIONS = [...Object.keys(mazeOptions).filter((name) => name !== "daily"), ...COLOR_OPTIONS];

/** One pixel for the wall, and one for the passage. */
const SMALLEST_CELL = 2;
const LARGEST_CELL = 200;
const LONGEST_SIDE = 1200;
const MOST_PREVIEW_PIXELS = 600_000;

/** The largest PNG that is cheap to make, or else the smallest. None if even that is over the server's ceiling. */
function previewOf(grid: Grid, query: Record<string, string>, mostPixels: number): Preview | undefined {
  const geometry = geometryOf(grid);
  const isCheap = (size: number): boolean => {
    const { width, height } = frameOf(geometry, size);
    return width * height <= Math.min(mostPixels, MOST_PREVIEW_PIXELS) && Math.max(width, height) <= LONGEST_SIDE;
  };
  let cellSize = LARGEST_CELL;
  while (cellSize > SMALLEST_CELL && !isCheap(cellSize)) cellSize--;
  const { width, height } = frameOf(geometry, cellSize);
  if (width * height > mostPixels) return undefined;
  const kept = Object.entries(query).filter(([name]) => PREVIEW_OPTIONS.includes(name));
  return { path: `/v1/maze.png?${new URLSearchParams([...kept, ["cellSize", String(cellSize)]])}`, width, height };
}
