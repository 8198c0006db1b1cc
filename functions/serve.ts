import { readOptions } from "../shared/options/read.ts";
import { cacheHeaders, clientHas, redirectToSeed } from "./caching.ts";
import { ceilingsOf, type Env } from "./env.ts";
import { readQuery } from "./query.ts";
import { reply } from "./reply.ts";
import type { Route } from "./route.ts";
import { throttleFor } from "./throttle.ts";

/** What happens to every request, from the cheapest step to the dearest. */
export async function serve(route: Route, request: Request, env: Env): Promise<Response> {
  const url = new URL(request.url);
  const options = readQuery(url);
  readOptions(route.options, options);
  const isPost = route.method === "POST";
  const job = route.prepare({
    options,
    body: isPost ? await request.text() : "",
    ceilings: ceilingsOf(env),
    throttle: throttleFor(request, env),
  });
  if (isPost) return reply(200, { "Content-Type": route.mediaType, "Cache-Control": "no-store" }, await job.run());

  const redirect = job.seeded && redirectToSeed(url, options);
  if (redirect) return redirect;
  const caching = cacheHeaders(route, options);
  if (clientHas(request, caching.ETag)) return reply(304, caching);

  return reply(200, { "Content-Type": route.mediaType, ...caching }, await job.run());
}
