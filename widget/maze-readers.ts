// The readers of maze files. An element loads them the first time that it has a `src`.
export { readMaze } from "../shared/maze/parse.ts";
