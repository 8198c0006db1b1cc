import { expect, test } from "vitest";
import { urlsLoadedBy } from "../support/scripts.ts";
import { useApi } from "./api.ts";

const api = useApi();

test.each([
  ["/", "text/html"],
  ["/?algo=wilson&utm_source=mail", "text/html"],
  ["/puzzle?size=4", "text/html"],
  ["/docs", "text/html"],
  ["/maze-widget.js", "text/javascript"],
  ["/puzzle-widget.js", "text/javascript"],
])("%s is served as %s to any origin, and so is its 304", async (path, type) => {
  const { status, headers } = await api.ask(path);
  expect([status, headers["content-type"]]).toEqual([200, expect.stringContaining(type)]);
  expect((await api.ask(path, { headers: { "If-None-Match": headers.etag } })).status).toBe(304);
});

test("an element's script is revalidated on each use, and the chunks that it names are kept", async () => {
  const chunks = urlsLoadedBy("maze-widget.js", "").filter((path) => path !== "/maze-widget.js");
  const cachingOf = async (path) => (await api.ask(path)).headers["cache-control"];
  expect(await cachingOf("/maze-widget.js")).toBe("public, max-age=0, must-revalidate");
  expect(new Set(await Promise.all(chunks.map(cachingOf)))).toEqual(new Set(["public, max-age=31536000, immutable"]));
});
