import { mazeWidgetOptions } from "../../shared/elements/maze.ts";
import { puzzleWidgetOptions } from "../../shared/elements/puzzle.ts";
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
import { readOptions } from "../../shared/options/read.ts";
import { chooseStrategy } from "../../shared/puzzle/solving/strategy.ts";
import { settleSeed } from "../../shared/seed.ts";
import { counted } from "../../shared/words.ts";
import type { ApiRequest } from "../endpoints/endpoint.ts";
import { isSeeded, puzzleOf } from "../endpoints/puzzle.ts";
import { readQuery } from "../http/requests.ts";
import { isExpensive, MANY_PIXELS } from "../limits/expense.ts";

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
  title: string;
  description: string;
  /** `fresh` is another game on each visit, and `daily` on each day. */
  lifetime: "fixed" | "daily" | "fresh";
  /** Another seed would give another game. */
  isSeeded: boolean;
  preview?: Preview | undefined;
}

type ServerLimits = Pick<ApiRequest, "ceilings" | "throttle">;
type GameDetails = Omit<Game, "kind" | "query">;

const { src: _mazeSrc, ...mazePageOptions } = mazeWidgetOptions;
const { src: _puzzleSrc, ...puzzlePageOptions } = puzzleWidgetOptions;

/** A link without a seed is tried with this one, so that it is always accepted or always refused. */
const TRIAL_SEED = "0";

/** Does what the element will do with these options, so that a bad link is refused here and not in a visitor's game. */
export async function readGame(kind: GameKind, link: URL, server: ServerLimits): Promise<Game> {
  const query = readQuery(link);
  const facts = kind === "maze" ? await readMaze(query, server) : readPuzzle(query, server);
  for (const [name, value] of Object.entries(query)) {
    if (value.includes("\0")) throw badValue(name, value, "has a null character, which a page cannot hold.");
  }
  return { kind, query, ...facts };
}

async function readMaze(query: Game["query"], { ceilings, throttle }: ServerLimits): Promise<GameDetails> {
  const options = readOptions(mazePageOptions, query);
  const lifetime = lifetimeOf(options);
  const seed = lifetime === "fresh" ? TRIAL_SEED : settleSeed(options);
  const plan = planMaze({ ...options, seed, daily: false }, ceilings.maze);
  if (isExpensive(plan)) await throttle();
  const maze = buildMaze(layOut(plan));
  // A drawing and a search each check their options against the maze before any work.
  drawLayers(toDrawable(maze), options);
  searchMaze(maze, { ...options, maxExpanded: 1 });
  const { rows, cols } = plan.size;
  const name = plan.topology.dimensions.length > 1 ? `${cols} × ${rows} maze` : `Maze of ${counted(rows, "ring")}`;
  return {
    title: options.alt || (options.daily ? "Maze of the day" : name),
    description: "Find your way from the start to the goal.",
    lifetime,
    isSeeded: true,
    preview: previewOf(maze.grid, { ...query, seed }, ceilings.pixels),
  };
}

function readPuzzle(query: Game["query"], { ceilings }: ServerLimits): GameDetails {
  const options = readOptions(puzzlePageOptions, query);
  const puzzle = puzzleOf({ options, ceilings });
  chooseStrategy(puzzle, options);
  return {
    title:
      options.alt || (options.daily ? "Sliding puzzle of the day" : `${puzzle.cols} × ${puzzle.rows} sliding puzzle`),
    description: "Slide the tiles until each is in its place.",
    lifetime: isSeeded(puzzle) ? lifetimeOf(options) : "fixed",
    isSeeded: isSeeded(puzzle),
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

/** The largest PNG that does not count as expensive, or else the smallest. None if even that is over the server's ceiling. */
function previewOf(grid: Grid, query: Record<string, string>, mostPixels: number): Preview | undefined {
  const geometry = geometryOf(grid);
  const isCheap = (size: number): boolean => {
    const { width, height } = frameOf(geometry, size);
    return width * height <= Math.min(mostPixels, MANY_PIXELS - 1) && Math.max(width, height) <= LONGEST_SIDE;
  };
  let cellSize = LARGEST_CELL;
  while (cellSize > SMALLEST_CELL && !isCheap(cellSize)) cellSize--;
  const { width, height } = frameOf(geometry, cellSize);
  if (width * height > mostPixels) return undefined;
  const kept = Object.entries(query).filter(([name]) => PREVIEW_OPTIONS.includes(name));
  return { path: `/v1/maze.png?${new URLSearchParams([...kept, ["cellSize", String(cellSize)]])}`, width, height };
}
