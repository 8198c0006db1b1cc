import { Hono } from "hono";
import { didYouMean } from "../shared/options/nearest.ts";
import { quote } from "../shared/words.ts";
import { bookEndpoints } from "./endpoints/book.ts";
import { imageEndpoints } from "./endpoints/image.ts";
import { mazeEndpoints } from "./endpoints/maze.ts";
import { oembedEndpoint } from "./endpoints/oembed.ts";
import { puzzleEndpoints } from "./endpoints/puzzle.ts";
import { Problem, preflight, replyToError } from "./http/replies.ts";
import { limitBody } from "./http/requests.ts";
import { serve } from "./http/serve.ts";
import type { Env } from "./limits/ceilings.ts";
import { openApiEndpoint } from "./openapi/document.ts";
import { pages, servePage } from "./pages/index.ts";

const resources = [...mazeEndpoints, ...imageEndpoints, ...puzzleEndpoints, ...bookEndpoints, oembedEndpoint];
const endpoints = [...resources, openApiEndpoint(resources)];
const served = [...endpoints, ...pages];
const app = new Hono<{ Bindings: Env }>();

app.post("/v1/*", limitBody);
for (const endpoint of endpoints)
  app.on(endpoint.method, endpoint.path, (c) => serve(endpoint, c.req.raw, c.env, c.executionCtx));
for (const page of pages) app.get(page.path, (c) => servePage(page, c.req.raw, c.env));

app.notFound(({ req: { method, path } }) => {
  const methods = served.filter((endpoint) => endpoint.path === path).map((endpoint) => endpoint.method);
  const allowed = [...methods, "HEAD", "OPTIONS"].join(", ");
  if (method === "OPTIONS") return preflight(allowed);
  if (methods.length > 0)
    throw new Problem(405, `${path} takes ${allowed}, not ${method}.`, { headers: { Allow: allowed } });
  const paths = served.map((endpoint) => endpoint.path);
  const advice = didYouMean(path, paths) ?? "/v1/openapi.json lists the routes.";
  throw new Problem(404, `There is nothing at ${quote(path)}. ${advice}`);
});

app.onError(replyToError);

export default app;
