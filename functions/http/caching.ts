import release from "#release" with { type: "json" };
import type { Unchecked } from "../../shared/options/read.ts";
import { Random } from "../../shared/random.ts";
import { seedOptions } from "../../shared/seed.ts";
import type { Endpoint } from "../endpoints/endpoint.ts";
import type { Ceilings } from "../limits/ceilings.ts";
import { reply } from "./replies.ts";

/** Redirects to the same URL with a fixed seed in place of none or `daily`, so that the reply can be cached and shared. */
export function redirectToSeed(url: URL, seed: string): Response {
  // The other parameters stay as they were written: searchParams would turn each "," into "%2C".
  const others = url.search.split(/^\?|&/).filter((pair) => pair && !isSeedOption(pair));
  const target = new URL(url);
  target.search = [...others, new URLSearchParams({ seed })].join("&");
  return reply(302, { Location: target.href, "Cache-Control": "no-store" });
}

function isSeedOption(pair: string): boolean {
  return Object.keys(seedOptions).some((name) => new URLSearchParams(pair).has(name));
}

/** The tag comes from the request, the release and the ceilings, not from the reply, so a 304 costs no work. */
export function cacheHeaders(
  endpoint: Endpoint,
  options: Unchecked,
  ceilings: Ceilings,
): { ETag: string; "Cache-Control": string } {
  const hash = new Random(endpoint.path + JSON.stringify([options, ceilings]));
  const digits = [hash.next(), hash.next(), hash.next()].map((word) => (word >>> 0).toString(36));
  return {
    ETag: `"${release.id}-${digits.join("")}"`,
    "Cache-Control": endpoint.immutable ? "public, max-age=31536000, immutable" : "public, max-age=86400",
  };
}

export function matchesETag(request: Request, tag: string): boolean {
  return request.headers.get("If-None-Match")?.includes(tag) ?? false;
}

/** `*` matches only where the reply would be a success (RFC 9110, 13.2.1), which is not known until the work is done. */
export function matchesAnyETag(request: Request): boolean {
  return request.headers.get("If-None-Match") === "*";
}
