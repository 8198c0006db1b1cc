import type { Random } from "../../random.ts";
import { STEPS } from "../../work-budget.ts";
import { countTraps, TRAP_DEPTH } from "../measure.ts";
import { breadthFirst, sideBack } from "../model/breadth-first.ts";
import type { MazeData } from "../model/data.ts";
import type { Grid } from "../model/grid.ts";
import { firstSide, hasSide } from "../model/sides.ts";
import { BuildEvent, type Builder, packWall } from "./generators/builder.ts";
import { everyPlace } from "./rooms.ts";

/** A small maze has little room for traps, so it takes the best of several attempts, of about this many cells in all. */
const CELLS_TO_TRY = 2 ** 13;
const MOST_ATTEMPTS = 40;

/** How many cells ahead a solver is supposed to see. */
const SIGHT = 3;

/** A trap keeps up to this many cells of the old passages beyond it, so that traps differ in size. */
const MOST_KEPT = 24;

/**
 * Gives `builder` the walls of `maze`, moved so that many wrong turns are traps. The ways to the goals stay, as do rooms and
 * crossings. `maze` must be connected, with no loops outside its rooms, and so is the result.
 */
export function addTraps(builder: Builder, maze: MazeData): void {
  const { grid, random, work, recording } = builder;
  const attempts = Math.min(MOST_ATTEMPTS, Math.ceil(CELLS_TO_TRY / grid.size));
  work.spend((attempts + 1) * STEPS.trapCell * grid.size);
  const survey = surveyOf(maze);
  let most = -1;
  for (let attempt = 0; attempt < attempts; attempt++) {
    const open = new Regrowth(maze, survey, random).grow();
    const traps = countTraps(grid, open, survey.way);
    if (traps > most) builder.open.set(open);
    most = Math.max(most, traps);
  }

  if (!recording) return;
  for (let cell = 0; cell < grid.size; cell++) {
    for (let moved = builder.open[cell] ^ maze.open[cell]; moved; moved &= moved - 1) {
      const side = firstSide(moved);
      const event = hasSide(builder.open[cell], side) ? BuildEvent.carved : BuildEvent.walled;
      if (grid.neighbour(cell, side) > cell) recording.add(event, cell, side);
    }
  }
}

/** What all attempts share. */
interface Survey {
  /** For each cell, the passages that must stay: those inside a room, and those over or under a crossing. */
  fixed: Uint8Array;
  /** The passages of the ways to all goals, as packed walls, each after the one that leads to it. */
  ways: number[];
  /** The cells of the way to the nearest goal, from the start. */
  way: number[];
  /** The moves to each end of that way if there were no walls. */
  toStart: Int32Array;
  toGoal: Int32Array;
}

function surveyOf(maze: MazeData): Survey {
  const { grid, open, start, goals } = maze;
  const { distances } = breadthFirst(grid, open, [start]);
  const nearestFirst = [...goals].sort((a, b) => distances[a] - distances[b]);
  const isOnWay = new Uint8Array(grid.size);
  isOnWay[start] = 1;
  const ways = nearestFirst.flatMap((goal) => {
    const passages: number[] = [];
    for (let cell = goal; !isOnWay[cell]; ) {
      isOnWay[cell] = 1;
      const side = sideBack(grid, distances, cell, open[cell]);
      passages.push(packWall(grid.neighbour(cell, side), grid.opposite(cell, side)));
      cell = grid.neighbour(cell, side);
    }
    return passages.reverse();
  });
  const [goal] = nearestFirst;
  const way = [...ways.slice(0, distances[goal]).map((wall) => wall >> 3), goal];
  const [toStart, toGoal] = [start, goal].map((end) => breadthFirst(grid, grid.exits, [end]).distances);
  return { fixed: fixedPassages(maze), ways, way, toStart, toGoal };
}

function fixedPassages({ grid, open, rooms = [] }: MazeData): Uint8Array {
  const fixed = new Uint8Array(grid.size);
  for (const room of rooms) {
    everyPlace(grid, room, (cell, inward) => {
      fixed[cell] = inward;
      return true;
    });
  }
  const { weave } = grid.topology;
  if (!weave) return fixed;
  const flat = weave.flat.numbering(grid);
  for (const cell of grid.cellsWhere((cell) => weave.under[cell])) {
    fixed[cell] = open[cell];
    for (let side = 0; side < 4; side++) {
      const beside = flat.neighbour(cell, side);
      // The cell beside may be a crossing too, whose lower passage is not its own.
      fixed[beside] |= open[beside] & (1 << flat.opposite(cell, side));
    }
  }
  return fixed;
}

/** A wrong turn: where on the way it begins, its cells, and how much better than the way it looks. */
interface Turn {
  at: number;
  cells: number[];
  lure: number;
}

/** One attempt. It joins every cell to the way anew, by the old passages where it can. */
class Regrowth {
  private readonly grid: Grid;
  private readonly old: Uint8Array;
  private readonly survey: Survey;
  private readonly random: Random;
  private readonly open: Uint8Array;
  private readonly isJoined: Uint8Array;

  constructor({ grid, open }: MazeData, survey: Survey, random: Random) {
    this.grid = grid;
    this.old = open;
    this.survey = survey;
    this.random = random;
    this.open = survey.fixed.slice();
    this.isJoined = new Uint8Array(grid.size);
  }

