// The readers of maze files and of masks. An element loads them the first time that it has `src`, `mask` or `maskText`.
export { readMask } from "../shared/maze/masks/index.ts";
export { readMaze } from "../shared/maze/parse.ts";
