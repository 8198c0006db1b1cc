import { describe, expect, test } from "vitest";
import { toPng } from "../../shared/export/index.ts";
import { generateMaze, toText } from "../../shared/index.ts";
import { MAZE_PATHS, post, useApi } from "./api.ts";

const SEARCH = "/v1/puzzle/solution?tiles=1,2,0,3";
const drawn = (size, style) => toText(generateMaze({ size, seed: 1 }), { style });
const picture = await toPng(generateMaze({ size: 4, seed: 1 }));

/**
 * How many times a request is served before its first 429, or `most`. The count starts again on the minute, which may
 * fall within a test, so a client can be served up to twice its allowance.
 */
async function timesServed(api, most, client, path, body) {
  const headers = { "CF-Connecting-IP": client };
  for (let served = 0; served < most; served++) {
    const reply = await api.ask(path, body ? post(body, headers) : { headers });
    if (reply.status !== 429) continue;
    const type = path.startsWith("/v1/") ? "application/problem+json" : "text/html; charset=utf-8";
    expect(reply.headers).toMatchObject({ "retry-after": "60", "content-type": type });
    return served;
  }
  return most;
}

describe("by default", () => {
  const api = useApi();

  test("a client has 300 expensive requests a minute", async () => {
    const served = await timesServed(api, 601, "eager", SEARCH);
    expect(served).toBeGreaterThanOrEqual(300);
    expect(served).toBeLessThanOrEqual(600);
  });
});

describe("with an allowance of one", () => {
  const api = useApi({ ratelimits: { EXPENSIVE: { namespace_id: "1", simple: { limit: 1, period: 60 } } } });

  // Each case is another client, and so is served once although the one before it has been refused.
  test.each([
    ["a puzzle search", SEARCH],
    ["a posted puzzle", "/v1/puzzle/solution", "2\n1 2\n0 3"],
    ["a large maze", "/v1/maze.json?seed=1&size=200"],
    ["a large circle", "/v1/maze.json?seed=1&shape=circle&size=120"],
    ["a graded maze of a quarter the cells", "/v1/maze.json?seed=1&size=100&difficulty=easy"],
    ["a blobby maze of half the cells", "/v1/maze.json?seed=1&size=140&algo=blobby"],
    [
      "a random walk on a long, thin maze",
      "/v1/maze/solution?seed=1&rows=1&cols=1024&algo=aldous-broder&difficulty=hard",
    ],
    ["the farthest ends of one long loop", "/v1/maze.json?seed=1&rows=1&cols=1024&wrap=x&braid=1&ends=farthest-edge"],
    ["the search for a seed that has no end", "/v1/maze.json?size=10&goalDistance=99&algo=prim"],
    ["a large maze in a short file", "/v1/maze.json", drawn(110, "blocks")],
    ["a large maze in a long file, counted once,", "/v1/maze/solution", drawn(200, "ascii")],
    ["the redirect for a large mask", "/v1/maze.json?mask=heart&rows=300&cols=300"],
    ["the redirect of a page with a large maze", "/play?size=200"],
    ["a small picture", "/v1/maze/solution", picture],
    ["a long file that is no maze", "/v1/maze.json", "?".repeat(100_000)],
    ["a long file that is no puzzle", "/v1/puzzle/solution", "?".repeat(100_000)],
  ])("%s gets a 429", async (name, path, body) => {
    expect(await timesServed(api, 3, name, path, body)).toBeOneOf([1, 2]);
  });

  test.each(MAZE_PATHS)("an ordinary maze at %s never does, even for a client that has had one", async (path) => {
    expect(await timesServed(api, 3, path, SEARCH)).toBeLessThan(3);
    expect(await timesServed(api, 3, path, `${path}?seed=1&size=199`)).toBe(3);
    expect(await timesServed(api, 3, path, path, drawn(90, "ascii"))).toBe(3);
  });

  test.each(["rows=2&cols=257", "mask=heart&rows=50&cols=50", "algo=wilson&size=50", "algo=blobby&size=70"])(
    "%s never does",
    async (query) => {
      expect(await timesServed(api, 3, query, `/v1/maze.json?seed=1&${query}`)).toBe(3);
    },
  );

  test.each([
    ["2001:db8:1:2::1", "2001:DB8:1:2:ffff:0:0:9", "2001:0db8:0001:0002::"],
    ["192.0.2.1", "::ffff:192.0.2.1", "::ffff:c000:201"],
  ])("%s, %s and %s are one client", async (...addresses) => {
    let served = 0;
    for (const address of addresses) served += await timesServed(api, 1, address, SEARCH);
    expect(served).toBeOneOf([1, 2]);
  });

  test.each([
    ["2001:db8:2:2::1", "2001:db8:2:3::1", "2001:db8::2:2:0:1"],
    ["::ffff:192.0.2.2", "::ffff:192.0.2.3", "192.0.2.4"],
  ])("%s, %s and %s are three", async (...addresses) => {
    for (const address of addresses) expect(await timesServed(api, 1, address, SEARCH), address).toBe(1);
  });

  test("a redirect and a 304 are not counted", async () => {
    const { etag } = (await api.ask(SEARCH, { headers: { "CF-Connecting-IP": "first" } })).headers;
    for (let i = 0; i < 3; i++) {
      expect((await api.ask("/v1/book.pdf")).status).toBe(302);
      expect((await api.ask("/v1/maze.json?size=500")).status).toBe(302);
      expect((await api.ask(SEARCH, { headers: { "If-None-Match": etag } })).status).toBe(304);
    }
  });
});

describe("a request's budget of work", () => {
  const api = useApi({ vars: { MAX_WORK: 20_000_000 } });

  test.each([
    "/v1/book.pdf?seed=1&count=200&rows=1&cols=1024&wrap=x&braid=1&ends=farthest-edge",
    "/v1/book.pdf?seed=1&count=2&rows=1&cols=1024&unique&difficulty=hard&algo=blobby",
    "/v1/book.pdf?seed=1&count=200&rows=1&cols=1024&algo=aldous-broder",
    "/v1/maze.json?seed=1&size=300&difficulty=hard",
    "/v1/maze.json?size=100&algo=prim&goalDistance=9000",
  ])("ends %s", async (path) => {
    expect(await api.problem(400, path)).toMatchObject({
      code: "too-large",
      detail: expect.stringMatching(/more work/),
    });
  });

  test("is not used up by the requests before", async () => {
    for (let seed = 0; seed < 5; seed++)
      expect((await api.ask(`/v1/maze.json?size=300&seed=${seed}`)).status).toBe(200);
  });
});
