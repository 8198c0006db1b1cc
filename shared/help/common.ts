import type { Help } from "../options/read.ts";
import type { limitOptions, traceOption } from "../search/options.ts";
import type { seedOptions } from "../seed.ts";

export const commonHelp: Help<typeof seedOptions & typeof limitOptions & typeof traceOption> = {
  seed: "The same seed gives the same result. Default: a fresh one.",
  daily: "Append the UTC date to the seed.",
  maxG: "Cost limit: no state with g, the cost so far, above it.",
  maxH: "No state with h, the estimate of the cost left, above it.",
  maxF: "Score limit: no state with g + h above it.",
  maxDepth: "Depth limit: no state more than this many moves from the start.",
  maxExpanded: "Work budget: stop after expanding this many states.",
  trace: "List the first this many events of the search, each with its state, parent, g, h and f. Only in JSON.",
  weight: "Order by g + weight × h: faster, but the way may be longer.",
};
