// The requests that need most memory or CPU time, each about as large as the ceilings of wrangler.toml allow.
import { emptyObjects, map, photograph, picture, strip } from "./large-files.ts";
import { PAID } from "./plans.ts";

export interface HeavyRequest {
  url: string;
  /** With a body, the request is a POST. */
  body?: string | Uint8Array;
  /** Default: 200. Some requests are refused only after much work. */
  status?: number;
}

const { MAX_CELLS, MAX_BODY, MAX_PIXELS, MAX_BOOK_MAZES, MAX_BOOK_CELLS } = PAID.ceilings;
const size = Math.floor(Math.sqrt(MAX_CELLS));
const largest = `seed=1&size=${size}`;
const shaded = "solution=true&shade=true";
const cellSize = 0.995 * Math.sqrt(MAX_PIXELS / MAX_CELLS);
const book = `/v1/book.pdf?seed=1&count=${MAX_BOOK_MAZES}`;
const sizeInBook = Math.floor(Math.sqrt(MAX_BOOK_CELLS / MAX_BOOK_MAZES));
const terrain = map(size, (x, y) => String(1 + ((x * x + 3 * y * y + x * y) % 9)), ",");

export const HARDEST_4X4 = "/v1/puzzle/solution?size=4&tiles=0,12,9,13,15,11,10,14,3,7,2,5,4,8,6,1&goal=blank-last";

export const MOST_MEMORY: Record<string, HeavyRequest> = {
  "a solved maze as Unicode text": { url: `/v1/maze.txt?${largest}&solution=true&style=unicode` },
  "a solved maze as a Tiled map": { url: `/v1/maze.tmj?${largest}&solution=true` },
  "shaded hexagons as SVG": { url: `/v1/maze.svg?${largest}&${shaded}&shape=hex&cellSize=999.99&alt=迷` },
  "shaded hexagons as PDF": { url: `/v1/maze.pdf?${largest}&${shaded}&shape=hex&paper=a4` },
  "a shaded maze as PNG": { url: `/v1/maze.png?${largest}&${shaded}&cellSize=${cellSize}` },
  "a depth-first solution with a depth limit": {
    url: `/v1/maze/solution?${largest}&braid=1&search=dfs&diagonal=true&maxDepth=999999`,
  },
  "posted terrain, solved with a depth limit": {
    url: "/v1/maze/solution?terrain=numbers&diagonal=true&maxDepth=999999&search=uniform",
    body: terrain,
  },
  "a posted map of goals, as JSON": { url: "/v1/maze.json", body: map(size, () => "G") },
  "a posted PNG of 16 bits": { url: "/v1/maze/solution", body: picture(MAX_PIXELS / 2, 16) },
  "a posted PNG, with its way drawn": { url: "/v1/image/solution.png", body: picture(MAX_PIXELS / 2, 8) },
  "a posted JPEG, with its way drawn": { url: "/v1/image/solution.png", body: photograph(0.36 * MAX_PIXELS) },
  "a posted PNG of a long strip": { url: "/v1/maze.json", body: strip(MAX_PIXELS / 2), status: 400 },
  "a book of the most pages": { url: `${book}&size=${sizeInBook}&shape=hex&answersPerPage=1&singleSided=true` },
  "a posted book of empty sections": { url: "/v1/book.pdf", body: emptyObjects(MAX_BODY), status: 400 },
  "a 4×4 puzzle, with its tables": { url: "/v1/puzzle/solution?seed=1&size=4&states=true" },
  "a 5×5 puzzle by A*": { url: "/v1/puzzle/solution?seed=1&size=5&search=astar" },
};

export const MOST_WORK: Record<string, HeavyRequest> = {
  "a book of rings with the farthest ends": {
    url: `${book}&rows=1&cols=1024&wrap=x&braid=1&ends=farthest-edge`,
    status: 400,
  },
  "a `unique` book of corridors": {
    url: "/v1/book.pdf?seed=1&count=2&rows=1&cols=1024&unique&difficulty=hard&algo=blobby",
    status: 400,
  },
  "a hard circle by `blobby`": {
    url: "/v1/maze.json?seed=1&size=280&shape=circle&algo=blobby&sparse=0.2&difficulty=hard",
    status: 400,
  },
  "a search for a seed with `goalDistance`": {
    url: `/v1/maze.json?size=${size}&shape=hex&algo=kruskal&sparse=0.2&difficulty=hard&goalDistance=200000`,
    status: 400,
  },
  "a hard weave with `wrap`, `rooms` and the farthest ends": {
    url: "/v1/maze.json?seed=1&size=360&weave=1&wrap=both&rooms=9999&braid=0.3&ends=farthest&difficulty=hard",
    status: 400,
  },
  "a hard disc by `recursive-division`": {
    url: `/v1/maze.json?${largest}&mask=disc&algo=recursive-division&difficulty=hard`,
  },
};
