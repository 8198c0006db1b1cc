import { changedFrom } from "../options/read.ts";
import { Random } from "../random.ts";
import { settleSeed } from "../seed.ts";
import { braid } from "./braid.ts";
import { type MazeData, withEnds } from "./data.ts";
import { endRules } from "./end-rules.ts";
import { ENDS_STREAM, type Ends } from "./ends.ts";
import { Builder, type BuildRecording } from "./generators/builder.ts";
import { generators } from "./generators/index.ts";
import { Steering } from "./generators/steering.ts";
import { Weaver } from "./generators/weaver.ts";
import type { Grid } from "./grid.ts";
import { measureSolution } from "./measure.ts";
import { type CheckedMazeOptions, DIFFICULTIES, type MazeOptions, mazeOptions, passageOptions } from "./options.ts";
import type { Layout } from "./plan.ts";
import { markRooms, openRooms, placeRooms, type Room } from "./rooms.ts";
import { thinOut } from "./sparse.ts";

/** How many mazes `difficulty` chooses among. */
const CANDIDATES = 15;

/** A maze but for its ends. `longest` are those of its longest path before it had loops, if they are wanted. */
type Walls = Pick<MazeData, "grid" | "open" | "rooms"> & { longest: Ends | undefined };

/** `options` may differ from the layout's in what leaves the grid alone, as the seeds in a book do. */
export function buildMaze(
  layout: Layout,
  options: CheckedMazeOptions = layout.options,
  recording?: BuildRecording,
): MazeData {
  const seed = settleSeed(options);
  const random = new Random(seed, chooseStream(layout, seed, options));
  const { longest, ...walls } = buildWalls(layout, options, random, recording);
  const rule = endRules[options.ends];
  const ends = generators[options.algo].ends ?? longest ?? rule(walls.grid, walls.open, new Random(seed, ENDS_STREAM));
  return withEnds({ ...walls, ...ends, options: recipeOf(layout, seed, options) }, options);
}

/** Carve, braid, thin out. */
function buildWalls(layout: Layout, options: CheckedMazeOptions, random: Random, recording?: BuildRecording): Walls {
  const { algo, pick, weave, bias, straightness, sparse } = options;
  const rooms = placeRooms(layout.grid, random, options.rooms, options.roomSize);
  const weaver = weave > 0 ? new Weaver(layout.grid, weave, keptCells(layout.grid, rooms)) : undefined;
  const steering = bias || straightness ? new Steering(random, options) : undefined;
  const builder = new Builder(weaver?.grid ?? layout.grid, random, layout.budget, recording);
  const { grid, open } = builder;
  layout.budget.allowFor(grid);
  generators[algo].build(builder, { pick, steering, weaver });
  openRooms(builder, rooms);
  const longest = options.ends === "farthest" && !sparse ? endRules.farthest(grid, open) : undefined;
  braid(builder, options.braid);
  const present = sparse ? thinOut(builder, sparse, keptCells(grid, rooms)) : undefined;

  const hasCrossings = grid.topology.weave?.under.some((sides) => sides !== 0);
  const settled = hasCrossings ? grid : layout.grid;
  return { grid: present ? settled.withCells(present) : settled, open, rooms, longest };
}

/** For each place, 1 if it is in a room or is a default end. */
function keptCells(grid: Grid, rooms: readonly Room[]): Uint8Array {
  const isKept = markRooms(grid, rooms);
  const { start, goals } = endRules.corners(grid);
  isKept[start] = isKept[goals[0]] = 1;
  return isKept;
}

/** The seed's stream whose maze has the lowest, median or highest score. Only one candidate is held at a time. */
function chooseStream(layout: Layout, seed: string, options: CheckedMazeOptions): number {
  if (!options.difficulty) return 0;
  const candidates = Array.from({ length: CANDIDATES }, (_, stream) => {
    const walls = buildWalls(layout, { ...options, ends: "corners" }, new Random(seed, stream));
    return { stream, score: measureSolution({ ...walls, ...endRules.corners(walls.grid) }).difficulty as number };
  });
  const rank = (DIFFICULTIES.indexOf(options.difficulty) * (CANDIDATES - 1)) / 2;
  return candidates.sort((a, b) => a.score - b.score)[rank].stream;
}

/** A maze's `options`. Their order is part of the stored bytes, and those at their defaults stay out. */
function recipeOf({ outline }: Layout, seed: string, options: CheckedMazeOptions): MazeOptions {
  const { shape, islands, pick, braid, difficulty, ends } = mazeOptions;
  const changed = changedFrom({ shape, islands, pick, braid, difficulty, ends, ...passageOptions }, options);
  return { algo: options.algo, ...outline, seed, ...changed };
}
