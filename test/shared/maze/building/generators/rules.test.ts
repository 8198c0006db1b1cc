import { describe, expect, test } from "vitest";
import { generateMaze } from "../../../../../shared/index.ts";
import { BuildEvent } from "../../../../../shared/maze/building/generators/builder.ts";
import { buildWith } from "../../../../support/builds.ts";
import { STEPS, wallsOf } from "../../../../support/mazes.ts";

const [UP, RIGHT, DOWN] = [1, 2, 4];
const SEEDS = [1, 2, 3, 4, 5];
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

describe("binary-tree", () => {
  const choices = wallsOf(generateMaze({ algo: "binary-tree", size: 200, seed: 1 })).map((row) =>
    row.map((sides) => sides & (UP | RIGHT)),
  );

  test("has corridors along the top and down the right", () => {
    expect(new Set(choices[0].slice(0, -1))).toEqual(new Set([RIGHT]));
    expect(new Set(choices.slice(1).map((row) => row.at(-1)))).toEqual(new Set([UP]));
  });

  test("opens every other cell up or right, on a fair coin", () => {
    const free = choices.slice(1).flatMap((row) => row.slice(0, -1));
    expect(new Set(free)).toEqual(new Set([UP, RIGHT]));
    expect(mean(free.map((side) => Number(side === UP)))).toBeCloseTo(0.5, 1.7);
  });
});

describe("sidewinder", () => {
  const rows = wallsOf(generateMaze({ algo: "sidewinder", size: 200, seed: 1 }));
  const runsOf = (row) => {
    const runs = [[]];
    for (const sides of row) {
      runs.at(-1).push(sides);
      if (!(sides & RIGHT)) runs.push([]);
    }
    return runs.slice(0, -1);
  };
  const runs = rows.slice(0, -1).flatMap(runsOf);

  test("has one corridor along the bottom", () => {
    expect(runsOf(rows.at(-1))).toHaveLength(1);
  });

  test("opens one lower wall in each run", () => {
    expect(new Set(runs.map((run) => run.filter((sides) => sides & DOWN).length))).toEqual(new Set([1]));
  });

  test("extends a run on a fair coin", () => {
    expect(mean(runs.map((run) => run.length))).toBeCloseTo(2, 1);
  });

  test.each([0, 1, 2])("chooses cell %i of a run of three a third of the time", (place) => {
    const threes = runs.filter((run) => run.length === 3);
    expect(mean(threes.map((run) => (run[place] & DOWN ? 1 : 0)))).toBeCloseTo(1 / 3, 1.2);
  });
});

describe("the walks through unvisited cells", () => {
  const SIZE = 12;
  const step = (cell, [dx, dy]) => {
    const [x, y] = [(cell % SIZE) + dx, Math.floor(cell / SIZE) + dy];
    return x >= 0 && y >= 0 && x < SIZE && y < SIZE ? [y * SIZE + x] : [];
  };
  const neighbours = (cell) => Object.values(STEPS).flatMap((each) => step(cell, each));

  /** Follows a build, and checks that it walks on while it can. Returns what it did each time that it was stuck. */
  function restartsOf(algo, seed) {
    const carvings = [];
    const add = (event, cell, side) => {
      if (event === BuildEvent.carved) carvings.push([cell, ...step(cell, Object.values(STEPS)[side])]);
    };
    buildWith({ algo, size: SIZE, seed }, { recording: { add } });
    const visited = [carvings[0][0]];
    const restarts = [];
    for (const pair of carvings) {
      const [from, to] = visited.includes(pair[0]) ? pair : pair.toReversed();
      if (neighbours(visited.at(-1)).some((cell) => !visited.includes(cell))) expect(from).toBe(visited.at(-1));
      else restarts.push({ from, to, visited: [...visited] });
      visited.push(to);
    }
    expect(restarts.length).toBeGreaterThan(5);
    return restarts;
  }

  test.each(SEEDS)("hunt-and-kill goes on from the first unvisited cell beside a visited one (seed %i)", (seed) => {
    for (const { to, visited } of restartsOf("hunt-and-kill", seed)) {
      expect(to).toBe(Math.min(...visited.flatMap(neighbours).filter((cell) => !visited.includes(cell))));
    }
  });

  test.each(SEEDS)("backtracker goes back to the latest cell with an unvisited neighbour (seed %i)", (seed) => {
    for (const { from, visited } of restartsOf("backtracker", seed)) {
      expect(from).toBe(visited.findLast((cell) => neighbours(cell).some((next) => !visited.includes(next))));
    }
  });
});
