// For each route, the choices that can change what a request costs, each as large as the ceilings allow.
import { generateMaze } from "mazewright";
import { planMaze } from "../shared/maze/building/generate.ts";
import { generators } from "../shared/maze/building/generators/index.ts";
import { mazeOptions } from "../shared/maze/options.ts";
import { readOptions } from "../shared/options/read.ts";
import { chooseStrategy, puzzleSearchOptions } from "../shared/puzzle/solving/strategy.ts";
import { refusesWeight } from "../shared/search/options.ts";
import type { Combination, Space } from "./hill-climb.ts";
import { mazeFiles, repeated } from "./large-files.ts";
import type { Ceilings } from "./plans.ts";

export type Query = Record<string, string | number | boolean>;

/** A part of a request. */
export interface Choice {
  query?: Query;
  body?: string | Uint8Array;
}

export interface Request extends Choice {
  method: string;
  path: string;
}

type Choices = Record<string, Choice>;

/** The server's own limit for that route. */
const GEOMETRY_CELLS = 40_000;

/** Stands for the highest budget that the server allows, which depends on the board and the search. */
const HIGHEST = "highest";

const HARDEST_4X4 = "0,12,9,13,15,11,10,14,3,7,2,5,4,8,6,1";

const MOVES = queries({}, { diagonal: true }, { diagonal: true, maxDepth: 999_999 }, { maxDepth: 999_999 });
const SEARCH = { moves: MOVES, order: queries({}, { search: "dfs" }, { search: "uniform" }) };
const SOLVED = { solution: queries({ solution: true }, { solution: false }), ...SEARCH };
const SHADED = { ...SOLVED, shade: queries({ shade: true }, {}) };
/** The worst case for output size: long coordinates, and a character that makes V8 store two bytes a character. */
const LONGEST_OUTPUT = { cellSize: 999.99, alt: "迷" };

/** By method and path. */
export function requestSpaces(ceilings: Ceilings): Record<string, Space<Choice>> {
  const fullSize = Math.sqrt(ceilings.MAX_PIXELS / ceilings.MAX_CELLS);
  const products: Record<string, Space<Choice>> = {
    ".json": {},
    ".csv": {},
    ".txt": { ...SOLVED, style: queries({ style: "unicode" }, {}) },
    ".tmj": SOLVED,
    ".svg": { ...SHADED, words: queries(LONGEST_OUTPUT, {}) },
    ".pdf": { ...SHADED, page: queries(LONGEST_OUTPUT, { paper: "a4" }) },
    // A cell's area depends on its shape, so the largest size that is allowed does too.
    ".png": { ...SHADED, cellSize: queries(...[0.81, 0.995, 1.06].map((share) => ({ cellSize: share * fullSize }))) },
    "/solution": SEARCH,
    "/distances": { moves: queries({ diagonal: true }, {}) },
    "/measures": {},
    "/geometry": { cellSize: queries({ cellSize: LONGEST_OUTPUT.cellSize }) },
  };
  const spaces: Record<string, Space<Choice>> = {};
  const [largest, forGeometry] = [ceilings.MAX_CELLS, GEOMETRY_CELLS].map((cells) => ({
    grid: { ...grids(cells), ...queries({ size: Math.sqrt(cells), algo: "unicursal" }) },
    file: mazeFiles({ ...ceilings, MAX_CELLS: cells }),
  }));
  for (const [ending, options] of Object.entries(products)) {
    const { grid, file } = ending === "/geometry" ? forGeometry : largest;
    spaces[`GET /v1/maze${ending}`] = {
      algo: ending === ".json" ? ALL_ALGORITHMS : WORST_ALGORITHMS,
      grid,
      passages: PASSAGES,
      ...options,
      ends: ENDS,
    };
    // Options are tuned on the first file, which is the hardest to search. A refused file costs the same with any.
    spaces[`POST /v1/maze${ending}`] = { ...options, file };
  }
  return { ...spaces, ...bookSpaces(ceilings), ...puzzleSpaces(ceilings) };
}

export function requestAt(route: string, space: Space<Choice>, point: Combination): Request {
  const [method, path] = route.split(" ");
  const parts = Object.entries(point).map(([dimension, name]) => space[dimension][name]);
  const query = Object.assign({}, ...parts.map((part) => part.query));
  if (query.maxExpanded === HIGHEST) query.maxExpanded = highestBudget(query);
  return { method, path, query, body: parts.find((part) => part.body)?.body };
}

