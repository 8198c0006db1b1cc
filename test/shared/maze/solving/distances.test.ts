import { describe, expect, it } from "vitest";
import { distancesFrom, generateMaze } from "../../../../shared/index.ts";
import { forAll } from "../../../support/arbitraries.ts";
import { blockMaze, breadthFirst } from "../../../support/mazes.ts";
import { anyLevel, costOfPath, dijkstra, movesOf } from "../../../support/movement.ts";
import { expectRefusal } from "../../../support/refusal.ts";

describe("distancesFrom", () => {
  it.each([undefined, 4.05])("agrees with Dijkstra's algorithm, from several starts, with maxG %s", (maxG) =>
    forAll(
      anyLevel,
      ({ maze, options, cells, picks }) => {
        const start = picks.slice(0, 2);
        const moves = movesOf(maze, options);
        const expected = new Map([...dijkstra(moves, start)].filter(([, cost]) => cost <= (maxG ?? Infinity)));
        const field = distancesFrom(maze, { ...options, start, maxG });
        const reached = [...field.reached()];
        expect(reached.map(([cell]) => String(cell)).sort()).toEqual([...expected.keys()].sort());
        expect(reached).toEqual(reached.toSorted((one, other) => one[1] - other[1]));
        for (const cell of cells) {
          const [cost, path] = [field.get(cell), field.pathTo(cell)];
          if (!expected.has(String(cell))) {
            expect([cost, path]).toEqual([null, null]);
            continue;
          }
          expect(cost).toBeCloseTo(expected.get(String(cell)), 9);
          expect(costOfPath(moves, path)).toBeCloseTo(cost, 9);
          expect(start.map(String)).toContain(String(path[0]));
        }
      },
      100,
    ),
  );

  it("covers a maze that outgrows its small tables", () => {
    const maze = generateMaze({ size: 110, braid: 0.5, seed: 1 });
    const reached = [...distancesFrom(maze).reached()].map(([cell, cost]) => [String(cell), cost]);
    expect(new Map(reached)).toEqual(breadthFirst(maze, maze.start));
  });

  it("has null for walls, for places outside, and as JSON", () => {
    const field = distancesFrom(blockMaze("S.#./...#"));
    expect(
      [
        [2, 0],
        [-1, 0],
        [4, 0],
        [0, 2],
        [3, 0],
      ].map(field.get),
    ).toEqual([null, null, null, null, null]);
    expect(JSON.stringify(field)).toBe('{"distances":[[0,1,null,null],[1,2,3,null]]}');
    expectRefusal(() => field.get([0.5, 0]), "cell");
  });

  it("reaches nothing from no start, and asks for one where the maze has none", () => {
    expect([...distancesFrom(blockMaze("S."), { start: [] }).reached()]).toEqual([]);
    expectRefusal(() => distancesFrom(blockMaze("..")), "no start");
    expectRefusal(() => distancesFrom(blockMaze("S#"), { start: [1, 0] }), "start", "wall");
  });
});
