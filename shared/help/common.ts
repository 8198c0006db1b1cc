import type { Help } from "../options/read.ts";
import type { limitOptions } from "../search/options.ts";
import type { seedOptions } from "../seed.ts";

export const commonHelp: Help<typeof seedOptions & typeof limitOptions> = {
  seed: "The same seed gives the same result. Default: a fresh one.",
  daily: "Append the UTC date to the seed.",
  maxG: "Depth limit: no state with g, the moves made, above it.",
  maxH: "No state with h, the estimate of the moves left, above it.",
  maxF: "Score limit: no state with g + h above it.",
  maxExpanded: "Work budget: stop after expanding this many states.",
  weight: "Order by g + weight × h: faster, but the way may be longer.",
};
