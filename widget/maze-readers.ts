// The readers of maze files and of masks. An element loads them the first time that it has `src`, `mask` or `maskText`.
export { readMask } from "../shared/maze/building/masks/index.ts";
export { readMaze } from "../shared/maze/reading/parse.ts";