  grow(): Uint8Array {
    const { grid, survey, random } = this;
    const onWays: number[] = [];
    this.mark(survey.way[0], onWays);
    for (const wall of survey.ways) this.join(wall >> 3, wall & 7, onWays);

    const traps: Turn[] = [];
    for (const { at, cells: corridor } of this.entrances()) {
      if (this.isJoined[corridor[0]] || !this.extend(at, corridor)) continue;
      const cells: number[] = [];
      let from = survey.way[at];
      for (const cell of corridor) {
        this.join(from, grid.sideTo(from, cell, grid.exits[from]), cells);
        from = cell;
      }
      traps.push({ at, cells, lure: this.lureOf(at, corridor) });
    }

    // The most tempting traps take the cells that are left, since a solver has to search all of a trap that it enters.
    traps.sort((a, b) => b.lure - a.lure);
    for (const { cells } of traps) this.followOld(cells, 0, cells.length + random.below(MOST_KEPT));
    for (const { cells } of traps) this.fill(cells);
    this.fill(onWays);
    return this.open;
  }

  /** Every place where a wrong turn could begin, the most tempting first. */
  private entrances(): Turn[] {
    const { grid, survey, random } = this;
    const turns: Turn[] = [];
    for (let at = 0; at < survey.way.length - 1; at++) {
      for (let rest = grid.exits[survey.way[at]]; rest; rest &= rest - 1) {
        const cells = [grid.neighbour(survey.way[at], firstSide(rest))];
        if (!this.isJoined[cells[0]]) turns.push({ at, cells, lure: this.lureOf(at, cells) + 2 * random.fraction() });
      }
    }
    return turns.sort((a, b) => b.lure - a.lure);
  }

  /** Counts the cells in sight that are nearer to the far end than the way's own, less those that are farther, from both ends. */
  private lureOf(at: number, cells: readonly number[]): number {
    const { way, toStart, toGoal } = this.survey;
    let lure = 0;
    for (let i = 0; i < Math.min(SIGHT, cells.length); i++) {
      const [ahead, behind] = [way[Math.min(way.length - 1, at + i + 1)], way[Math.max(0, at - i - 1)]];
      const signs = Math.sign(toGoal[ahead] - toGoal[cells[i]]) + Math.sign(toStart[behind] - toStart[cells[i]]);
      lure += i === 0 ? 2 * signs : signs;
    }
    return lure;
  }

  /** Makes `corridor` as deep as a trap, through cells that are not joined yet. False if there is no room. */
  private extend(at: number, corridor: number[]): boolean {
    if (corridor.length === TRAP_DEPTH) return true;
    const { grid, old, random } = this;
    const cell = corridor[corridor.length - 1];
    const steps: { next: number; worth: number }[] = [];
    for (let rest = grid.exits[cell]; rest; rest &= rest - 1) {
      const next = grid.neighbour(cell, firstSide(rest));
      if (this.isJoined[next] || corridor.includes(next)) continue;
      const lure = corridor.length < SIGHT ? this.lureOf(at, [...corridor, next]) : 0;
      steps.push({ next, worth: lure + Number(hasSide(old[cell], firstSide(rest))) + 2 * random.fraction() });
    }
    for (const { next } of steps.sort((a, b) => b.worth - a.worth)) {
      corridor.push(next);
      if (this.extend(at, corridor)) return true;
      corridor.pop();
    }
    return false;
  }

  /** Adds to `cells` what the old passages lead to from those at `first` and after, until there are `most`. */
  private followOld(cells: number[], first: number, most = Infinity): void {
    for (let i = first; i < cells.length && cells.length < most; i++) {
      for (let rest = this.old[cells[i]]; rest; rest &= rest - 1) this.join(cells[i], firstSide(rest), cells);
    }
  }

  /** Adds to `cells` all that they can reach. It opens a new wall only where no old passage will do. */
  private fill(cells: number[]): void {
    this.followOld(cells, 0);
    for (let i = 0; i < cells.length; i++) {
      for (let rest = this.grid.exits[cells[i]] & ~this.open[cells[i]]; rest; rest &= rest - 1) {
        const count = cells.length;
        this.join(cells[i], firstSide(rest), cells);
        this.followOld(cells, count);
      }
    }
  }

  /** Opens a side, unless the cell behind it is joined already. */
  private join(cell: number, side: number, joined: number[]): void {
    const next = this.grid.neighbour(cell, side);
    if (this.isJoined[next]) return;
    this.open[cell] |= 1 << side;
    this.open[next] |= 1 << this.grid.opposite(cell, side);
    this.mark(next, joined);
  }

  /** Adds a cell to `joined`, with all that its fixed passages lead to. */
  private mark(cell: number, joined: number[]): void {
    this.isJoined[cell] = 1;
    for (let i = joined.push(cell) - 1; i < joined.length; i++) {
      for (let rest = this.survey.fixed[joined[i]]; rest; rest &= rest - 1) {
        const next = this.grid.neighbour(joined[i], firstSide(rest));
        if (!this.isJoined[next]) joined.push(next);
        this.isJoined[next] = 1;
      }
    }
  }
}
