import { describe, expect, test } from "vitest";
import { distancesFrom, generateMaze, measureMaze, toGeometry, toGrid } from "../../shared/index.ts";
import { post, urlOf, useApi } from "./api.ts";

const api = useApi();
const ROOM = post("S..\n...\n..G");

describe.each([
  ["/v1/maze/distances", { start: "1,1;4,4", maxG: 5, diagonal: true, cutCorners: true }, distancesFrom],
  ["/v1/maze/geometry", { cellSize: 32 }, toGeometry],
  ["/v1/maze/measures", {}, measureMaze],
])("%s", (path, options, report) => {
  test("gives what the library does, for a generated maze and for a posted one", async () => {
    const making = { size: 6, seed: 3, braid: 0.5 };
    const maze = generateMaze(making);
    const expected = JSON.stringify(report(maze, options));
    expect((await api.ask(urlOf(path, making, options))).text).toBe(expected);
    expect((await api.ask(urlOf(path, options), post(JSON.stringify(maze)))).text).toBe(expected);
  });
});

test("/v1/maze.csv is the grid", async () => {
  const maze = generateMaze({ size: 4, seed: 3 });
  const { text, headers } = await api.ask("/v1/maze.csv?size=4&seed=3");
  expect(headers["content-type"]).toBe("text/csv; charset=utf-8");
  expect(text).toBe(`${toGrid(maze).join("\n")}\n`);
  expect((await api.ask("/v1/maze.csv", post(JSON.stringify(maze)))).text).toBe(text);
});

test.each([
  { start: "0,0;2,2", blocked: "1,1" },
  { start: "[[0,0],[2,2]]", blocked: "[[1,1]]" },
  { start: " [ [0, 0], [2, 2] ] ", blocked: "[1,1]" },
])("cells may be written as %j", async (cells) => {
  expect((await api.ask(urlOf("/v1/maze/distances", cells), ROOM)).json.distances).toEqual([
    [0, 1, 2],
    [1, null, 1],
    [2, 1, 0],
  ]);
});

test.each([
  ["diagonal&diagonalCost=1.5&blocked=[]", 3],
  ["diagonal&diagonalCost=1.5&blocked=1,1", 4],
  ["diagonal&diagonalCost=1.5&blocked=1,1&cutCorners", 3.5],
  ["start=[1,0]&goal=[[2,1],[0,2]]", 2],
])("the way across a room with %s costs %d", async (query, cost) => {
  expect((await api.ask(`/v1/maze/solution?${query}`, ROOM)).json.cost).toBe(cost);
});

test.each(["[[0,0]", "[[0,0,0]]", "[1,2,3,4]", "[[-1,0]]", "[[0.5,0]]", "[[[0,0]]]", "[null]", "[[9,9]]"])(
  "blocked=%s is refused",
  async (blocked) => {
    expect(await api.problem(400, urlOf("/v1/maze/distances", { blocked }), ROOM)).toMatchObject({ option: "blocked" });
  },
);

test.each([
  ["/v1/maze/geometry?size=201", "40,000"],
  ["/v1/maze/distances?cutCorners", "without diagonal"],
  ["/v1/maze/measures?diagonal", "Unknown option"],
  ["/v1/maze.svg?diagonal", "without solution"],
  ["/v1/maze.csv?shape=hex", "square"],
])("%s is a problem", async (url, words) => {
  expect((await api.problem(400, `${url}&seed=1`)).detail).toContain(words);
});
