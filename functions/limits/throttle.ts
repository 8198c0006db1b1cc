import {
  convertIPv4BinaryToString,
  convertIPv4MappedIPv6ToIPv4,
  convertIPv6BinaryToString,
  convertIPv6ToBinary,
  distinctRemoteAddr,
  isIPv4MappedIPv6,
} from "hono/utils/ipaddr";
import { Problem } from "../http/replies.ts";
import type { Env } from "./ceilings.ts";

/** The longest period that Cloudflare's rate limits can have. */
const RETRY_SECONDS = 60;

/** A function that counts this request against its client's allowance, once however often it is called. */
export function throttleFor(request: Request, env: Env): () => Promise<void> {
  let verdict: Promise<RateLimitOutcome> | undefined;
  return async () => {
    verdict ??= env.EXPENSIVE.limit({ key: clientOf(request) });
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

/** Whose allowance a request counts against: an IPv4 address, or the /64 in which an IPv6 client may take any address. */
function clientOf(request: Request): string {
  const address = request.headers.get("CF-Connecting-IP") ?? "";
  if (distinctRemoteAddr(address) !== "IPv6") return address;
  const bits = convertIPv6ToBinary(address);
  // These all lie in one /64, so every IPv4 client would share an allowance.
  if (isIPv4MappedIPv6(bits)) return convertIPv4BinaryToString(convertIPv4MappedIPv6ToIPv4(bits));
  return `${convertIPv6BinaryToString((bits >> 64n) << 64n)}/64`;
}
