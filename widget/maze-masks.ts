// Outlines and lettering. An element loads them the first time that it has `mask` or `maskText`.
export { readMask } from "../shared/maze/masks/index.ts";
