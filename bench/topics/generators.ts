import { generateMaze } from "mazewright";
import type { Row } from "../table.ts";
import { geometricMean, mean, sideBySide } from "../timing.ts";
import { findBareLoops, loadPeers } from "../yardsticks.ts";

const SIZE = 500;

// The two sides draw different random numbers, and the length of a walk varies widely between seeds, Wilson's most.
const GENERATORS = [
  { algo: "binary-tree", loop: "binaryTree", method: {} },
  { algo: "sidewinder", loop: "sidewinder", method: {} },
  { algo: "aldous-broder", loop: "aldousBroder", method: { rounds: 40, warmUps: 3, average: mean } },
  { algo: "wilson", loop: "wilson", method: { rounds: 200, average: mean } },
  { algo: "hunt-and-kill", loop: "huntAndKill", method: {} },
  { algo: "backtracker", loop: "backtracker", method: {} },
] as const;

export default async function* generators(): AsyncGenerator<Row> {
  const { peerBacktracker } = await loadPeers();
  const times = await sideBySide({
    ours: (seed) => generateMaze({ size: SIZE, seed }),
    yardstick: () => peerBacktracker(SIZE),
  });
  yield { work: `backtracker, ${SIZE}×${SIZE}, against @sbj42/maze-generator`, ...times, speedUp: 2.5 };

  const bare = await findBareLoops("the generators against their bare loops");
  if (!bare) return;
  const ratios: number[] = [];
  for (const { algo, loop, method } of GENERATORS) {
    const times = await sideBySide(
      { ours: (seed) => generateMaze({ algo, size: SIZE, seed }), yardstick: () => bare[loop](SIZE, SIZE) },
      method,
    );
    ratios.push(times.ours / times.yardstick);
    yield { work: `${algo}, ${SIZE}×${SIZE}, against its bare loop`, ...times, target: 2 };
  }
  yield { work: "the six generators, geometric mean", ratio: geometricMean(ratios), target: 1.5 };
}
