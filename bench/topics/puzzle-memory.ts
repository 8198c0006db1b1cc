import { readOptions } from "../../shared/options/read.ts";
import { chooseStrategy, puzzleSearchOptions } from "../../shared/puzzle/strategy.ts";
import { hasProc } from "../processes.ts";
import type { Row } from "../table.ts";
import { bundleWorker, footprintOf } from "../workerd.ts";

const BOARDS = {
  "a hardest 4×4": { size: 4, tiles: "0,12,9,13,15,11,10,14,3,7,2,5,4,8,6,1", goal: "blank-last", states: true },
  "a 5×5": { size: 5, seed: 1, states: true },
  "a 10×10": { size: 10, seed: 1, states: true },
  // Its boards come close to the most that `states` lists.
  "a 14×14": { size: 14, seed: 1, states: true },
  "a 32×32": { size: 32, seed: 1 },
  // Linear conflict costs most where the tiles are in their home lines.
  "a 32×32 shuffled by 400": { size: 32, seed: 1, shuffle: 400 },
};

/** Every way in which a search stores states, alone and with a beam after it. */
const SEARCHES = [
  { search: "astar" },
  { search: "uniform" },
  { search: "greedy" },
  { search: "idastar" },
  { search: "idastar", weight: 1.1 },
  { search: "idastar", maxH: 99_999 },
  { search: "auto", weight: 1.1 },
  { search: "auto", maxH: 99_999 },
  { search: "auto" },
];

export default async function* puzzleMemory(): AsyncGenerator<Row> {
  if (!hasProc("the Worker's memory")) return;
  bundleWorker();
  for (const [name, board] of Object.entries(BOARDS)) {
    const { size } = board;
    const runs = [];
    for (const search of SEARCHES) {
      const { safeBudget } = chooseStrategy({ rows: size, cols: size }, readOptions(puzzleSearchOptions, search));
      runs.push(await footprintOf("/v1/puzzle/solution", { ...board, ...search, maxExpanded: safeBudget }));
    }
    const work = `${name} in the Worker, worst search`;
    yield { work: `${work}, memory`, ours: Math.max(...runs.map((run) => run.megabytes)), unit: "MB", target: 96 };
    yield { work: `${work}, time`, ours: Math.max(...runs.map((run) => run.ms)), target: 15_000 };
  }
}
