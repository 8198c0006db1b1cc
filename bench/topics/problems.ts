import { type Successor, solve } from "mazewright/search";
import { Random } from "../../shared/random.ts";
import type { Row } from "../table.ts";
import { sideBySide } from "../timing.ts";
import { loadPeers } from "../yardsticks.ts";

const SIDE = 500;
const TOWNS = SIDE * SIDE;

/** Corner to corner, and two ways that a search from both ends finds easier. */
const QUERIES = [
  [0, TOWNS - 1],
  [250 * SIDE + 20, 250 * SIDE + 480],
  [150 * SIDE + 150, 350 * SIDE + 350],
];

interface RoadMap {
  roads: Successor<number>[][];
  crowFlies(from: number, to: number): number;
}

/** Towns on a square lattice. A road costs from 1 to 3, so the straight line is a weak estimate. */
function makeRoadMap(): RoadMap {
  const random = new Random("roads");
  const roads = Array.from({ length: TOWNS }, (): Successor<number>[] => []);
  for (let town = 0; town < TOWNS; town++) {
    for (const next of [(town + 1) % SIDE === 0 ? TOWNS : town + 1, town + SIDE].filter((next) => next < TOWNS)) {
      const cost = 1 + random.below(2000) / 1000;
      roads[town].push({ state: next, cost });
      roads[next].push({ state: town, cost });
    }
  }
  const crowFlies = (from: number, to: number): number =>
    Math.sqrt(((from % SIDE) - (to % SIDE)) ** 2 + (Math.floor(from / SIDE) - Math.floor(to / SIDE)) ** 2);
  return { roads, crowFlies };
}

export default async function* problems(): AsyncGenerator<Row> {
  const { peerRoadSearches } = await loadPeers();
  const map = makeRoadMap();
  for (const [start, goal] of QUERIES) {
    const problem = {
      start,
      isGoal: (town: number) => town === goal,
      successors: (town: number) => map.roads[town],
      heuristic: (town: number) => map.crowFlies(town, goal),
    };
    const works = { ours: () => solve(problem).cost as number, ...peerRoadSearches(map, start, goal) };
    if (new Set(Object.values(works).map((work) => work().toFixed(6))).size > 1)
      throw new Error("The searches disagree.");
    const { ours, aStar, nba } = await sideBySide(works, { rounds: 5, warmUps: 1 });
    const work = `solve, 250,000 towns, from ${start} to ${goal}, against the better of ngraph.path's two`;
    yield { work, ours, yardstick: Math.min(aStar, nba), speedUp: 2 };
  }
}
