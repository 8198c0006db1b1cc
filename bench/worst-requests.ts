import { generateMaze } from "mazewright";
import { generatePuzzle } from "mazewright/puzzle";
import type { Ceilings } from "./plans.ts";

type Query = Record<string, string | number | boolean>;

/** A request that may be the most expensive on its route. A `seed` is replaced by a new one each time. */
export interface Candidate {
  query?: Query;
  body?: string;
}

/** Keyed by row label. */
type Candidates = Record<string, Candidate>;

const seed = "any";

/** The maze routes, each with the options that give it the most to do. */
const MAZE_PRODUCTS: Record<string, Query> = {
  "/v1/maze.json": {},
  "/v1/maze.txt": { solution: true, style: "unicode" },
  "/v1/maze.svg": { solution: true, shade: true },
  "/v1/maze.pdf": { solution: true, shade: true },
  "/v1/maze.tmj": { solution: true },
  "/v1/maze/solution": {},
};

/** By method and path. */
export function worstRequests(ceilings: Ceilings): Record<string, Candidates> {
  const routes: Record<string, Candidates> = {};
  const { MAX_CELLS, MAX_SIDE, MAX_PIXELS, MAX_BOOK_MAZES, MAX_BOOK_CELLS } = ceilings;
  // A tenth is left for the margins.
  const cellSize = Math.floor(9 * Math.sqrt(MAX_PIXELS / MAX_CELLS)) / 10;
  const products = { ...MAZE_PRODUCTS };
  if (MAX_PIXELS > 0) products["/v1/maze.png"] = { solution: true, shade: true, cellSize };
  for (const [path, query] of Object.entries(products)) {
    routes[`GET ${path}`] = adding(query, generatedMazes(ceilings));
    routes[`POST ${path}`] = adding(query, mazeFiles(ceilings));
  }
  if (MAX_BOOK_MAZES > 0) {
    const size = Math.min(MAX_SIDE, Math.floor(Math.sqrt(MAX_BOOK_CELLS / MAX_BOOK_MAZES)));
    const query = { count: MAX_BOOK_MAZES, size, seed, shape: "hex", algo: "aldous-broder", difficulty: "rising" };
    routes["GET /v1/book.pdf"] = { [`${MAX_BOOK_MAZES} graded mazes of ${size}×${size}`]: { query } };
  }
  const shuffled = { query: { size: 32, seed, shuffle: Math.min(1_000_000, ceilings.MAX_EXPANDED) } };
  for (const extension of ["json", "txt", "svg"])
    routes[`GET /v1/puzzle.${extension}`] = { "32×32, shuffled": shuffled };
  const size = Math.floor(Math.sqrt(ceilings.MAX_PLACES));
  const searches = Object.entries(SEARCHES).filter(([, { query }]) => Number(query?.size) <= size);
  return {
    ...routes,
    "GET /v1/puzzle/solution": Object.fromEntries(searches),
    "POST /v1/puzzle/solution": { [`${size}×${size}`]: { body: JSON.stringify(generatePuzzle({ size, seed: 1 })) } },
    "GET /v1/openapi.json": { "no options": {} },
  };
}

/** A random walk is slowest on the thinnest grid that has all the cells, and `difficulty` makes 16 mazes for one. */
function generatedMazes({ MAX_CELLS, MAX_SIDE }: Ceilings): Candidates {
  const size = { rows: Math.floor(MAX_CELLS / MAX_SIDE), cols: MAX_SIDE };
  const name = `${size.rows}×${size.cols}`;
  return {
    [`aldous-broder, ${name}`]: { query: { ...size, seed, algo: "aldous-broder" } },
    [`backtracker, hard, ${name}`]: { query: { ...size, seed, difficulty: "hard" } },
  };
}

function mazeFiles({ MAX_CELLS, MAX_BODY }: Ceilings): Candidates {
  const size = Math.floor(Math.sqrt(MAX_CELLS));
  const stored = JSON.stringify(generateMaze({ size, seed: 1 }));
  const room = `S${`${".".repeat(size)}\n`.repeat(size).slice(1, -2)}G\n`;
  return {
    [`stored form, ${size}×${size}`]: { body: stored },
    [`open room, ${size}×${size}`]: { body: room },
    "the longest body, mostly blank lines": { body: room.padEnd(MAX_BODY, "\n") },
  };
}

const SEARCHES: Candidates = {
  "3×3, uniform": { query: { size: 3, seed, search: "uniform" } },
  "3×3": { query: { size: 3, seed, states: true } },
  "a hardest 4×4": {
    query: { size: 4, tiles: "0,12,9,13,15,11,10,14,3,7,2,5,4,8,6,1", goal: "blank-last", states: true },
  },
  "4×4, linear-conflict": { query: { size: 4, seed, heuristic: "linear-conflict" } },
  "10×10": { query: { size: 10, seed, states: true } },
  "32×32, astar": { query: { size: 32, seed, search: "astar" } },
  "32×32, idastar": { query: { size: 32, seed, shuffle: 400, search: "idastar" } },
  "32×32, a million shuffles": { query: { size: 32, seed, shuffle: 1_000_000 } },
};

function adding(query: Query, candidates: Candidates): Candidates {
  const entries = Object.entries(candidates);
  return Object.fromEntries(entries.map(([name, each]) => [name, { ...each, query: { ...each.query, ...query } }]));
}
