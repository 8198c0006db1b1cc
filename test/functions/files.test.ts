import { describe, expect, test } from "vitest";
import { toPng } from "../../shared/export/index.ts";
import { generateMaze, solveMaze, toSvg, toText } from "../../shared/index.ts";
import { micromouse } from "../support/micromouse.ts";
import { MAZE_PATHS, post, useApi } from "./api.ts";

const SOLUTION = "/v1/maze/solution";
const MIB = 1024 * 1024;
const BENT = "#######\n#S#  G#\n# # ###\n#   ###\n#######\n";
const streamOf = (text) => new Blob([text]).stream();

const api = useApi();

const maze = generateMaze({ rows: 4, cols: 7, seed: "posted" });
const { options: _, ...stored } = maze.toJSON();

test.each([
  ["maze.json", "application/json", JSON.stringify(stored)],
  ["maze.txt?solution", "text/plain; charset=utf-8", toText(maze, { solution: true })],
  ["maze.svg?alt=A&cellSize=8", "image/svg+xml", toSvg(maze, { alt: "A", cellSize: 8 })],
  ["maze/solution?search=uniform", "application/json", JSON.stringify(solveMaze(maze, { search: "uniform" }))],
])("POST %s gives for a drawing what the maze that was drawn gives", async (route, type, text) => {
  const saved = `\ufeff${toText(maze, { style: "unicode" }).replaceAll("\n", "\r\n")}`;
  expect(await api.ask(`/v1/${route}`, post(saved))).toMatchObject({
    status: 200,
    headers: { "content-type": type, "cache-control": "no-store" },
    text,
  });
});

test("a stored form comes back whole", async () => {
  expect((await api.ask("/v1/maze.json", post(JSON.stringify(maze)))).text).toBe(JSON.stringify(maze));
});

test.each([
  "application/json",
  "application/x-www-form-urlencoded",
  "application/octet-stream",
  "multipart/form-data",
  "text/plain; charset=iso-8859-1",
])("a body that claims to be %s is the file itself", async (type) => {
  const { json } = await api.ask(SOLUTION, post(BENT.replaceAll("#", "█"), { "Content-Type": type }));
  expect(json).toMatchObject({ status: "solved", length: 8 });
});

test("a .maz file is solved", async () => {
  expect((await api.ask(SOLUTION, post(micromouse.bytes))).json.moves).toEqual(micromouse.moves);
});

describe("a PNG", () => {
  test("is solved and converted, and takes only dark or light for walls", async () => {
    const file = post(await toPng(maze, { solution: true }));
    expect((await api.ask(SOLUTION, file)).json).toEqual(solveMaze(maze));
    expect((await api.ask("/v1/maze.json", file)).json).toEqual(stored);
    expect(await api.problem(400, `${SOLUTION}?walls=1`, file)).toMatchObject({ code: "bad-value", option: "walls" });
  });

  test("that is cut short is a 400", async () => {
    const file = post((await toPng(maze)).subarray(0, 100));
    expect((await api.problem(400, SOLUTION, file)).detail).toContain("cut short");
  });

  test("past the ceiling on pixels is refused by its header alone", async () => {
    const header = Buffer.from(await toPng(maze)).subarray(0, 33);
    header.writeUInt32BE(2049, 16);
    header.writeUInt32BE(2048, 20);
    expect(await api.problem(400, SOLUTION, post(header))).toMatchObject({
      code: "too-large",
      detail: expect.stringMatching(/2049×2048.*4,194,304/),
    });
  });
});

test("start and goal replace the file's own", async () => {
  const ends = "start=1,3&goal=3,3;5,1";
  expect((await api.ask(`${SOLUTION}?${ends}`, post(BENT))).json.moves).toEqual(["right", "right"]);
  expect((await api.ask(`/v1/maze.json?${ends}`, post(BENT))).json.start).toEqual([1, 3]);
});

test("asks for the walls and the ends of a file that does not tell them", async () => {
  const file = post("7,7,7,7,7\n7,2,0,3,7\n7,7,7,7,7");
  expect((await api.problem(400, SOLUTION, file)).detail).toMatch(/Line 1, column 1.*walls/);
  expect((await api.problem(400, `${SOLUTION}?walls=7`, file)).detail).toMatch(/start and goal/);
  expect((await api.ask(`${SOLUTION}?walls=7&start=1,1&goal=3,1`, file)).json.length).toBe(2);
});

test("a maze with no way is an answer, or a 422 where the way is to be drawn", async () => {
  const file = post("#####\n#S#G#\n#####");
  expect(await api.ask(SOLUTION, file)).toMatchObject({ status: 200, json: { status: "unsolvable" } });
  expect((await api.problem(422, "/v1/maze.svg?solution", file)).answer.status).toBe("unsolvable");
});

test.each([
  ["seed=1", /Unknown option "seed"/],
  ["walls=x&walls=y", /"walls".*twice/],
  ["walls=", /walls must be.*""/],
  ["maxG=", /maxG.*number of 0 or more.*""/],
  ["start=0,0", /start 0,0 is a wall/],
  ["goal=7,1", /goal 7,1 is outside/],
])("a file with %s is a 400", async (query, message) => {
  expect((await api.problem(400, `${SOLUTION}?${query}`, post(BENT))).detail).toMatch(message);
});

test.each([
  ["nothing", "", /empty/],
  ["half a stored form", JSON.stringify(maze).slice(0, 99), /cut short/],
  ["a map that claims 60,000 rows", "type octile\nheight 60000\nwidth 2\nmap\n..\n", /60,?000 rows.*1,024/],
  ["a stored form that claims 60,000 rows", JSON.stringify({ ...stored, rows: 60_000 }), /60,?000 rows.*1,024/],
  ["a ragged file of a million cells", "#".repeat(1000) + "\n# #".repeat(999), /1,000,000 cells.*262,144/],
])("%s is a 400", async (_, file, message) => {
  expect((await api.problem(400, "/v1/maze.json", post(file))).detail).toMatch(message);
});

describe.each([
  ["with a Content-Length", (text) => text],
  ["that streams", streamOf],
])("a body %s", (_, send) => {
  test("may be 1 MiB", async () => {
    expect((await api.ask(SOLUTION, post(send(BENT.padEnd(MIB))))).json.length).toBe(8);
  });

  test.each([...MAZE_PATHS, "/v1/puzzle/solution"])("is a 413 at %s if it is a byte longer", async (path) => {
    expect((await api.problem(413, path, post(send(BENT.padEnd(MIB + 1))))).detail).toContain("1 MiB");
  });
});
