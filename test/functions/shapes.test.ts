import { describe, expect, test } from "vitest";
import { generateMaze, solveMaze, toSvg } from "../../shared/index.ts";
import { SHAPED, windingMask } from "../support/masks.ts";
import { post, urlOf, useApi } from "./api.ts";

describe("by default", () => {
  const api = useApi();

  test.each(SHAPED)("%j gives what the library does", async (options) => {
    const redirect = await api.ask(urlOf("/v1/maze.json", options));
    const { text, json } = await api.ask(redirect.headers.location);
    const { seed } = json.options;
    const maze = generateMaze({ ...options, seed });
    expect(text).toBe(JSON.stringify(maze));
    const picture = toSvg(maze, { shade: true, solution: true });
    expect((await api.ask(urlOf("/v1/maze.svg", options, { seed, shade: "", solution: "" }))).text, seed).toBe(picture);
    expect((await api.ask("/v1/maze.svg?shade&solution", post(text))).text, seed).toBe(picture);
    expect((await api.ask(urlOf("/v1/maze/solution", options, { seed }))).json, seed).toEqual(solveMaze(maze));
  });

  test.each([
    ["maze.json?mask=..X../..X..", "2 regions"],
    ["maze.json?mask=heart&algo=binary-tree", "backtracker"],
    ["maze.json?mask=heart&size=600", "262,144"],
    ["maze.json?mask=....&rows=300", "1,024"],
    ["maze.json?maskText=Maximilian&rows=200", "1,024"],
    ["maze.json?shape=circle&size=400", "262,144"],
    ["maze.json?shape=circle&cols=4", "cols"],
    ["maze.json?pick=oldest", "growing-tree"],
    ["maze.txt?shape=hex&seed=1", "square"],
  ])("%s is refused", async (request, cause) => {
    expect((await api.problem(400, `/v1/${request}`)).detail).toContain(cause);
  });
});

describe("with a low ceiling", () => {
  const circle = (size) => generateMaze({ shape: "circle", size, seed: 1 });
  const MAX_CELLS = [...circle(50).allCells()].length;
  const api = useApi({ vars: { MAX_WORK: 10_000_000, MAX_CELLS } });

  test("a circle counts its real cells, generated or posted", async () => {
    expect(circle(50).rows * circle(50).cols).toBeGreaterThan(MAX_CELLS);
    for (const [size, status] of Object.entries({ 50: 200, 51: 400 })) {
      expect((await api.ask(`/v1/maze.json?shape=circle&seed=1&size=${size}`)).status).toBe(status);
      expect((await api.ask("/v1/maze.json", post(JSON.stringify(circle(size))))).status).toBe(status);
    }
  });

  test("a mask counts its whole rectangle", async () => {
    const options = { mask: ".X/XX", size: 100, seed: 1 };
    expect([...generateMaze(options).allCells()].length).toBeLessThan(MAX_CELLS);
    expect((await api.problem(400, urlOf("/v1/maze.json", options))).detail).toContain("10,000 cells");
    expect((await api.ask("/v1/maze.json", post(JSON.stringify(generateMaze(options))))).status).toBe(400);
  });

  test("a random walk gives up on a long, thin mask", async () => {
    const url = urlOf("/v1/maze.json", { mask: windingMask(83), algo: "aldous-broder", seed: 1 });
    expect((await api.problem(400, url)).detail).toContain("more work");
  });
});
