import * as fc from "fast-check";
import { expect, test } from "vitest";
import { generateMaze, solveMaze, toSvg, toText } from "../../shared/index.ts";
import { generators } from "../../shared/maze/building/generators/index.ts";
import { urlOf, useApi } from "./api.ts";

const api = useApi();

/** A labyrinth needs even sides. */
const sizeFor = (algo: string, rows: number, cols: number) =>
  algo === "unicursal" ? { rows: rows + (rows % 2), cols: cols + (cols % 2) } : { rows, cols };

const mazes = fc
  .record({
    algo: fc.constantFrom(...Object.keys(generators)),
    rows: fc.integer({ min: 1, max: 12 }),
    cols: fc.integer({ min: 1, max: 12 }),
    seed: fc.string({ unit: "binary", maxLength: 12 }),
  })
  .map(({ algo, rows, cols, seed }) => ({ algo, ...sizeFor(algo, rows, cols), seed }));

test.each(Object.keys(generators))("%s gives the same bytes in workerd as in Node", async (algo) => {
  for (const seed of ["42", "007", "", "día", "a b+c&d=%"]) {
    const options = { algo, ...sizeFor(algo, 17, 31), seed };
    expect(await api.ask(urlOf("/v1/maze.json", options))).toMatchObject({
      status: 200,
      headers: { "content-type": "application/json" },
      text: JSON.stringify(generateMaze(options)),
    });
  }
});

test("a maze with every kind of passage is the library's, and is solved again when posted", async () => {
  const options = { seed: 1, weave: 1, wrap: "x", rooms: 3, roomSize: 3, sparse: 0.2, bias: -0.3, straightness: 0.3 };
  const maze = generateMaze(options);
  const { text } = await api.ask(urlOf("/v1/maze.json", options));
  expect(text).toBe(JSON.stringify(maze));
  const solved = await api.ask("/v1/maze/solution", { method: "POST", body: text });
  expect(JSON.parse(solved.text)).toEqual(solveMaze(maze));

  const { components } = JSON.parse((await api.ask("/v1/openapi.json")).text);
  expect(Object.keys(components.schemas.Maze.properties)).toEqual(expect.arrayContaining(Object.keys(maze.toJSON())));
  for (const format of ["txt", "csv", "tmj"]) {
    expect(await api.ask(urlOf(`/v1/maze.${format}`, options))).toMatchObject({
      status: 400,
      text: expect.stringContaining("wraps"),
    });
  }
});

test("reads cells, lists of cells and loosely spelt names from the query", async () => {
  const { text } = await api.ask("/v1/maze.json?algo=Hunt_and+KILL&size=10&seed=42&start=3,4&goal=1,1;9,9");
  const goal = [
    [1, 1],
    [9, 9],
  ];
  expect(text).toBe(JSON.stringify(generateMaze({ algo: "hunt-and-kill", size: 10, seed: 42, start: [3, 4], goal })));
});

test.each([
  ["txt", {}],
  ["txt", { style: "unicode", solution: true }],
  ["txt", { style: "blocks", solution: false }],
  ["svg", {}],
  ["svg", { solution: true, cellSize: 12.5, wallWidth: 3, alt: "Día & noche" }],
  ["svg", { solution: true, wallColor: "teal", backgroundColor: "ffe", solutionColor: "#c00000" }],
])("maze.%s with %j is the library's drawing", async (extension, drawing) => {
  const [draw, type] = extension === "txt" ? [toText, "text/plain; charset=utf-8"] : [toSvg, "image/svg+xml"];
  const options = { rows: 7, cols: 9, seed: "drawn" };
  expect(await api.ask(urlOf(`/v1/maze.${extension}`, options, drawing))).toMatchObject({
    status: 200,
    headers: { "content-type": type },
    text: draw(generateMaze(options), drawing),
  });
});

test("a search gets the library's answer, and a drawing shows that way or is a 422 with the answer", async () => {
  const limit = fc.nat(60);
  const search = fc.constantFrom("astar", "uniform", "greedy");
  const searches = fc.record(
    { search, maxG: limit, maxH: limit, maxF: limit, maxExpanded: limit },
    { requiredKeys: [] },
  );
  const statuses = new Set();
  const agrees = fc.asyncProperty(mazes, searches, async (options, search) => {
    const maze = generateMaze(options);
    const answer = solveMaze(maze, search);
    statuses.add(answer.status);
    const { status, json } = await api.ask(urlOf("/v1/maze/solution", options, search));
    expect([status, json]).toEqual([200, answer]);

    const drawing = urlOf("/v1/maze.txt", options, search, { solution: true });
    if (answer.status === "solved") expect((await api.ask(drawing)).text).toBe(toText(maze, { solution: answer }));
    else expect((await api.problem(422, drawing)).answer).toEqual(answer);
  });
  await fc.assert(agrees, { seed: 1, numRuns: 50 });
  expect(statuses).toEqual(new Set(["solved", "out-of-limits", "out-of-budget"]));
});

test("a bare boolean is true", async () => {
  const { text } = await api.ask("/v1/maze.txt?seed=1&solution");
  expect(text).toBe(toText(generateMaze({ seed: 1 }), { solution: true }));
});

test("a line break in a seed adds no header", async () => {
  const seed = "a\r\nX-Added: 1";
  const redirect = await api.ask(urlOf("/v1/maze.svg", { seed, daily: true }));
  const picture = await api.ask(redirect.headers.location);
  expect([redirect.status, picture.status]).toEqual([302, 200]);
  expect({ ...redirect.headers, ...picture.headers }).not.toHaveProperty("x-added");
});

test("markup in a seed or an alt stays text, in a picture that may run no script", async () => {
  const markup = '"><b>bold</b>';
  const { text, headers } = await api.ask(urlOf("/v1/maze.svg", { seed: markup, alt: markup }));
  expect(text).toContain("bold");
  expect(text).not.toContain("<b>");
  expect(headers).toMatchObject({
    "content-security-policy": "script-src 'none'",
    "x-content-type-options": "nosniff",
  });
});
