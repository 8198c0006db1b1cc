import { readFileSync } from "node:fs";
import { type Cell, createPathfinder, distancesFrom, generateMaze, type Maze, parseMaze, solveMaze } from "mazewright";
import type { Row } from "../table.ts";
import { geometricMean, sideBySide } from "../timing.ts";
import { findFile, loadPeers, type Peers } from "../yardsticks.ts";

const MAPS = ["den520d", "16room_003", "random512-20-0", "Aftershock", "maze512-1-0", "maze512-8-0"];
const QUERIES = 100;
const FRAMES = 1000;

type Query = [start: Cell, goal: Cell];

export default async function* pathfinder(): AsyncGenerator<Row> {
  const folder = findFile("mazes/movingai", "the pathfinder's maps");
  if (folder) yield* againstPeers(folder, await loadPeers());
  yield* everyFrame();
}

async function* againstPeers(folder: string, peers: Peers): AsyncGenerator<Row> {
  const contests = [
    { name: "8-way, against PathFinding.js", diagonal: true, prepare: peers.peerJumpPoints, speedUp: 40 },
    { name: "4-way, against l1-path-finder", diagonal: false, prepare: peers.peerL1, speedUp: 1 },
  ];
  for (const { name, diagonal, prepare, speedUp } of contests) {
    const ratios: number[] = [];
    let slowest = 0;
    for (const map of MAPS) {
      const maze = parseMaze(readFileSync(`${folder}/${map}.map`));
      const queries = readQueries(`${folder}/${map}.map.scen`);
      const preparing = await sideBySide(
        { ours: () => createPathfinder(maze, { diagonal }) },
        { rounds: 3, warmUps: 0 },
      );
      const row = await race(createPathfinder(maze, { diagonal }), prepare(maze), queries);
      slowest = Math.max(slowest, preparing.ours);
      ratios.push(row.ours / row.yardstick);
      yield { work: `A query on ${map}, ${name}`, ...row };
    }
    yield { work: `Geometric mean, ${name}`, ratio: geometricMean(ratios), speedUp };
    yield { work: `Preparing the slowest of these maps, ${name.slice(0, 5)}`, ours: slowest, target: 1000 };
  }
}

/** Samples a scenario file evenly, since its queries are sorted from short to long. */
function readQueries(file: string): Query[] {
  const rows = readFileSync(file, "utf8").trim().split("\n").slice(1);
  return Array.from({ length: QUERIES }, (_, i) => {
    const [x, y, toX, toY] = rows[Math.floor((i * rows.length) / QUERIES)].split(/\s+/).slice(4).map(Number);
    return [
      [x, y],
      [toX, toY],
    ];
  });
}

/** The mean milliseconds of a query. The peer times itself, so that what it must do before each query is left out. */
async function race(
  pathfinder: ReturnType<typeof createPathfinder>,
  peer: ReturnType<Peers["peerL1"]>,
  queries: Query[],
): Promise<{ ours: number; yardstick: number }> {
  const { ours } = await sideBySide({ ours: () => queries.map((query) => pathfinder.find(...query)) });
  const runs = peer(queries);
  runs.costs.forEach((cost, i) => {
    if (Math.abs(cost - (pathfinder.find(...queries[i])?.cost ?? 0)) > 1e-6) throw new Error("The searches disagree.");
  });
  return { ours: ours / queries.length, yardstick: runs.milliseconds / queries.length };
}

/** A binary tree's top row is a corridor, and the start has few cells near it in both mazes. */
async function* everyFrame(): AsyncGenerator<Row> {
  const [small, large] = [50, 4096].map((size) => generateMaze({ algo: "binary-tree", size, seed: 1 }));
  const startsOf = (maze: Maze): Cell[] => [...Array(20).keys()].map((i) => [(maze.cols >> 1) - 10 + i, 5 + i]);
  const calls: Record<string, (maze: Maze, start: Cell) => unknown> = {
    "distancesFrom with maxG 10": (maze, start) => distancesFrom(maze, { start, maxG: 10 }),
    "solveMaze with blocked": (maze) => solveMaze(maze, { goal: [20, 0], blocked: [[30, 0]] }),
    "solveMaze with a costs function": (maze) => solveMaze(maze, { goal: [20, 0], costs: ([, y]) => 1 + 50 * y }),
  };
  for (const [name, call] of Object.entries(calls)) {
    const repeat =
      (maze: Maze, starts = startsOf(maze)) =>
      (): void => {
        for (let i = 0; i < FRAMES; i++) call(maze, starts[i % starts.length]);
      };
    const times = await sideBySide({ ours: repeat(large), yardstick: repeat(small) });
    yield { work: `1,000 calls of ${name}, 4096×4096 against 50×50`, ...times, target: 1.5 };
  }
}
