import { generateMaze, type MazeOptions } from "mazewright";
import type { Row } from "../table.ts";
import { sideBySide } from "../timing.ts";

const CHANGES: MazeOptions[] = [
  { weave: 1 },
  { wrap: "both" },
  { rooms: 5000 },
  { sparse: 0.5 },
  { bias: 0.8 },
  { straightness: 0.8 },
  { algo: "unicursal" },
  { algo: "blobby" },
];

export default async function* passages(): AsyncGenerator<Row> {
  for (const change of CHANGES) {
    const make = (options: MazeOptions) => (seed: number) => generateMaze({ size: 1000, seed, ...options });
    const times = await sideBySide({ ours: make(change), yardstick: make({}) }, { rounds: 7, warmUps: 2 });
    yield {
      work: `${Object.entries(change)[0].join(" ")}, 1000×1000, against the plain backtracker`,
      ...times,
      target: 3,
    };
  }
  const make = (options: MazeOptions) => (seed: number) => generateMaze({ size: 500, seed, ...options });
  const times = await sideBySide(
    { ours: make({ difficulty: "expert" }), yardstick: make({}) },
    { rounds: 7, warmUps: 2 },
  );
  yield { work: "difficulty expert, 500×500, against the plain backtracker", ...times, target: 60 };
}
