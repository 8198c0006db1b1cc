import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { Problem } from "./problems.ts";

/** Refuses a long body by its Content-Length or, where it has none, as soon as that much has streamed in. */
export const limitBody: MiddlewareHandler = bodyLimit({
  maxSize: 1024 * 1024,
  onError() {
    throw new Problem(
      413,
      "The body is over 1 MiB, which is the most allowed. The library and the command line read larger files.",
    );
  },
});
