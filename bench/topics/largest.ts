import { hasProc, runChild } from "../processes.ts";
import type { Row } from "../table.ts";

/** The backtracker leaves the longest way to list, and Kruskal holds the most while it works. */
const HUNGRIEST = ["backtracker", "kruskal"];

export default async function* largest(): AsyncGenerator<Row> {
  if (!hasProc("the largest mazes")) return;
  for (const algo of HUNGRIEST) {
    const { megabytes, ms } = runChild<{ megabytes: number; ms: number }>("largest", [algo, 1]);
    const work = `${algo}, 4096×4096, generated and solved in ${(ms / 1000).toFixed(1)} s`;
    yield { work, ours: megabytes, unit: "MB", target: 400 };
  }
}
