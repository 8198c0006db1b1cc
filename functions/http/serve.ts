import { isPng } from "../../shared/image/png.ts";
import { isTracking, readOptions } from "../../shared/options/read.ts";
import type { Endpoint } from "../endpoints/endpoint.ts";
import { ceilingsOf, type Env } from "../limits/ceilings.ts";
import { Turn } from "../limits/queue.ts";
import { throttleFor } from "../limits/throttle.ts";
import { cacheHeaders, matchesAnyETag, matchesETag, redirectToSeed } from "./caching.ts";
import { type Body, reply } from "./replies.ts";
import { readQuery } from "./requests.ts";
import { type Contents, type Context, toBody } from "./streaming.ts";

/** Reading a file of this many bytes, or any picture, counts as expensive, even if the file is then refused. */
const LONG_FILE = 100_000;

/** A 200 whose body is still to be sent. */
interface Success {
  headers: Record<string, string>;
  contents: Contents;
}

/** An expensive request keeps its turn until it has been answered in full. */
export async function serve(endpoint: Endpoint, request: Request, env: Env, context: Context): Promise<Response> {
  const turn = new Turn();
  let body: Body | null = null;
  try {
    const answer = await handle(endpoint, request, env, turn);
    if (answer instanceof Response) return answer;
    if (request.method !== "HEAD") body = await toBody(answer.contents, turn, context);
    return reply(200, { "Content-Type": endpoint.mediaType, ...answer.headers }, body);
  } finally {
    if (!(body instanceof ReadableStream)) turn.end();
  }
}

/** Checks the options, then redirects to a seed, answers 304 or does the work. The cheapest steps come first. */
async function handle(endpoint: Endpoint, request: Request, env: Env, turn: Turn): Promise<Response | Success> {
  const url = new URL(request.url);
  const given = readQuery(url, endpoint.ignoresUnknown ? (name) => !Object.hasOwn(endpoint.options, name) : isTracking);
  const options = readOptions(endpoint.options, given);
  const isPost = endpoint.method === "POST";
  const body = isPost ? new Uint8Array(await request.arrayBuffer()) : new Uint8Array();
  const checkRateLimit = throttleFor(request, env);
  const throttle = (): Promise<void> => checkRateLimit().then(() => turn.take());
  if (body.length >= LONG_FILE || isPng(body)) await throttle();
  const ceilings = ceilingsOf(env);
  const prepared = endpoint.prepare({ options, given, body, origin: url.origin, ceilings, throttle });
  if (isPost) return { headers: { "Cache-Control": "no-store" }, contents: await prepared.run() };

  const redirect = prepared.seeded && redirectToSeed(url, options);
  if (redirect) {
    await prepared.checkUnseeded?.();
    return redirect;
  }
  const caching = cacheHeaders(endpoint, given, ceilings);
  if (matchesETag(request, caching.ETag)) return reply(304, caching);

  const contents = await prepared.run();
  return matchesAnyETag(request) ? reply(304, caching) : { headers: caching, contents };
}
