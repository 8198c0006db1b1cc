import { InputError } from "../shared/errors.ts";
import { isPng } from "../shared/image/png.ts";
import { isTracking, readOptions } from "../shared/options/read.ts";
import { quote } from "../shared/words.ts";
import { cacheHeaders, clientHas, clientTakesAny, redirectToSeed } from "./caching.ts";
import { ceilingsOf, type Env } from "./env.ts";
import { throttleFor } from "./expense.ts";
import { reply } from "./reply.ts";
import type { Route } from "./route.ts";

/** From this many bytes a file is expensive to read, even if it is then refused. So is any picture. */
const LONG_FILE = 100_000;

/** What happens to every request, cheapest step first. */
export async function serve(route: Route, request: Request, env: Env): Promise<Response> {
  const url = new URL(request.url);
  const given = readQuery(url, route.ignoresUnknown ? (name) => !Object.hasOwn(route.options, name) : isTracking);
  const options = readOptions(route.options, given);
  const isPost = route.method === "POST";
  const body = isPost ? new Uint8Array(await request.arrayBuffer()) : new Uint8Array();
  const throttle = throttleFor(request, env);
  if (body.length >= LONG_FILE || isPng(body)) await throttle();
  const ceilings = ceilingsOf(env);
  const job = route.prepare({ options, given, body, origin: url.origin, ceilings, throttle });
  if (isPost) return reply(200, { "Content-Type": route.mediaType, "Cache-Control": "no-store" }, await job.run());

  const redirect = job.seeded && redirectToSeed(url, options);
  if (redirect) {
    await job.rehearse?.();
    return redirect;
  }
  const caching = cacheHeaders(route, given, ceilings);
  if (clientHas(request, caching.ETag)) return reply(304, caching);

  const contents = await job.run();
  if (clientTakesAny(request)) return reply(304, caching);
  return reply(200, { "Content-Type": route.mediaType, ...caching }, contents);
}

/** A URL's options, in the order of their names, so that equal requests look equal. */
export function readQuery(url: URL, isIgnored = isTracking): Record<string, string> {
  const options = new Map<string, string>();
  for (const [name, value] of url.searchParams) {
    if (isIgnored(name)) continue;
    if (options.has(name)) {
      throw new InputError(
        `${quote(name)} is given twice, as ${quote(options.get(name))} and ${quote(value)}. Give it once.`,
        { code: "conflict", option: name, value },
      );
    }
    options.set(name, value);
  }
  return Object.fromEntries([...options].sort(([a], [b]) => (a < b ? -1 : 1)));
}
