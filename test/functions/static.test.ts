import { expect, test } from "vitest";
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
