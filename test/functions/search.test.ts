import { expect, test } from "vitest";
import { generateMaze, solveMaze, toText } from "../../shared/index.ts";
import { urlOf, useApi } from "./api.ts";

const MAZE = { size: 5, seed: 1 };
const maze = generateMaze(MAZE);
const api = useApi();

test.each(["bfs", "dfs", "dijkstra"])("search=%s solves a maze and a puzzle within maxDepth", async (search) => {
  const options = { search, maxDepth: 12 };
  expect((await api.ask(urlOf("/v1/maze/solution", MAZE, options))).json).toEqual(solveMaze(maze, options));
  const solve = async (maxDepth) =>
    (await api.ask(urlOf("/v1/puzzle/solution", { tiles: "8,1,4,3,2,0,7,6,5", search, maxDepth }))).json;
  expect(await solve(9)).toMatchObject({ status: "solved", length: 9, cost: 9 });
  expect(await solve(8)).toMatchObject({ status: "out-of-limits", limitsHit: ["maxDepth"] });
});

test("partial draws the way that came closest, if any state was expanded", async () => {
  const options = { maxDepth: 5, partial: true };
  const answer = solveMaze(maze, options);
  expect((await api.ask(urlOf("/v1/maze/solution", MAZE, options))).json.partial).toEqual(answer.partial);
  const drawing = await api.ask(urlOf("/v1/maze.txt", MAZE, options, { solution: true }));
  expect([drawing.status, drawing.text.trim()]).toEqual([200, toText(maze, { solution: answer }).trim()]);
  await api.problem(422, urlOf("/v1/maze.txt", MAZE, { solution: true, maxDepth: 5 }));
  await api.problem(422, urlOf("/v1/maze.txt", MAZE, { solution: true, maxH: 0, partial: true }));
  await api.problem(400, "/v1/puzzle/solution?seed=1&partial=true");
});

test("trace is the library's, within a ceiling, and is not for a drawing", async () => {
  const options = { trace: 20, maxG: 4, heuristic: "euclidean" };
  expect((await api.ask(urlOf("/v1/maze/solution", MAZE, options))).json).toEqual(solveMaze(maze, options));
  const { json } = await api.ask(urlOf("/v1/puzzle/solution", { size: 4, seed: 1, trace: 62_500, search: "astar" }));
  expect(json.trace).toHaveLength(62_500);
  expect((await api.ask(urlOf("/v1/puzzle/solution", { size: 4, seed: 1, trace: 62_501 }))).text).toContain("62,500");
  await api.problem(400, urlOf("/v1/maze.svg", MAZE, { solution: true, trace: 5 }));
});
