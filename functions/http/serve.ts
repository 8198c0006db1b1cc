import { isTracking, readOptions } from "../../shared/options/read.ts";
import { needsSeed, type SeedOptions, settleSeed } from "../../shared/seed.ts";
import type { Endpoint } from "../endpoints/endpoint.ts";
import { API_STEPS, clientOf, withWorkBudget } from "../limits/allowance.ts";
import { ceilingsOf, type Env } from "../limits/ceilings.ts";
import { cacheHeaders, matchesAnyETag, matchesETag, redirectToSeed } from "./caching.ts";
import { reply } from "./replies.ts";
import { readQuery } from "./requests.ts";
import { type Context, toBody } from "./streaming.ts";

/** Checks the options, then redirects to a seed, answers 304 or does the work. The cheapest steps come first. */
export async function serve(endpoint: Endpoint, request: Request, env: Env, context: Context): Promise<Response> {
  const url = new URL(request.url);
  const given = readQuery(url, endpoint.ignoresUnknown ? (name) => !Object.hasOwn(endpoint.options, name) : isTracking);
  const options = readOptions(endpoint.options, given);
  const isPost = endpoint.method === "POST";
  const body = isPost ? new Uint8Array(await request.arrayBuffer()) : new Uint8Array();
  const ceilings = ceilingsOf(env);
  const caching = isPost ? undefined : cacheHeaders(endpoint, given, ceilings);

  return withWorkBudget(request, env, async (work) => {
    work.spend(API_STEPS.readByte * body.length);
    const prepared = endpoint.prepare({ options, given, body, origin: url.origin, ceilings, work });
    if (caching && prepared.seeded && needsSeed(options)) {
      return redirectToSeed(url, (await prepared.chooseSeed?.()) ?? settleSeed(options as SeedOptions));
    }
    if (caching && matchesETag(request, caching.ETag)) return reply(304, caching);

    const contents = await prepared.run();
    if (caching && matchesAnyETag(request)) return reply(304, caching);
    const headers = { "Content-Type": endpoint.mediaType, ...(caching ?? { "Cache-Control": "no-store" }) };
    return reply(200, headers, request.method === "HEAD" ? null : toBody(contents, clientOf(request), context));
  });
}
