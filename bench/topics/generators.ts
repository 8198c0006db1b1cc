import { generateMaze, type MazeOptions } from "mazewright";
import type { Row } from "../table.ts";
import { geometricMean, type Method, mean, sideBySide } from "../timing.ts";
import { findBareLoops, loadPeers } from "../yardsticks.ts";

const SIZE = 500;
const COMB = 4096;

// The two sides draw different random numbers, and the length of a walk varies widely between seeds, Wilson's most.
const GENERATORS = [
  { algo: "aldous-broder", loop: "aldousBroder", method: { rounds: 40, warmUps: 3, average: mean }, target: 2 },
  { algo: "wilson", loop: "wilson", method: { rounds: 200, average: mean }, target: 2 },
  { algo: "hunt-and-kill", loop: "huntAndKill", method: {}, target: 2 },
  { algo: "backtracker", loop: "backtracker", method: {}, target: 2 },
  // These run last, so that the others have already used the code that all share.
  { algo: "binary-tree", loop: "binaryTree", method: {}, target: 1.4 },
  { algo: "sidewinder", loop: "sidewinder", method: {}, target: 1.4 },
] as const;

export default async function* generators(): AsyncGenerator<Row> {
  const { peerBacktracker } = await loadPeers();
  const times = await sideBySide({
    ours: (seed) => generateMaze({ size: SIZE, seed }),
    yardstick: () => peerBacktracker(SIZE),
  });
  yield { work: `backtracker, ${SIZE}×${SIZE}, against @sbj42/maze-generator`, ...times, speedUp: 2.5 };

  yield* againstBacktracker();

  const bare = await findBareLoops("the generators against their bare loops");
  if (!bare) return;
  const ratios: number[] = [];
  for (const { algo, loop, method, target } of GENERATORS) {
    const times = await sideBySide(
      { ours: (seed) => generateMaze({ algo, size: SIZE, seed }), yardstick: () => bare[loop](SIZE, SIZE) },
      method,
    );
    ratios.push(times.ours / times.yardstick);
    yield { work: `${algo}, ${SIZE}×${SIZE}, against its bare loop`, ...times, target };
  }
  yield { work: "the six generators, geometric mean", ratio: geometricMean(ratios), target: 1.15 };
}

async function* againstBacktracker(): AsyncGenerator<Row> {
  const compare = (
    options: MazeOptions,
    algo: MazeOptions["algo"],
    method?: Method,
  ): Promise<Record<"ours" | "yardstick", number>> =>
    sideBySide(
      {
        ours: (seed) => generateMaze({ ...options, algo, seed }),
        yardstick: (seed) => generateMaze({ ...options, seed }),
      },
      method,
    );
  for (const algo of ["recursive-division", "eller"] as const) {
    yield {
      work: `${algo}, ${SIZE}×${SIZE}, against the backtracker`,
      ...(await compare({ size: SIZE }, algo)),
      target: 3,
    };
  }
  // Each hunt on a comb begins far from where the last one ended.
  const mask = `${".X".repeat(COMB / 2)}\n`.repeat(COMB - 1) + ".".repeat(COMB);
  const times = await compare({ mask }, "hunt-and-kill", { rounds: 3, warmUps: 0 });
  yield { work: `hunt-and-kill on a comb of ${COMB}×${COMB}, against the backtracker`, ...times, target: 2.5 };
}
