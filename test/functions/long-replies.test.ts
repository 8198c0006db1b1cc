import { describe, expect, test } from "vitest";
import { toTiled } from "../../shared/export/index.ts";
import { generateMaze, parseMaze, solveMaze, toGeometry, toSvg, toText } from "../../shared/index.ts";
import { post, urlOf, useApi } from "./api.ts";

const api = useApi();

/** Far longer than the sockets between the Worker and a client can hold. */
const HUGE = "/v1/maze.svg?size=512&seed=1&shape=hex&algo=prim&shade&cellSize=999.99";
const PLAIN = { headers: { "Accept-Encoding": "identity" } };
const expensive = (seed) => `/v1/puzzle/solution?size=3&seed=${seed}`;

describe("a long reply", () => {
  const options = { size: 150, seed: 1, algo: "unicursal" };
  const maze = generateMaze(options);

  test.each([
    [".svg", { solution: true, shade: true, alt: "迷😀" }, (drawing) => toSvg(maze, drawing)],
    [".txt", { solution: true, style: "unicode" }, (drawing) => toText(maze, drawing)],
    [".tmj", { solution: true }, (drawing) => toTiled(maze, drawing)],
    ["/solution", {}, () => JSON.stringify(solveMaze(maze))],
    ["/geometry", {}, () => JSON.stringify(toGeometry(maze))],
  ])("to maze%s is what the library gives", async (ending, drawing, make) => {
    const { status, text, headers } = await api.ask(urlOf(`/v1/maze${ending}`, options, drawing), PLAIN);
    expect([status, headers["content-length"]]).toEqual([200, undefined]);
    expect(text === make(drawing)).toBe(true);
  });

  test("that is binary tells its length", async () => {
    const { bytes, headers } = await api.ask("/v1/maze.pdf?size=300&seed=1", PLAIN);
    expect(bytes.length).toBeGreaterThan(100_000);
    expect(headers["content-length"]).toBe(String(bytes.length));
  });

  test("has every goal of the largest file of them", async () => {
    const file = `S${`${"G".repeat(512)}\n`.repeat(512).slice(1)}`;
    const { json } = await api.ask("/v1/maze.tmj", post(file));
    expect(json.layers[1].objects.length).toBe(512 * 512);
    const { text } = await api.ask("/v1/maze.svg", post(file));
    expect(text === toSvg(parseMaze(file))).toBe(true);
  });
});

describe("held memory", () => {
  test("lets many short requests through at once", async () => {
    const replies = await Promise.all(Array.from({ length: 40 }, (_, seed) => api.ask(expensive(seed))));
    expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([200]));
  });

  test("is not taken by a request that is refused, a HEAD and a 304", async () => {
    for (let round = 0; round < 3; round++) {
      await api.problem(422, `${HUGE}&solution&maxG=1`);
      expect((await api.ask(HUGE, { method: "HEAD" })).status).toBe(200);
      expect((await api.ask(HUGE, { headers: { "If-None-Match": "*" } })).status).toBe(304);
    }
  });

  const from = (client) => ({ headers: { ...PLAIN.headers, "CF-Connecting-IP": client } });
  const statusOf = async (path, client) => (await api.ask(path, from(client))).status;

  test("by three stalled downloads harms nobody", async () => {
    const stalled = await Promise.all([1, 2, 3].map(() => api.open(HUGE, from("slow"))));
    for (const path of [HUGE, "/v1/openapi.json", expensive(1)]) expect(await statusOf(path, "slow")).toBe(200);
    expect((await stalled.pop().text()).slice(-7)).toBe("</svg>\n");
    await Promise.all(stalled.map(({ body }) => body.cancel()));
  });

  test("by one client has a limit, which leaves room for others and for its own small replies", async () => {
    const stalled = [];
    while (stalled.length < 20 && stalled.at(-1)?.status !== 503) stalled.push(await api.open(HUGE, from("greedy")));
    const refused = stalled.pop();
    expect([refused.status, refused.headers.get("retry-after")]).toEqual([503, "5"]);
    expect(await statusOf("/v1/openapi.json", "greedy")).toBe(200);
    expect(await statusOf(HUGE, "another")).toBe(200);

    await Promise.all(stalled.map(({ body }) => body.cancel()));
    await expect.poll(() => statusOf(HUGE, "greedy")).toBe(200);
  });

  test("by the large replies of many clients leaves room for small replies", async () => {
    const stalled = [];
    while (stalled.length < 20 && stalled.at(-1)?.status !== 503)
      stalled.push(await api.open(HUGE, from(`client ${stalled.length}`)));
    expect(stalled.at(-1).status).toBe(503);
    expect(await statusOf("/v1/openapi.json", "another")).toBe(200);
    await Promise.all(stalled.map(({ body }) => body.cancel()));
  });
});
