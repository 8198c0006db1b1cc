import { describe, expect, it } from "vitest";
import { generateMaze, parseMaze, solveMaze, toSvg, toText } from "../../../../shared/index.ts";
import { forAll } from "../../../support/arbitraries.ts";
import { blockMaze } from "../../../support/mazes.ts";
import { anyLevel, costOfPath, dijkstra, movesOf } from "../../../support/movement.ts";
import { expectRefusal } from "../../../support/refusal.ts";

describe("solving with diagonals, costs and blocked cells", () => {
  it.each(["astar", "uniform"])("%s finds the cost that Dijkstra's algorithm does", (search) =>
    forAll(anyLevel, ({ maze, options }) => {
      const moves = movesOf(maze, options);
      const costs = dijkstra(moves, [maze.start]);
      const cheapest = Math.min(...maze.goals.map((goal) => costs.get(String(goal)) ?? Infinity));
      const answer = solveMaze(maze, { ...options, search });
      if (cheapest === Infinity) return answer.status === "unsolvable";
      expect(answer.optimal).toBe(true);
      expect(answer.cost).toBeCloseTo(cheapest, 9);
      expect(costOfPath(moves, answer.path)).toBeCloseTo(cheapest, 9);
    }),
  );

  it.each([
    [
      "S../.../..G",
      { diagonal: true },
      { moves: ["down-right", "down-right"], cost: 2 * Math.SQRT2, heuristic: "octile" },
    ],
    ["S../.../..G", { diagonal: true, diagonalCost: 1 }, { length: 2, cost: 2 }],
    ["S./#G", { diagonal: true }, { length: 2 }],
    ["S./#G", { diagonal: true, cutCorners: true }, { length: 1 }],
    ["S#/#G", { diagonal: true, cutCorners: true }, { status: "unsolvable" }],
    ["S..G", { blocked: "2,0", partial: true }, { status: "unsolvable", partial: { moves: ["right"] } }],
    ["S..G", { blocked: [0, 0] }, { length: 3 }],
    ["S.G/#..", { blocked: "0,1;0,1" }, { length: 2 }],
    [
      "S.G/#..",
      {
        costs: [
          [9, 2, 3],
          [null, 1, 1],
        ],
      },
      { cost: 5 },
    ],
  ])("%s with %j", (drawing, options, expected) => {
    expect(solveMaze(blockMaze(drawing), options)).toMatchObject(expected);
  });

  it("asks a costs function only about cells near a short way", () => {
    const asked = new Set();
    const costs = (cell) => asked.add(String(cell)) && 1;
    solveMaze(generateMaze({ algo: "binary-tree", size: 200, seed: 1 }), { goal: [5, 0], costs });
    expect(asked.size).toBeLessThan(20);
  });

  it.each([
    [{ cutCorners: true }, "cutCorners", "without diagonal"],
    [{ diagonalCost: 1.5 }, "diagonalCost", "without diagonal"],
    [{ diagonal: true, diagonalCost: 2.5 }, "diagonalCost", "from 1 to 2"],
    [{ heuristic: "octile" }, "heuristic", "without diagonal"],
    [{ heuristic: "manhattan", diagonal: true }, "heuristic", "octile"],
    [{ blocked: [[9, 0]] }, "blocked", "outside"],
    [{ costs: [[1, 1]] }, "costs", "2,0"],
    [{ costs: () => 0.5 }, "costs", "1 or more"],
    [{ costs: () => Infinity }, "costs", "blocked"],
  ])("refuses %j", (options, ...words) => {
    expectRefusal(() => solveMaze(blockMaze("S.G"), options), ...words);
  });

  it("names the ceiling when a cost is finite but too high", () => {
    expectRefusal(() => solveMaze(blockMaze("S.G"), { costs: () => Number.MAX_VALUE }), "costs", "at most 1e+300");
  });

  it("refuses diagonals between cells that are not square, and lets the defaults by", () => {
    const maze = generateMaze({ shape: "hex", size: 3, seed: 1 });
    expectRefusal(() => solveMaze(maze, { diagonal: true }), "diagonal", "hex");
    const defaults = { diagonal: false, cutCorners: false, diagonalCost: Math.SQRT2, blocked: [] };
    expect(solveMaze(maze, defaults)).toEqual(solveMaze(maze));
  });
});

describe("drawings", () => {
  it("show a diagonal solution", () => {
    const maze = blockMaze("S../.../..G");
    const solution = solveMaze(maze, { diagonal: true });
    expect(toSvg(maze, { solution })).toMatch(/d="M20 20l40 40"/);
    expect(toText(maze, { solution, style: "blocks" }).split("\n")[3]).toBe("#  .  #");
  });

  it("tint a costlier cell darker, and a plain one not at all", () => {
    const maze = parseMaze({ ...blockMaze("S..G").toJSON(), version: 2, costs: [[1, 2, 9, 1]] });
    const fills = (svg) => [...svg.matchAll(/fill="#(\w+)"/g)].map(([, hex]) => Number.parseInt(hex, 16));
    const plain = fills(toSvg(blockMaze("S..G")));
    const tints = fills(toSvg(maze)).filter((fill) => !plain.includes(fill));
    expect(tints).toHaveLength(2);
    expect(tints[1]).toBeLessThan(tints[0]);
  });
});
