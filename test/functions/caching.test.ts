import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { root } from "../support/environment.ts";
import { MAZE_PATHS, urlOf, useApi } from "./api.ts";

const api = useApi();
const today = () => new Date().toISOString().slice(0, 10);
const seedIn = ({ headers }) => new URL(headers.location).searchParams.get("seed");
const tagOf = async (path) => (await api.ask(path)).headers.etag;

describe("a seed that is not fixed", () => {
  test.each(MAZE_PATHS)("%s redirects to the same URL with a fresh one", async (path) => {
    for (const query of ["", "?size=5&start=0,1&goal=1,1;2,2"]) {
      const reply = await api.ask(path + query);
      expect(reply).toMatchObject({ status: 302, headers: { "cache-control": "no-store" } });
      expect(reply.headers.location).toBe(`${reply.url}${query ? "&" : "?"}seed=${seedIn(reply)}`);
      expect((await api.ask(reply.headers.location)).status).toBe(200);
      expect(seedIn(await api.ask(path + query))).not.toBe(seedIn(reply));
    }
  });

  test.each([
    ["daily", ""],
    ["daily=true&seed=club-", "club-"],
    ["seed=d%C3%ADa%0D%0A%26%2B&size=3&d%61ily", "día\r\n&+"],
  ])("%s redirects to the seed with the UTC date", async (query, prefix) => {
    const before = today();
    const reply = await api.ask(`/v1/maze.json?${query}`);
    expect(reply).toMatchObject({ status: 302, headers: { "cache-control": "no-store" } });
    expect([prefix + before, prefix + today()]).toContain(seedIn(reply));
    expect((await api.ask(reply.headers.location)).json.options.seed).toBe(seedIn(reply));
  });

  test("daily=false leaves a seed as it is", async () => {
    expect((await api.ask("/v1/maze.json?seed=a&daily=false")).json.options.seed).toBe("a");
  });
});

describe.each([
  ["/v1/maze.json?seed=1", "public, max-age=31536000, immutable"],
  ["/v1/maze.txt?seed=1", "public, max-age=86400"],
  ["/v1/maze.svg?seed=1", "public, max-age=86400"],
  ["/v1/maze/solution?seed=1", "public, max-age=86400"],
  ["/v1/openapi.json", "public, max-age=86400"],
])("%s", (path, lifetime) => {
  test(`is ${lifetime}, with a tag that holds the release`, async () => {
    const { id } = JSON.parse(readFileSync(join(root, "dist/release.json"), "utf8"));
    expect((await api.ask(path)).headers).toMatchObject({
      "cache-control": lifetime,
      etag: expect.stringMatching(new RegExp(`^(W/)?"${id}-\\w+"$`)),
      "access-control-expose-headers": "*",
    });
  });

  test("is a 304 for a client that has it, and only then", async () => {
    const tag = (await tagOf(path)).replace("W/", "");
    for (const known of [tag, `W/${tag}`, `"other", ${tag}`, "*"]) {
      expect(await api.ask(path, { headers: { "If-None-Match": known } })).toMatchObject({
        status: 304,
        headers: { etag: expect.stringContaining(tag), "cache-control": lifetime },
      });
    }
    const ofOlderRelease = tag.replace(/^"\w+/, '"0');
    expect((await api.ask(path, { headers: { "If-None-Match": ofOlderRelease } })).status).toBe(200);
  });

  test("answers HEAD with the headers of GET", async () => {
    const { etag, "content-type": type } = (await api.ask(path)).headers;
    expect(await api.ask(path, { method: "HEAD" })).toMatchObject({
      status: 200,
      headers: { etag, "content-type": type, "cache-control": lifetime },
    });
  });
});

test("different requests have different tags", async () => {
  const queries = [{ seed: 1 }, { seed: 2 }, { seed: 1, rows: 2, cols: 3 }, { seed: 1, rows: 3, cols: 2 }];
  const urls = MAZE_PATHS.flatMap((path) => queries.map((query) => urlOf(path, query)));
  expect(new Set(await Promise.all(urls.map(tagOf))).size).toBe(urls.length);
});

test("the order of parameters, and tracking parameters, change neither the reply nor its tag", async () => {
  const { text, headers } = await api.ask("/v1/maze.svg?seed=1&size=4");
  const tracked = await api.ask("/v1/maze.svg?utm_source=a&size=4&fbclid=b&seed=1&gclid=c&utm_source=d&utm_term");
  expect(tracked).toMatchObject({ status: 200, text, headers: { etag: headers.etag } });
});
