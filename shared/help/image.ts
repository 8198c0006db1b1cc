import type { imageSolveOptions } from "../image/solving/solve.ts";
import type { Help } from "../options/read.ts";

export const imageHelp: Help<typeof imageSolveOptions> = {
  start: "Where the way begins. Default: a gap or a coloured mark.",
  goal: "Where it ends. Default: the other gap, or the redder mark.",
  walls: "Whether the walls are dark or light. Default: the picture decides.",
};
