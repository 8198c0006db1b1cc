import { badValue, InputError } from "../../errors.ts";
import { changedFrom } from "../../options/read.ts";
import { Random } from "../../random.ts";
import { extendSeed, needsSeed, settleSeed } from "../../seed.ts";
import { grouped } from "../../words.ts";
import { STEPS } from "../../work-budget.ts";
import { breadthFirst } from "../model/breadth-first.ts";
import type { MazeData } from "../model/data.ts";
import { ENDS_STREAM, type Ends, goalAt, locateEnds } from "../model/ends.ts";
import type { Grid } from "../model/grid.ts";
import { type CheckedMazeOptions, type MazeOptions, mazeOptions, passageOptions } from "../options.ts";
import { braid } from "./braid.ts";
import { CANDIDATES, chooseCandidate } from "./difficulty.ts";
import { endRules } from "./end-rules.ts";
import { addTraps } from "./expert.ts";
import { Builder, type BuildRecording } from "./generators/builder.ts";
import { generators } from "./generators/index.ts";
import { Steering } from "./generators/steering.ts";
import { Weaver } from "./generators/weave.ts";
import type { Layout } from "./plan.ts";
import { markRooms, openRooms, placeRooms, type Room } from "./rooms.ts";
import { removeDeadEnds } from "./sparse.ts";

/** Builds a maze on a layout's grid. `options` may differ from the layout's in anything that keeps the grid, such as the seed. */
export function buildMaze(
  layout: Layout,
  options: CheckedMazeOptions = layout.options,
  recording?: BuildRecording,
): MazeData {
  return buildFromSeed(
    layout,
    options,
    needsSeed(options) ? chooseSeed(layout, options) : settleSeed(options),
    recording,
  );
}

/** The search for a seed builds about this many cells in all before it gives up, in 3 to 1,000 mazes. */
const CELLS_TO_TRY = 2 ** 21;

/**
 * A seed that works with these options, for when the user gave none. Not every maze has a way as long as `goalDistance`,
 * so it tries `first`, and then `first` with -2, -3 and so on after it.
 */
export function chooseSeed(
  layout: Layout,
  options: CheckedMazeOptions = layout.options,
  first = settleSeed(options),
): string {
  const { goalDistance, difficulty } = options;
  if (!goalDistance || goalDistance >= layout.grid.cellCount) return first;
  const cellsPerTry = layout.grid.size * (difficulty ? CANDIDATES : 1);
  const tries = Math.min(1000, Math.max(3, Math.floor(CELLS_TO_TRY / cellsPerTry)));
  for (let attempt = 1; attempt <= tries; attempt++) {
    const seed = attempt === 1 ? first : extendSeed(first, `-${attempt}`);
    try {
      buildFromSeed(layout, options, seed);
      return seed;
    } catch (error) {
      if (!(error instanceof InputError && error.option === "goalDistance")) throw error;
    }
  }
  const fault = `${goalDistance} is too far: none of the ${grouped(tries)} mazes that were tried has a way so long. Lower it, or use a larger size.`;
  throw badValue("goalDistance", goalDistance, fault);
}

function buildFromSeed(
  layout: Layout,
  options: CheckedMazeOptions,
  seed: string,
  recording?: BuildRecording,
): MazeData {
  if (layout.hidden) return { ...layout.hidden(seed, recording), options: optionsToRemake(layout, seed, options) };
  if (options.difficulty === "expert") return buildExpert(layout, options, seed, recording);
  const { goalDistance } = options;
  const buildStream = (stream: number, recording?: BuildRecording): MazeData => {
    const walls = buildWalls(layout, options, new Random(seed, stream), recording);
    return { ...walls, ...locateEnds(walls.grid, options, chooseEnds(layout, options, walls, seed)) };
  };
  const placeGoal = (maze: MazeData): MazeData =>
    goalDistance ? { ...maze, goals: [goalAt(maze.grid, maze.open, maze.start, goalDistance, seed)] } : maze;

  const stream = options.difficulty ? chooseCandidate(options, buildStream, placeGoal) : 0;
  return {
    ...placeGoal(buildStream(stream, recording)),
    options: { ...optionsToRemake(layout, seed, options), ...givenEnds(options) },
  };
}

/** Beyond the streams of the candidates and of the ends. */
const EXPERT_STREAM = 2000;

