import { describe, expect, test } from "vitest";
import { generatePuzzle, parsePuzzle, solvePuzzle } from "../../shared/puzzle/index.ts";
import { post, urlOf, useApi } from "./api.ts";

const SOLUTION = "/v1/puzzle/solution";
const FILE = "# a comment\n3\n8 1 4\n3 2 0\n7 6 5\n";

const api = useApi();

test("serves the library's puzzle in each format", async () => {
  const options = { rows: 3, cols: 5, seed: "día" };
  const puzzle = generatePuzzle(options);
  expect(await api.ask(urlOf("/v1/puzzle.json", options))).toMatchObject({
    text: JSON.stringify(puzzle),
    headers: { "cache-control": expect.stringContaining("immutable") },
  });
  expect(parsePuzzle((await api.ask(urlOf("/v1/puzzle.txt", options))).text).tiles).toEqual(puzzle.tiles);
  const svg = await api.ask(urlOf("/v1/puzzle.svg", options, { alt: "<b>" }));
  expect(svg.headers["content-type"]).toContain("image/svg+xml");
  expect(svg.text.match(/\d+(?=<\/text>)/g).map(Number)).toEqual(puzzle.tiles.filter(Boolean));
  expect(svg.text).not.toContain("<b>");
});

test("redirects to a seed only when the board needs one", async () => {
  expect(await api.ask(`${SOLUTION}?size=2`)).toMatchObject({
    status: 302,
    headers: { location: expect.stringMatching(/size=2&seed=./) },
  });
  expect((await api.ask(`${SOLUTION}?tiles=1,2,0,3`)).status).toBe(200);
});

test.each([
  [{ size: 4, seed: 42 }, {}],
  [{ size: 6, seed: 42 }, {}],
  [{ tiles: "8,1,4,3,2,0,7,6,5" }, { maxH: 7, states: true }],
  [{ tiles: "8,1,4,3,2,0,7,6,5" }, { maxG: 8 }],
  [{ seed: 1, unsolvable: true }, {}],
  [{ seed: 1 }, { search: "astar", maxExpanded: 2 }],
])("answers %j with %j as the library does", async (options, search) => {
  const { status, json } = await api.ask(urlOf(SOLUTION, options, search));
  expect({ status, json }).toEqual({ status: 200, json: await solvePuzzle(generatePuzzle(options), search) });
});

test("solves its own text file for the goal in it, unless another is given", async () => {
  const { text } = await api.ask("/v1/puzzle.txt?tiles=1,2,0,3&goal=blank-last");
  expect((await api.ask(SOLUTION, post(text))).json.length).toBe(1);
  expect((await api.ask(`${SOLUTION}?goal=snail`, post(text))).json.length).toBe(0);
});

test("solves the file in the body", async () => {
  expect((await api.ask(`${SOLUTION}?maxH=7`, post(FILE))).json).toMatchObject({ length: 23 });
  expect((await api.ask(`${SOLUTION}?goal=blank-last`, post(FILE))).json.status).toBe("unsolvable");
  expect((await api.problem(400, SOLUTION, post(FILE.replace("6", "7")))).detail).toMatch(/Line 5.*7 appears twice/);
  expect((await api.problem(400, `${SOLUTION}?size=3`, post(FILE))).detail).toContain("size");
});

test.each([
  ["size=4&maxExpanded=60000001", /maxExpanded .* 60,000,000/],
  ["size=4&search=astar&maxExpanded=1000000", /maxExpanded .* most allowed/],
  ["size=32&search=idastar&maxH=9999&maxExpanded=100000", /maxExpanded .* most allowed/],
  ["size=32&states=true", /states .* 1,000,000/],
])("refuses %s", async (query, detail) => {
  expect((await api.problem(400, `${SOLUTION}?seed=1&${query}`)).detail).toMatch(detail);
});

describe("with a low MAX_EXPANDED", () => {
  const api = useApi({ vars: { MAX_EXPANDED: 50 } });
  const url = `${SOLUTION}?size=4&seed=1&search=idastar`;

  test("the default budget is lowered, and a client cannot raise it", async () => {
    expect((await api.ask(url)).json).toMatchObject({ status: "out-of-budget", stats: { expanded: 50 } });
    expect((await api.problem(400, `${url}&maxExpanded=51`)).detail).toContain("is 50.");
  });
});
