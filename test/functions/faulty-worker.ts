// A Worker that serves made-up endpoints as the API serves its own, for faults that no real endpoint has on demand.
import { AsyncLocalStorage } from "node:async_hooks";
import { replyToError } from "../../functions/http/replies.ts";
import { serve } from "../../functions/http/serve.ts";

/** The timers of a request with the header `Speed` run that many times too fast, so that a test need not wait out a stall. */
const speed = new AsyncLocalStorage();
const { setTimeout } = globalThis;
globalThis.setTimeout = (callback, delay) => setTimeout(callback, delay / (speed.getStore() ?? 1));

const logged = [];
console.error = (error) => logged.push(String(error));

/** Text that gzip cannot squeeze into the sockets' buffers. */
function* noise(pieces) {
  for (let piece = 0; piece < pieces; piece++) yield crypto.getRandomValues(new Uint8Array(50_000)).toHex();
}

const contents = {
  "/long": () => noise(3),
  "/endless": () => noise(Infinity),
  *"/broken"() {
    yield* noise(5);
    throw new Error("The writer broke.");
  },
};

export default {
  fetch(request, env, context) {
    const { pathname: path } = new URL(request.url);
    if (path === "/log") return Response.json(logged.splice(0));
    // Each reply holds so much that no other fits beside it.
    const run = () => ({ pieces: contents[path](), heldBytes: 39_000_000 });
    const prepare = () => ({ seeded: false, run });
    const endpoint = { method: "GET", path, options: {}, mediaType: "text/plain", prepare };
    return speed.run(request.headers.get("Speed"), () => serve(endpoint, request, env, context)).catch(replyToError);
  },
};
