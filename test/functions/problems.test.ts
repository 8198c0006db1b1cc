import { describe, expect, test } from "vitest";
import { MAZE_PATHS, post, useApi } from "./api.ts";

const api = useApi();

test.each([
  ["maze.json?algo=wilsen", /algo.*binary-tree.*"wilsen".*Did you mean wilson/],
  ["maze.json?rows=0", /rows.*from 1 to.*"0"/],
  ["maze.json?rows=2.5", /rows.*whole number.*"2.5"/],
  ["maze.json?rows=", /rows.*whole number.*""/],
  ["maze.svg?cellSize=", /cellSize.*number.*""/],
  ["maze/solution?maxG=%20", /maxG.*number of 0 or more.*" "/],
  ["maze.json?sead=1", /"sead".*Did you mean seed/],
  ["maze.json?width=9", /"width".*rows and cols.*cellSize/],
  ["maze.json?__proto__=1", /Unknown option "__proto__"/],
  ["maze.json?utm=1", /Unknown option "utm"/],
  ["maze.json?size=2&size=3", /"size".*twice.*"2".*"3"/],
  ["maze.json?daily=yes", /daily.*true or false.*"yes"/],
  ["maze.json?size=3&start=3,0", /start.*3, ?0/],
  [`maze.json?seed=${"x".repeat(201)}`, /seed.*200 characters/],
  [`maze.json?daily&seed=${"x".repeat(191)}`, /seed.*190 characters/],
  ["maze.json?solution=true", /Unknown option "solution"/],
  ["maze.txt?cellSize=9", /Unknown option "cellSize"/],
  ["maze.txt?style=fancy", /style.*ascii.*"fancy"/],
  ["maze.txt?seed=1&maxG=9", /maxG.*9.*without solution/],
  ["maze.svg?wallColor=12", /wallColor.*"12"/],
  ["maze.svg?solutionColor=red%22%3E%3Cb%3E", /solutionColor must be a hex colour/],
  ["maze.json?walls=x", /Unknown option "walls"/],
  ["maze/solution?max-g=9", /"max-g".*Did you mean maxG/],
  ["maze/solution?maxH=-1", /maxH.*0 or more.*"-1"/],
  ["maze/solution?seed=1&search=greedy&weight=2", /weight.*2.*greedy/],
  ["openapi.json?seed=1", /Unknown option "seed"/],
])("%s is a 400 that says what is wrong", async (request, message) => {
  expect((await api.problem(400, `/v1/${request}`)).detail).toMatch(message);
});

test.each([
  ["/v1/maze.jsn", "Did you mean /v1/maze.json?"],
  ["/maze.svg", "Did you mean /v1/maze.svg?"],
  ["/v1/%zz", "/v1/openapi.json lists the routes."],
  ["/nowhere", "/v1/openapi.json lists the routes."],
])("%s is a 404 that says where to go", async (path, advice) => {
  expect((await api.problem(404, path)).detail).toContain(advice);
});

test.each([...MAZE_PATHS, "/v1/openapi.json"])("%s names its methods in a 405 and in a preflight", async (path) => {
  expect((await api.problem(405, path, { method: "DELETE" })).detail).toMatch(/GET.*not DELETE/);
  const { allow } = (await api.ask(path, { method: "PUT" })).headers;
  expect(allow).toMatch(/^GET, .*HEAD, OPTIONS$/);

  const headers = { "Access-Control-Request-Method": "GET", "Access-Control-Request-Headers": "if-none-match" };
  expect(await api.ask(path, { method: "OPTIONS", headers })).toMatchObject({
    status: 204,
    headers: { "access-control-allow-methods": allow, "access-control-allow-headers": "*" },
  });
});

test.each([
  ["/v1/maze.json", 302],
  ["/v1/maze.json?rows=0", 400],
  ["/v1/nothing", 404],
])("HEAD %s has the status of GET, %i", async (path, status) => {
  expect((await api.ask(path, { method: "HEAD" })).status).toBe(status);
});

describe("the default ceilings", () => {
  test.each([
    [512, 512],
    [256, 1024],
  ])("admit %i rows of %i", async (rows, cols) => {
    expect((await api.ask(`/v1/maze.json?seed=1&rows=${rows}&cols=${cols}`)).json).toMatchObject({ rows, cols });
  });

  test.each(MAZE_PATHS)("hold at %s, before any redirect", async (path) => {
    expect((await api.problem(400, `${path}?rows=512&cols=513`)).detail).toMatch(/262,656 cells.*262,144/);
    expect((await api.problem(400, `${path}?rows=1&cols=1025`)).detail).toMatch(/1,?025 cols.*side is 1,024/);
  });
});

describe("ceilings set as text, as the dashboard sets them", () => {
  const small = useApi({ vars: { MAX_CELLS: "30", MAX_SIDE: "10" } });

  test("replace the defaults", async () => {
    expect((await small.ask("/v1/maze.json?seed=1&rows=3&cols=10")).status).toBe(200);
    expect((await small.problem(400, "/v1/maze.json?rows=4&cols=8")).detail).toMatch(/32 cells.*30/);
    expect((await small.problem(400, "/v1/maze.json", post("#..#\n".repeat(8)))).detail).toMatch(/32 cells.*30/);
    expect((await small.problem(400, "/v1/maze.json?rows=11&cols=1")).detail).toMatch(/11 rows.*side is 10/);
  });

  test("stand in the OpenAPI document", async () => {
    expect((await small.ask("/v1/openapi.json")).json.info.description).toContain("30 cells, and 10 on a side");
  });
});

describe("a ceiling that is no number", () => {
  const log = [];
  const broken = useApi({ vars: { MAX_CELLS: "lots" }, handleStructuredLogs: (entry) => log.push(entry) });

  test("lets nothing through, and its 500 keeps the cause to the log", async () => {
    expect(JSON.stringify(await broken.problem(500, "/v1/maze.json?seed=1"))).not.toMatch(/MAX_CELLS|index\.js/);
    await expect
      .poll(() => log)
      .toContainEqual(expect.objectContaining({ level: "error", message: expect.stringContaining("MAX_CELLS") }));
  });
});
