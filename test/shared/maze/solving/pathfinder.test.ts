import { describe, expect, it } from "vitest";
import { createPathfinder } from "../../../../shared/index.ts";
import { forAll } from "../../../support/arbitraries.ts";
import { blockMaze } from "../../../support/mazes.ts";
import { anyLevel, costOfPath, dijkstra, movesOf } from "../../../support/movement.ts";
import { expectRefusal } from "../../../support/refusal.ts";

/** The ends of a path, and the cells at which its step changes. */
function turnsOf(path) {
  const step = (i) => String([0, 1].map((axis) => path[i + 1][axis] - path[i][axis]));
  return path.filter((_, i) => i === 0 || i === path.length - 1 || step(i - 1) !== step(i));
}

describe("createPathfinder", () => {
  it("finds a cheapest way to every cell, or null", () =>
    forAll(
      anyLevel,
      ({ maze, options, cells, picks }) => {
        const moves = movesOf(maze, options);
        const pathfinder = createPathfinder(maze, options);
        for (const start of picks.slice(0, 2)) {
          const expected = dijkstra(moves, [start]);
          for (const goal of cells) {
            const found = pathfinder.find(start, goal);
            const cost = expected.get(String(goal));
            if (found === null && cost === undefined) continue;
            const path = found.path();
            expect(Math.abs(found.cost - cost) + Math.abs(costOfPath(moves, path) - cost)).toBeLessThan(1e-9);
            expect(`${path[0]} ${path.at(-1)}`).toBe(`${start} ${goal}`);
            if (maze.shape === "square") expect(String(found.waypoints)).toBe(String(turnsOf(path)));
          }
        }
      },
      300,
    ));

  it("reads costs and blocked once, and hands out copies", () => {
    const options = {
      costs: [
        [1, 1, 1],
        [1, 1, 1],
      ],
      blocked: [[1, 0]],
    };
    const pathfinder = createPathfinder(blockMaze("S.G/..."), options);
    options.costs[1][1] = 50;
    options.blocked[0][1] = 1;
    const found = pathfinder.find([0, 0], [2, 0]);
    found.waypoints.length = 0;
    pathfinder.find([2, 1], [0, 1]);
    expect([found.cost, found.path().join(" ")]).toEqual([4, "0,0 0,1 1,1 2,1 2,0"]);
  });

  it("is exact beside a cell so costly that it swallows the last digits of a sum", () => {
    const maze = blockMaze("....../#....#/#....#");
    const costs = ([x, y]) => (y === 0 && (x === 1 || x === 4) ? 2 ** 56 : 7 + ((x * y) % 3));
    const expected = dijkstra(movesOf(maze, { costs }), [[1, 2]]);
    for (const goal of [
      [4, 1],
      [4, 2],
      [3, 0],
    ]) {
      expect(createPathfinder(maze, { costs }).find([1, 2], goal).cost).toBe(expected.get(String(goal)));
    }
  });

  it("names an end that is no cell", () => {
    const pathfinder = createPathfinder(blockMaze("S#G"));
    expectRefusal(() => pathfinder.find([1, 0], [0, 0]), "start", "wall");
    expectRefusal(() => pathfinder.find([0, 0], [3, 0]), "goal", "outside");
    expectRefusal(() => createPathfinder(blockMaze("SG"), { maxG: 3 }), "maxG");
  });
});
