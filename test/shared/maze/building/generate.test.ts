import { expect, test } from "vitest";
import { generateMaze } from "../../../../shared/index.ts";
import { expectRefusal } from "../../../support/refusal.ts";

test("the default is a backtracker of 20×20, from corner to corner", () => {
  const defaults = { rows: 20, cols: 20, start: [0, 0], goals: [[19, 19]], options: { algo: "backtracker" } };
  expect(generateMaze()).toMatchObject(defaults);
});

test.each([
  [{ rows: 4 }, 4, 4],
  [{ cols: 5 }, 5, 5],
  [{ size: 6 }, 6, 6],
  [{ rows: "2", cols: "7" }, 2, 7],
  [{ rows: undefined, cols: 3 }, 3, 3],
])("%j makes %i rows and %i columns", (options, rows, cols) => {
  expect(generateMaze(options)).toMatchObject({ rows, cols });
});

test.each([
  ["Hunt and Kill", "hunt-and-kill"],
  ["BINARY_TREE", "binary-tree"],
  ["reverse-backtracker", "backtracker"],
  ["Recursive Backtracker", "backtracker"],
])("the algo %s is %s", (algo, meant) => {
  expect(generateMaze({ algo }).options.algo).toBe(meant);
});

test.each([
  [[1, 2], "1,2"],
  [[[1, 2]], "1,2"],
  ["1, 2", "1,2"],
  ["1,1;9,9", "1,1;9,9"],
])("the goal %j is %s", (goal, goals) => {
  expect(generateMaze({ goal }).goals.join(";")).toBe(goals);
});

test("a maze neither changes its options nor follows later changes to them", () => {
  const options = { size: 3, start: [1, 1], goal: [[2, 0]] };
  const maze = generateMaze(options);
  expect(options).toEqual({ size: 3, start: [1, 1], goal: [[2, 0]] });
  options.start[0] = options.goal[0][0] = 0;
  expect(maze).toMatchObject({ start: [1, 1], goals: [[2, 0]] });
});

test("allCells runs in reading order", () => {
  expect([...generateMaze({ rows: 2, cols: 3 }).allCells()].join(" ")).toBe("0,0 1,0 2,0 0,1 1,1 2,1");
});

test("links refuses a cell outside the maze", () => {
  expectRefusal(() => generateMaze({ size: 3 }).links([3, 0]), "3,0", "0 to 2");
});

test.each([
  [{ rows: 0 }, ["rows", "not 0", "1 to 4,096"]],
  [{ cols: 4097 }, ["cols", "4097", "1 to 4,096"]],
  [{ size: 2.5 }, ["size", "2.5", "whole number"]],
  [{ size: 3, rows: 4 }, ["rows", "size"]],
  [{ algo: "sidewnder" }, ["algo", '"sidewnder"', "wilson", "Did you mean sidewinder?"]],
  [{ algo: "constructor" }, ["algo", '"constructor"']],
  [{ seed: Number.NaN }, ["seed", "NaN"]],
  [{ daily: "yes" }, ["daily", '"yes"', "true or false"]],
  [{ start: [20, 0] }, ["start", "20,0", "0 to 19"]],
  [{ start: [-1, 0] }, ["start", "[-1,0]"]],
  [{ start: "1" }, ["start", '"1"', "x,y"]],
  [{ goal: "1,1;0,20" }, ["goal", "0,20", "0 to 19"]],
  [{ goal: [] }, ["goal", "[]"]],
  [{ width: 5 }, ["width", "rows", "cols", "cellSize"]],
  [{ height: 5 }, ["height", "rows", "cols", "cellSize"]],
])("refuses %j", (options, words) => {
  expectRefusal(() => generateMaze(options), ...words);
});

test("a maze can be cloned, and works inside the deep proxy that Vue makes of its state", () => {
  const wrap = (value) =>
    Object.prototype.toString.call(value) === "[object Object]"
      ? new Proxy(value, { get: (target, name) => wrap(target[name]) })
      : value;
  const maze = generateMaze({ size: 3, seed: 1 });
  expect(structuredClone(maze).options).toEqual(maze.options);
  expect(JSON.stringify(wrap(maze))).toBe(JSON.stringify(maze));
});
