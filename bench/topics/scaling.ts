import { jobs } from "../jobs.ts";
import { hasProc, runChild } from "../processes.ts";
import type { Row } from "../table.ts";
import { sideBySide } from "../timing.ts";

/** Side lengths for mazes with a tenfold difference in cells. A smaller maze uses too little memory to measure. */
const TIMED = [316, 1000];
const WEIGHED = [632, 2000];

/** What "about ten times" is taken to allow. */
const ABOUT_TEN = 15;

/** Stops V8 and malloc from keeping spare memory, which would hide what a small job allocates. */
const NO_SPARE_MEMORY = {
  flags: ["--expose-gc", "--single-threaded", "--max-semi-space-size=1"],
  env: { MALLOC_MMAP_THRESHOLD_: "65536" },
};

export default async function* scaling(): AsyncGenerator<Row> {
  const canWeigh = hasProc("the growth of memory");
  for (const [name, { input, start }] of Object.entries(jobs)) {
    const [yardstick, ours] = TIMED.map((size) => start(size, input?.(size) ?? ""));
    const times = await sideBySide({ ours, yardstick }, { rounds: 5, warmUps: 1 });
    // Kruskal takes its walls in random order, and so pays for cache misses.
    yield { work: `ten times the cells, ${name}: time`, ...times, target: name === "kruskal" ? undefined : ABOUT_TEN };

    if (!canWeigh) continue;
    const [small, large] = WEIGHED.map((size) =>
      runChild<number>("job", [name, size], { ...NO_SPARE_MEMORY, input: input?.(size) }),
    );
    yield {
      work: `ten times the cells, ${name}: memory`,
      ours: large,
      yardstick: small,
      unit: "MB",
      target: ABOUT_TEN,
    };
  }
}
