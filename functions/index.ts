import { Hono } from "hono";
import { didYouMean } from "../shared/options/nearest.ts";
import { quote } from "../shared/words.ts";
import { bookRoutes } from "./endpoints/book.ts";
import { mazeRoutes } from "./endpoints/maze.ts";
import { oembedRoute } from "./endpoints/oembed.ts";
import { puzzleRoutes } from "./endpoints/puzzle.ts";
import { Problem, replyToError } from "./http/problems.ts";
import { preflight } from "./http/reply.ts";
import { serve } from "./http/serve.ts";
import { limitBody } from "./limits/body-limit.ts";
import type { Env } from "./limits/ceilings.ts";
import { openApiRoute } from "./openapi/document.ts";
import { pages, servePage } from "./pages/index.ts";

const resources = [...mazeRoutes, ...puzzleRoutes, ...bookRoutes, oembedRoute];
const routes = [...resources, openApiRoute(resources)];
const served = [...routes, ...pages];
const app = new Hono<{ Bindings: Env }>();

app.post("/v1/*", limitBody);
for (const route of routes) app.on(route.method, route.path, (c) => serve(route, c.req.raw, c.env, c.executionCtx));
for (const page of pages) app.get(page.path, (c) => servePage(page, c.req.raw, c.env));

app.notFound(({ req: { method, path } }) => {
  const methods = served.filter((route) => route.path === path).map((route) => route.method);
  const allowed = [...methods, "HEAD", "OPTIONS"].join(", ");
  if (method === "OPTIONS") return preflight(allowed);
  if (methods.length > 0)
    throw new Problem(405, `${path} takes ${allowed}, not ${method}.`, { headers: { Allow: allowed } });
  const paths = served.map((route) => route.path);
  const advice = didYouMean(path, paths) ?? "/v1/openapi.json lists the routes.";
  throw new Problem(404, `There is nothing at ${quote(path)}. ${advice}`);
});

app.onError(replyToError);

export default app;
