import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { countPixels } from "../shared/export/png/index.ts";
import { generators } from "../shared/maze/generators/index.ts";
import type { Grid } from "../shared/maze/grid.ts";
import type { Plan } from "../shared/maze/plan.ts";
import type { Size } from "../shared/options/size.ts";
import { grouped } from "../shared/words.ts";
import { clientOf } from "./client.ts";
import type { Env } from "./env.ts";
import { ceilingsOf } from "./env.ts";
import { Problem } from "./problems.ts";
import type { Call } from "./route.ts";

const MANY_CELLS = 40_000;
export const MANY_PIXELS = 1_000_000;

/** A random walk is slow to cover a long, thin maze, or the thin parts of a mask. */
const LONG_SIDE = 256;
const MANY_CELLS_TO_WANDER = 2500;

export function isLarge({ rows, cols }: Size): boolean {
  return rows * cols >= MANY_CELLS;
}

/** Refuses a PNG above the ceiling, and tells whether one below it counts against a client's allowance. */
export function weighRaster(grid: Grid, { options, ceilings }: Call): boolean {
  return countPixels(grid, options.cellSize as number, ceilings.pixels) >= MANY_PIXELS;
}

/** Whether making this maze counts against a client's allowance. */
export function isExpensive({ options, topology, size, mask }: Plan): boolean {
  const { algo, difficulty } = options;
  // With difficulty, 15 candidates are made but only one is drawn, so they count as four mazes.
  // So does blobby, which visits each cell again at every level of its division.
  const cells = size.cells * (difficulty ? 4 : 1) * (algo === "blobby" ? 4 : 1);
  const isThin = Math.max(...[size.rows, size.cols].slice(0, topology.dimensions.length)) > LONG_SIDE;
  if (generators[algo].wanders && (isThin || (mask && cells >= MANY_CELLS_TO_WANDER))) return true;
  return cells >= MANY_CELLS;
}

/** Whether laying out its cells counts too, as it does where a large mask has to be cut out. */
export function isExpensiveToLayOut({ mask, size }: Plan): boolean {
  return mask !== undefined && size.cells >= MANY_CELLS;
}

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
