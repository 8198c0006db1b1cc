import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { grouped } from "../../shared/words.ts";
import { Problem } from "../http/problems.ts";
import { ceilingsOf, type Env } from "./ceilings.ts";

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
