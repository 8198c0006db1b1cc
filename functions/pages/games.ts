import { mazeWidgetOptions, puzzleWidgetOptions } from "../../shared/elements/options.ts";
import { badValue } from "../../shared/errors.ts";
import { buildMaze } from "../../shared/maze/building/build.ts";
import { planMaze } from "../../shared/maze/building/generate.ts";
import { layOut } from "../../shared/maze/building/plan.ts";
import { toDrawable } from "../../shared/maze/drawing/drawable.ts";
import { drawLayers } from "../../shared/maze/drawing/layers.ts";
import { searchMaze } from "../../shared/maze/solving/solve.ts";
import { readOptions } from "../../shared/options/read.ts";
import { chooseStrategy } from "../../shared/puzzle/solving/strategy.ts";
import { settleSeed } from "../../shared/seed.ts";
import { counted } from "../../shared/words.ts";
import type { Call } from "../endpoints/endpoint.ts";
import { isSeeded, puzzleOf } from "../endpoints/puzzle.ts";
import { readQuery } from "../http/query.ts";
import { isExpensive } from "../limits/expense.ts";
import { type Preview, previewOf } from "./preview.ts";

export type Kind = "maze" | "puzzle";

/** The paths of each kind's two pages. */
export const PAGES = {
  maze: { embed: "/embed", play: "/play" },
  puzzle: { embed: "/embed/puzzle", play: "/play/puzzle" },
} as const;

/** What a link's query comes to, once it is known that the element will show it. */
export interface Game {
  kind: Kind;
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

type Server = Pick<Call, "ceilings" | "throttle">;
type Facts = Omit<Game, "kind" | "query">;

const { src: _mazeSrc, ...mazePageOptions } = mazeWidgetOptions;
const { src: _puzzleSrc, ...puzzlePageOptions } = puzzleWidgetOptions;

/** A link without a seed is tried with this one, so that its verdict is always the same. */
const TRIAL_SEED = "0";

/** Does what the element will do with these options, so that a bad link is refused here and not in a visitor's game. */
export async function readGame(kind: Kind, link: URL, server: Server): Promise<Game> {
  const query = readQuery(link);
  const facts = kind === "maze" ? await readMaze(query, server) : readPuzzle(query, server);
  for (const [name, value] of Object.entries(query)) {
    if (value.includes("\0")) throw badValue(name, value, "has a null character, which a page cannot hold.");
  }
  return { kind, query, ...facts };
}

async function readMaze(query: Game["query"], { ceilings, throttle }: Server): Promise<Facts> {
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

function readPuzzle(query: Game["query"], { ceilings }: Server): Facts {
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
