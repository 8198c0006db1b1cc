import type { Env } from "./env.ts";
import { Problem } from "./problems.ts";

/** The longest period that Cloudflare's rate limits can have. */
const RETRY_SECONDS = 60;

/** A function that counts this request against its client's allowance, once however often it is called. */
export function throttleFor(request: Request, env: Env): () => Promise<void> {
  let verdict: Promise<RateLimitOutcome> | undefined;
  return async () => {
    verdict ??= env.EXPENSIVE.limit({ key: request.headers.get("CF-Connecting-IP") ?? "" });
    if ((await verdict).success) return;
    throw new Problem(
      429,
      "Too many expensive requests: puzzle searches, books, large mazes and pictures, and long files. Try again in a minute.",
      {
        headers: { "Retry-After": String(RETRY_SECONDS) },
      },
    );
  };
}
