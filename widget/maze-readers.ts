// The readers of maze files. An element loads them the first time that it has a `src`.
export { parseMaze } from "../shared/maze/parse.ts";
