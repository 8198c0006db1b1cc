import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { InputError } from "../../shared/errors.ts";
import { isTracking } from "../../shared/options/read.ts";
import { grouped, quote } from "../../shared/words.ts";
import { ceilingsOf, type Env } from "../limits/ceilings.ts";
import { Problem } from "./replies.ts";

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

/** Cloudflare takes a URL of up to 16 KB. This leaves room for the rest of an oEmbed request. */
export const MAX_OEMBED_LINK = 16_000;

/** Whether a link is short enough to be sent, percent-encoded, as oEmbed's `url`. */
export function fitsInOembed(link: string): boolean {
  return encodeURIComponent(link).length <= MAX_OEMBED_LINK;
}

const MIB = 1024 * 1024;

/** Refuses a long body by its Content-Length or, where it has none, as soon as that much has streamed in. */
export const limitBody: MiddlewareHandler<{ Bindings: Env }> = (c, next) => {
  const maxSize = ceilingsOf(c.env).body;
  const onError = (): never => {
    const most = maxSize % MIB === 0 ? `${maxSize / MIB} MiB` : `${grouped(maxSize)} bytes`;
    throw new Problem(
      413,
      `The body is over ${most}, which is the most allowed. The library and the command line read larger files.`,
      { members: { code: "too-large" } },
    );
  };
  return bodyLimit({ maxSize, onError })(c, next);
};
