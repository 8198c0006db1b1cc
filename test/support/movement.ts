import * as fc from "fast-check";
import { generateMaze } from "../../shared/index.ts";
import { anyMaze, between } from "./arbitraries.ts";
import { SHAPES } from "./mazes.ts";

/** The moves from a cell as [cell, cost], from `links` and the words of the manual alone. */
export function movesOf(maze, options) {
  const { diagonal, cutCorners, diagonalCost = Math.SQRT2, blocked = [], costs = maze.toJSON().costs } = options;
  const barred = new Set(blocked.map(String));
  const sides = (cell) => maze.links(cell).filter((next) => !barred.has(String(next)));
  const costOf = ([x, y]) => (typeof costs === "function" ? costs([x, y]) : (costs?.[y][x] ?? 1));
  return (cell) => {
    const moves = sides(cell).map((next) => [next, costOf(next)]);
    const corners = diagonal ? sides(cell).flatMap(sides) : [];
    const across = corners.filter(([x, y]) => x !== cell[0] && y !== cell[1]);
    for (const ways of Map.groupBy(across, String).values()) {
      if (ways.length >= (cutCorners ? 1 : 2)) moves.push([ways[0], diagonalCost * costOf(ways[0])]);
    }
    return moves;
  };
}

/** The cost to each cell that can be reached, keyed by "x,y". */
export function dijkstra(moves, starts) {
  const costs = new Map();
  const open = starts.map((start) => [start, 0]);
  while (open.length > 0) {
    const [cell, cost] = open.sort((one, other) => other[1] - one[1]).pop();
    if (costs.has(String(cell))) continue;
    costs.set(String(cell), cost);
    for (const [next, more] of moves(cell)) if (!costs.has(String(next))) open.push([next, cost + more]);
  }
  return costs;
}

/** NaN if a step is no move. */
export function costOfPath(moves, path) {
  const costOfStep = (cell, i) => moves(path[i]).find(([next]) => String(next) === String(cell))?.[1];
  return path.slice(1).reduce((sum, cell, i) => sum + costOfStep(cell, i), 0);
}

const generated = fc
  .record({
    shape: fc.constantFrom(...SHAPES),
    size: between(2, 7),
    braid: fc.constantFrom(0, 0.5, 1),
    seed: between(0, 9999),
  })
  .map((options) => generateMaze(options));

/** A maze of any shape with rules for moving in it, and some of its cells. */
export const anyLevel = fc
  .record({
    maze: fc.oneof(anyMaze, anyMaze, generated),
    diagonals: fc.option(
      fc.record({
        cutCorners: fc.constantFrom(false, false, true),
        diagonalCost: fc.constantFrom(Math.SQRT2, 1, 1.1, 2),
      }),
      { freq: 2 },
    ),
    palette: fc.constantFrom(undefined, undefined, [1, 1, 5], [1, 1.5, 2.25, 40]),
    blockedCount: fc.constantFrom(0, 0, 2, 8),
    dice: fc.array(between(0, 9999), { minLength: 31, maxLength: 31 }),
  })
  .map(({ maze, diagonals, palette, blockedCount, dice }) => {
    const cells = [...maze.allCells()];
    const picks = dice.map((die) => cells[die % cells.length]);
    const options = {
      ...(diagonals && maze.shape === "square" && { diagonal: true, ...diagonals }),
      ...(palette && { costs: ([x, y]) => palette[dice[(x + 11 * y) % dice.length] % palette.length] }),
      blocked: picks.slice(0, blockedCount),
    };
    return { maze, options, cells, picks: picks.slice(6, 10) };
  });
