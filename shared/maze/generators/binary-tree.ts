import { countSides, nthSide } from "../sides.ts";
import type { Builder } from "./builder.ts";

/** Each cell opens its upper or its right wall on a fair coin, or the only one of the two that it has. */
export function binaryTree(builder: Builder): void {
  const { grid, random } = builder;
  const { exits } = grid;
  const choices = grid.shape.upward | (1 << grid.shape.along);
  for (let cell = 0; cell < exits.length; cell++) {
    const sides = exits[cell] & choices;
    const count = countSides(sides);
    if (count > 0) builder.carve(cell, count === 2 ? nthSide(sides, random.bits(1)) : builder.randomSide(sides));
  }
}
