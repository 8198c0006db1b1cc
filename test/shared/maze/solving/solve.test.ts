import { describe, expect, test } from "vitest";
import { solveMaze } from "../../../../shared/index.ts";
import { blockMaze } from "../../../support/mazes.ts";
import { expectRefusal } from "../../../support/refusal.ts";

describe("a maze whose way first leads away from the goal", () => {
  const maze = blockMaze("#######/#S#  G#/# # ###/#   ###/#######");

  test("is answered in full", () => {
    const { path, ...answer } = solveMaze(maze);
    expect(path.join(" ")).toBe("1,1 1,2 1,3 2,3 3,3 3,2 3,1 4,1 5,1");
    expect(answer).toEqual({
      status: "solved",
      length: 8,
      cost: 8,
      optimal: true,
      moves: ["down", "down", "right", "right", "up", "up", "right", "right"],
      search: "astar",
      heuristic: "manhattan",
      limitsHit: [],
      stats: { expanded: 9, maxStored: 9 },
    });
  });

  describe.each([{}, { search: "uniform" }, { search: "greedy" }, { weight: 3 }])("with %j", (order) => {
    test.each([{ maxG: 8 }, { maxH: 6 }, { maxF: 8 }, { maxExpanded: 9 }])("is solved within %j", (limit) => {
      expect(solveMaze(maze, { ...order, ...limit })).toMatchObject({ status: "solved", length: 8, limitsHit: [] });
    });

    test.each([{ maxG: 7 }, { maxH: 5 }, { maxF: 7 }, { maxH: 3 }, { maxG: 0 }, { maxG: 1, maxH: 5, maxF: 7 }])(
      "is out of the limits %j, and names them",
      (limits) => {
        const answer = solveMaze(maze, { ...order, ...limits });
        expect(answer).toMatchObject({ status: "out-of-limits", limitsHit: Object.keys(limits) });
        expect(Object.keys(answer)).toEqual(["status", "search", "heuristic", "limitsHit", "stats"]);
      },
    );

    test.each([0, 2, 8])("is out of a budget of %i", (maxExpanded) => {
      const answer = solveMaze(maze, { ...order, maxExpanded });
      expect(answer).toMatchObject({ status: "out-of-budget", stats: { expanded: maxExpanded } });
    });
  });

  test("needs no moves when the goal is the start", () => {
    expect(solveMaze(maze, { goal: "1,1" })).toMatchObject({ status: "solved", length: 0, moves: [], path: [[1, 1]] });
  });

  test("is unchanged by solving, and gets the same answer again", () => {
    const [stored, answer] = [JSON.stringify(maze), solveMaze(maze)];
    solveMaze(maze, { start: [3, 3], goal: [1, 1], maxG: 2 });
    expect(solveMaze(maze)).toEqual(answer);
    expect(JSON.stringify(maze)).toBe(stored);
  });

  test.each([
    [{ start: "0,0" }, ["start", "0,0", "wall"]],
    [{ start: "9,9" }, ["start", "9,9", "outside"]],
    [{ goal: "5,1;2,1" }, ["goal", "2,1", "wall"]],
    [{ maxG: -1 }, ["maxG", "-1", "0 or more"]],
    [{ weight: 0.5 }, ["weight", "0.5", "1 or more"]],
    [{ weight: 2, search: "greedy" }, ["weight", "greedy"]],
    [{ search: "idastar" }, ["search", "idastar", "uniform"]],
    [{ heuristic: "hamming" }, ["heuristic", "hamming", "manhattan"]],
  ])("refuses %j", (options, words) => {
    expectRefusal(() => solveMaze(maze, options), ...words);
  });
});

test.each([{}, { maxG: 5 }])("a goal behind a wall is unsolvable, with %j", (limits) => {
  expect(solveMaze(blockMaze("S#G"), limits)).toMatchObject({ status: "unsolvable", limitsHit: [] });
});

test("in an open room, the lowest h among equal f leads straight to the goal", () => {
  expect(solveMaze(blockMaze("S..../...../....G"))).toMatchObject({ length: 6, stats: { expanded: 7 } });
});

test("uniform order expands every state that is nearer than the goal", () => {
  expect(solveMaze(blockMaze("S..../...../....G"), { search: "uniform" }).stats.expanded).toBe(15);
});

test("the nearest goal is the one with the fewest moves, not the one that looks nearest", () => {
  expect(solveMaze(blockMaze("G#S...G/.#.####/...####")).path.at(-1)).toEqual([6, 0]);
});

test("a maze that names no ends needs to be given them", () => {
  const maze = blockMaze("...");
  expectRefusal(() => solveMaze(maze), "start", "goal");
  expect(solveMaze(maze, { start: [2, 0], goal: [0, 0] }).moves).toEqual(["left", "left"]);
});

test("only a maze can be solved", () => {
  expectRefusal(() => solveMaze({ ...blockMaze("SG") }), "parseMaze");
  expectRefusal(() => solveMaze(undefined), "generateMaze");
});
