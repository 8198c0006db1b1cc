import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { useApi } from "./api.ts";

const flags = [...manifest.scripts["deploy:free"].matchAll(/--var (\w+):(\d+)/g)];
const vars = Object.fromEntries(flags.map(([, name, value]) => [name, value]));

const api = useApi({ vars });

test("serves ordinary mazes and solves the 8-puzzle", async () => {
  expect((await api.ask("/v1/maze.svg?seed=1&size=30&solution=true")).status).toBe(200);
  expect((await api.ask("/v1/puzzle/solution?tiles=8,1,4,3,2,0,7,6,5")).json).toMatchObject({
    length: 9,
    optimal: true,
  });
});

test.each([
  ["/v1/maze.json?seed=1&size=60", /3,600 cells/],
  ["/v1/maze.json?seed=1&rows=1&cols=65", /on a side is 64/],
  ["/v1/puzzle/solution?seed=1&size=4", /16, and the most allowed for a search is 9/],
  ["/v1/puzzle/solution?seed=1&maxExpanded=2001", /maxExpanded is 2,001, .* is 2,000/],
  ["/v1/puzzle.json?seed=1&shuffle=2001", /shuffle is 2,001, .* is 2,000/],
  ["/v1/book.pdf", /^This server makes no books/],
])("refuses %s", async (path, message) => {
  expect((await api.problem(400, path)).detail).toMatch(message);
});

test("refuses a body over its own ceiling", async () => {
  await api.problem(413, "/v1/maze.json", { method: "POST", body: "S G".padEnd(Number(vars.MAX_BODY) + 1, "\n") });
});

test("runs no fallback that the ceiling has no room for", async () => {
  const { json } = await api.ask("/v1/puzzle/solution?seed=1&maxExpanded=1");
  expect(json).toMatchObject({ status: "out-of-budget", search: "astar", stats: { expanded: 1 } });
});
