import { isPng } from "../../shared/image/png.ts";
import { isTracking, readOptions } from "../../shared/options/read.ts";
import type { Route } from "../endpoints/endpoint.ts";
import { ceilingsOf, type Env } from "../limits/ceilings.ts";
import { Turn } from "../limits/queue.ts";
import { throttleFor } from "../limits/throttle.ts";
import { cacheHeaders, clientHas, clientTakesAny, redirectToSeed } from "./caching.ts";
import { readQuery } from "./query.ts";
import { type Body, reply } from "./reply.ts";
import { type Contents, type Context, toBody } from "./streaming.ts";

/** From this many bytes a file is expensive to read, even if it is then refused. So is any picture. */
const LONG_FILE = 100_000;

/** A 200 whose body is still to be sent. */
interface Success {
  headers: Record<string, string>;
  contents: Contents;
}

/** An expensive request keeps its turn until it has been answered in full. */
export async function serve(route: Route, request: Request, env: Env, context: Context): Promise<Response> {
  const turn = new Turn();
  let body: Body | null = null;
  try {
    const answer = await work(route, request, env, turn);
    if (answer instanceof Response) return answer;
    if (request.method !== "HEAD") body = await toBody(answer.contents, turn, context);
    return reply(200, { "Content-Type": route.mediaType, ...answer.headers }, body);
  } finally {
    if (!(body instanceof ReadableStream)) turn.end();
  }
}

/** What happens to every request, cheapest step first. */
async function work(route: Route, request: Request, env: Env, turn: Turn): Promise<Response | Success> {
  const url = new URL(request.url);
  const given = readQuery(url, route.ignoresUnknown ? (name) => !Object.hasOwn(route.options, name) : isTracking);
  const options = readOptions(route.options, given);
  const isPost = route.method === "POST";
  const body = isPost ? new Uint8Array(await request.arrayBuffer()) : new Uint8Array();
  const count = throttleFor(request, env);
  const throttle = (): Promise<void> => count().then(() => turn.take());
  if (body.length >= LONG_FILE || isPng(body)) await throttle();
  const ceilings = ceilingsOf(env);
  const job = route.prepare({ options, given, body, origin: url.origin, ceilings, throttle });
  if (isPost) return { headers: { "Cache-Control": "no-store" }, contents: await job.run() };

  const redirect = job.seeded && redirectToSeed(url, options);
  if (redirect) {
    await job.rehearse?.();
    return redirect;
  }
  const caching = cacheHeaders(route, given, ceilings);
  if (clientHas(request, caching.ETag)) return reply(304, caching);

  const contents = await job.run();
  return clientTakesAny(request) ? reply(304, caching) : { headers: caching, contents };
}
