import { hasProc } from "../processes.ts";
import type { Row } from "../table.ts";
import { bundleWorker, footprintOf } from "../workerd.ts";

/** What the default ceilings allow: the size of one maze, that of 200, and the one's cellSize as a PNG. */
const LARGEST = {
  square: { one: 512, many: 36, cellSize: 3.99 },
  hex: { one: 512, many: 36, cellSize: 4.27 },
  triangle: { one: 512, many: 36, cellSize: 3.98 },
  circle: { one: 312, many: 22, cellSize: 3.27 },
};

/** Prim's leaves the most walls that do not line up, and the backtracker the longest way. */
const ALGORITHMS = ["prim", "backtracker"];

function requestsFor({
  one,
  many,
  cellSize,
}: typeof LARGEST.square): Record<string, [path: string, ...options: object[]]> {
  const drawing = { shade: true, solution: true };
  return {
    "largest book": [
      "/v1/book.pdf",
      { count: 1, size: one, difficulty: "hard" },
      { count: 200, size: many, difficulty: "rising" },
    ],
    "largest SVG": ["/v1/maze.svg", { size: one, ...drawing }],
    "largest PDF": ["/v1/maze.pdf", { size: one, ...drawing }],
    "largest PNG": ["/v1/maze.png", { size: one, cellSize, ...drawing }],
  };
}

export default async function* exportMemory(): AsyncGenerator<Row> {
  if (!hasProc("the Worker's memory")) return;
  bundleWorker();
  for (const [shape, sizes] of Object.entries(LARGEST)) {
    for (const [name, [path, ...choices]] of Object.entries(requestsFor(sizes))) {
      const runs = [];
      for (const choice of choices) {
        for (const algo of ALGORITHMS) runs.push(await footprintOf(path, { ...choice, shape, algo, seed: 1 }));
      }
      const work = `${name} in the Worker, ${shape}`;
      // A book is to leave room for other requests. One picture need only fit in an isolate.
      const target = path === "/v1/book.pdf" ? 96 : 128;
      yield { work: `${work}, memory`, ours: Math.max(...runs.map((run) => run.megabytes)), unit: "MB", target };
      yield { work: `${work}, time`, ours: Math.max(...runs.map((run) => run.ms)), target: 15_000 };
    }
  }
}
