import type { Builder } from "./builder.ts";

/** Each cell opens its upper or its right wall on a fair coin, or the only one of the two that it has. */
export function binaryTree(builder: Builder): void {
  const { grid } = builder;
  const choices = grid.shape.upward | (1 << grid.shape.along);
  for (let cell = 0; cell < grid.size; cell++) {
    const sides = grid.exits[cell] & choices;
    if (sides) builder.carve(cell, builder.randomSide(sides));
  }
}