function highestBudget({ size, search, weight, maxH }: Query): number {
  // A search that is refused for its weight has no budget.
  const options = readOptions(puzzleSearchOptions, { search, maxH, ...(!refusesWeight(String(search)) && { weight }) });
  return chooseStrategy({ rows: Number(size), cols: Number(size) }, options).safeBudget;
}

const PASSAGES = queries({}, { braid: 1 }, { rooms: 9999 }, { sparse: 0.2 }, { mask: "disc" });
/** The worst mazes to solve and draw: a long solution, and as few collinear walls as possible. */
const WORST_ALGORITHMS = algorithms("backtracker", "prim");
const ALL_ALGORITHMS = algorithms(...Object.keys(generators).filter((name) => name !== "unicursal"));
/** Tuned last, since `difficulty` makes every trial slow. */
const ENDS = queries({}, { ends: "farthest" }, { difficulty: "hard" });

function algorithms(...names: string[]): Choices {
  return queries(...names.map((algo) => ({ algo, seed: 1 })));
}

/** Each topology at the largest size that has no more than so many cells. */
function grids(cells: number, more: Query = {}): Choices {
  const topologies: Query[] = [
    {},
    { shape: "hex" },
    { shape: "triangle" },
    { shape: "circle" },
    { weave: 1 },
    { wrap: "both" },
  ];
  return queries(
    ...topologies.map((topology) => {
      let size = Math.floor(Math.sqrt(cells));
      while (planMaze(readOptions(mazeOptions, { ...topology, size })).size.cells > cells) size--;
      return { ...topology, size, ...more };
    }),
  );
}

function bookSpaces({ MAX_BOOK_MAZES: count, MAX_BOOK_CELLS, MAX_BODY }: Ceilings): Record<string, Space<Choice>> {
  const size = Math.floor(Math.sqrt(MAX_BOOK_CELLS / count));
  const everyCell = Array.from({ length: size * size }, (_, i) => [i % size, Math.floor(i / size)]);
  const book = (options: object): Choice => ({ body: JSON.stringify(options) });
  const maze = generateMaze({ size, seed: 1, shape: "hex" });
  return {
    "GET /v1/book.pdf": {
      grid: { ...grids(MAX_BOOK_CELLS / count, { count }), ...grids(MAX_BOOK_CELLS, { count: 1 }) },
      algo: WORST_ALGORITHMS,
      passages: PASSAGES,
      pages: queries({}, { answersPerPage: 1, singleSided: true }, { difficulty: "rising" }),
    },
    "POST /v1/book.pdf": {
      file: {
        "all goals": book({ count, size, seed: 1, shape: "hex", goal: everyCell.slice(1) }),
        "16 goals": book({ count, size, seed: 1, shape: "hex", goal: everyCell.slice(-16) }),
        "given mazes": book({ sections: [{ mazes: Array(count).fill(maze) }] }),
        "a section each": book({ seed: 1, size, sections: Array(count).fill({ count: 1, title: "Ж", mask: "disc" }) }),
        ...repeated(MAX_BODY),
      },
    },
  };
}

function puzzleSpaces({ MAX_BODY }: Ceilings): Record<string, Space<Choice>> {
  const board = queries(
    { size: 4, tiles: HARDEST_4X4, goal: "blank-last", states: true },
    // The boards of a 14×14 come close to the most that `states` lists.
    ...[3, 5, 10, 14].map((size) => ({ size, seed: 1, states: true })),
    { size: 32, seed: 1 },
    // Linear conflict costs most where the tiles are in their home lines.
    { size: 32, seed: 1, shuffle: 400 },
  );
  const search = queries(
    {},
    ...["astar", "uniform", "greedy", "bfs", "dfs", "idastar"].map((name) => ({ search: name })),
  );
  const limits = queries({}, { weight: 1.1 }, { maxH: 99_999 }, { heuristic: "manhattan" });
  const budget = queries({ maxExpanded: HIGHEST }, {});
  return {
    "GET /v1/puzzle.svg": { board: queries({ size: 32, seed: 1, shuffle: 1_000_000 }) },
    "GET /v1/puzzle/solution": { search, limits, board, budget },
    "POST /v1/puzzle/solution": { file: repeated(MAX_BODY) },
  };
}

/** Each choice is named by its query string. */
function queries(...list: Query[]): Choices {
  const nameOf = (query: Query): string =>
    Object.entries(query)
      .map((pair) => pair.join("="))
      .join("&");
  return Object.fromEntries(list.map((query) => [nameOf(query), { query }]));
}
