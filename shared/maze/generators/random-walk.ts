import type { Grid } from "../grid.ts";

/**
 * A random walk takes its steps from the bits of one draw after another. A step through the border
 * stays where it is, which leaves the real steps equally likely.
 */
export function stepsInADraw({ shape }: Grid): { steps: number; width: number; mask: number } {
  const width = 32 - Math.clz32(shape.sides.length - 1);
  return { steps: Math.floor(32 / width), width, mask: (1 << width) - 1 };
}