/** Moves the walls of the seed's hard maze, and only then opens its loops. */
function buildExpert(layout: Layout, options: CheckedMazeOptions, seed: string, recording?: BuildRecording): MazeData {
  const hard = buildFromSeed(layout, { ...options, difficulty: "hard", braid: 0 }, seed, recording);
  const builder = new Builder(hard.grid, new Random(seed, EXPERT_STREAM), layout.work, recording);
  addTraps(builder, hard);
  braid(builder, options.braid);
  const { grid, open } = builder;
  const maze = { ...hard, open, options: { ...optionsToRemake(layout, seed, options), ...givenEnds(options) } };
  // The new walls may have other farthest cells, and a loop may shorten the way to the goal.
  const { goalDistance } = options;
  if (!goalDistance) return { ...maze, ...locateEnds(grid, options, chooseEnds(layout, options, maze, seed)) };
  if (breadthFirst(grid, open, hard.goals).distances[hard.start] === goalDistance) return maze;
  return { ...maze, goals: [goalAt(grid, open, hard.start, goalDistance, seed)] };
}

function givenEnds({ start, goal, goalDistance }: CheckedMazeOptions): MazeOptions {
  return { ...(start && { start }), ...(goal && { goal }), ...(goalDistance && { goalDistance }) };
}

type Walls = Pick<MazeData, "grid" | "open" | "rooms" | "rock">;

/** Carves a perfect maze, opens its rooms and loops, and then removes the cells that `sparse` takes. */
function buildWalls(layout: Layout, options: CheckedMazeOptions, random: Random, recording?: BuildRecording): Walls {
  const { algo, pick, weave, bias, straightness, sparse } = options;
  const alterations = [weave, options.rooms, options.braid, sparse].filter(Boolean).length;
  // Setting up costs about as much as 100 cells do.
  layout.work.spend((STEPS.buildCell + alterations * STEPS.alterCell) * (layout.grid.size + 100));
  const rooms = placeRooms(layout.grid, random, options.rooms, options.roomSize);
  const corners = endRules.corners(layout.grid);
  const weaver = weave > 0 ? new Weaver(layout.grid, weave, markRoomsAndEnds(layout.grid, rooms, corners)) : undefined;
  const steering = bias || straightness ? new Steering(random, options) : undefined;
  const builder = new Builder(weaver?.grid ?? layout.grid, random, layout.work, recording);
  const { grid, open } = builder;
  generators[algo].build(builder, { pick, steering, weaver });
  openRooms(builder, rooms);
  braid(builder, options.braid);
  const { start, goals } = locateEnds(grid, options);
  const present = sparse
    ? removeDeadEnds(
        builder,
        sparse,
        markRoomsAndEnds(grid, rooms, layout.ownEnds ?? corners),
        new Set([start, ...goals]),
      )
    : undefined;

  const hasCrossings = grid.topology.weave?.under.some((sides) => sides !== 0);
  const finished = hasCrossings ? grid : layout.grid;
  if (!present) return { grid: finished, open, rooms };
  const rock = grid.present.map((wasCell, place) => wasCell - present[place]);
  return { grid: finished.withCells(present), open, rooms, rock: rock.includes(1) ? rock : undefined };
}

/** For each place, 1 if it is in a room or is one of the ends. */
function markRoomsAndEnds(grid: Grid, rooms: readonly Room[], { start, goals }: Ends): Uint8Array {
  const isMarked = markRooms(grid, rooms);
  for (const cell of [start, ...goals]) isMarked[cell] = 1;
  return isMarked;
}

/** The ends that the option `ends` gives the finished walls. */
function chooseEnds(
  { ownEnds, work }: Layout,
  { algo, ends }: CheckedMazeOptions,
  { grid, open }: Walls,
  seed: string,
): Ends {
  if (ends === "corners" && ownEnds) return ownEnds;
  return generators[algo].ends ?? endRules[ends](grid, open, new Random(seed, ENDS_STREAM), work);
}

/** The `options` that a maze reports, without those at their defaults. Keep their order: it shows in the stored JSON. */
function optionsToRemake({ outline }: Layout, seed: string, options: CheckedMazeOptions): MazeOptions {
  const { shape, smooth, reveal, islands, pick, braid, difficulty, ends } = mazeOptions;
  const changed = changedFrom(
    { shape, smooth, reveal, islands, pick, braid, difficulty, ends, ...passageOptions },
    options,
  );
  return { algo: options.algo, ...outline, seed, ...changed };
}
