import type { Recording } from "../recording.ts";
import type { Failure, Outcome, SearchStats } from "./answer.ts";
import { eitherHit, type LimitName, Limits, UNLIMITED } from "./limits.ts";
import { OpenList } from "./open-list.ts";
import type { BestFirstOrder, LimitOptions } from "./options.ts";
import { StateTable } from "./state-table.ts";

/** States as integers, joined by moves that cost 1 and can be undone. */
export interface Space {
  readonly start: number;
  /** Every state handed out so far is below this. */
  readonly size: number;
  /** It is known that a goal can be reached, if there are no limits. */
  readonly hasSolution: boolean;
  isGoal(state: number): boolean;
  /** h: never above the true number of moves left. */
  estimate(state: number): number;
  /** Writes the states one move away into `into`, at most 8, and returns how many. */
  successors(state: number, into: Int32Array): number;
}

/** The events of a recorded search. Their details are g and h. */
export const SearchEvent = { opened: 0, closed: 1, cut: 2, restarted: 3 } as const;
export type SearchRecording = Recording<(typeof SearchEvent)[keyof typeof SearchEvent]>;

export interface AStarOptions extends LimitOptions {
  search: BestFirstOrder;
}

/** Small enough that it never outweighs a whole move, so a term scaled by it only breaks ties. */
const TIE_BREAK = 2 ** -25;

/**
 * Best-first search under limits: A*, and by its order uniform-cost and greedy search too.
 *
 * An exact order re-opens a state that it reaches by a shorter path, as inconsistent heuristics
 * require. Greedy and weighted orders do not, so they can miss a solution that a limit on g allows;
 * when one fails after such a cut, plain A* runs and decides.
 */
export class AStar {
  readonly stats: SearchStats = { expanded: 0, maxStored: 0 };
  private readonly space: Space;
  private readonly options: AStarOptions;
  private readonly table: StateTable;
  private readonly recording: SearchRecording | undefined;
  private readonly queue = new OpenList();
  private readonly next = new Int32Array(8);
  private limits: Limits;
  private hitBefore: LimitName[] = [];
  private gFactor = 1;
  private hFactor = 1;
  private exact = true;
  private stored = 0;

  constructor(space: Space, options: AStarOptions, table = new StateTable(), recording?: SearchRecording) {
    this.space = space;
    this.options = options;
    this.table = table;
    this.recording = recording;
    this.limits = new Limits(options);
    this.begin(options.search, options.weight);
  }

  /** Expands up to `steps` more states. Returns the outcome, whose path lists states, or nothing if it has to go on. */
  advance(steps: number): Outcome<Int32Array> | undefined {
    const { space, queue, table, stats } = this;
    const budget = this.options.maxExpanded ?? Infinity;
    for (const pause = stats.expanded + steps; stats.expanded < pause; ) {
      const state = queue.pop();
      if (state === undefined) {
        if (this.isConclusive()) return this.fail(this.limits.hit.length > 0 ? "out-of-limits" : "unsolvable");
        this.restartExactly();
      } else if (!table.isClosed(state) && !this.isHopeless(state)) {
        if (stats.expanded >= budget) return this.giveUp();
        stats.expanded++;
        table.close(state);
        this.recording?.add(SearchEvent.closed, state, table.g(state), space.estimate(state));
        if (space.isGoal(state)) return this.succeed(state);
        this.expand(state);
      }
    }
    return undefined;
  }

  /** Runs to the end without pausing. */
  finish(): Outcome<Int32Array> {
    return this.advance(UNLIMITED) ?? this.finish();
  }

  giveUp(): Outcome<Int32Array> {
    return this.fail("out-of-budget");
  }

  private begin(search: BestFirstOrder, weight: number): void {
    this.gFactor = search === "greedy" ? TIE_BREAK : 1;
    this.hFactor = search === "uniform" ? TIE_BREAK : weight + TIE_BREAK;
    this.exact = search !== "greedy" && weight === 1;
    this.stored = 0;
    this.table.clear();
    this.table.reserve(this.space.size);
    this.reach(this.space.start, 0);
  }

  private expand(state: number): void {
    const { space, table, next } = this;
    const g = table.g(state) + 1;
    const count = space.successors(state, next);
    table.reserve(space.size);
    for (let i = 0; i < count; i++) {
      if (g < table.g(next[i])) this.reach(next[i], g);
    }
  }

  /** Opens a state, which `g` moves reach sooner than any path found before. */
  private reach(state: number, g: number): void {
    const { table } = this;
    const isNew = table.g(state) === UNLIMITED;
    if (!isNew && !this.exact && table.isClosed(state)) return;
    const h = this.space.estimate(state);
    const admitted = this.limits.admit(g, h);
    this.recording?.add(admitted ? SearchEvent.opened : SearchEvent.cut, state, g, h);
    if (!admitted) return;
    if (isNew && ++this.stored > this.stats.maxStored) this.stats.maxStored = this.stored;
    table.open(state, g);
    this.queue.push(state, this.gFactor * g + this.hFactor * h);
  }

  private isHopeless(state: number): boolean {
    const { space, limits } = this;
    return (
      space.hasSolution && limits.maxG < UNLIMITED && !limits.leaveEnough(this.table.g(state), space.estimate(state))
    );
  }

  /** A cut by maxH does not depend on the path taken, so any order that meets only those has seen all there is. */
  private isConclusive(): boolean {
    return this.exact || this.limits.hit.every((name) => name === "maxH");
  }

  private restartExactly(): void {
    this.recording?.add(SearchEvent.restarted, this.space.start);
    this.hitBefore = this.limits.hit;
    this.limits = new Limits(this.options);
    this.begin("astar", 1);
  }

  private fail(status: Failure): Outcome<Int32Array> {
    const limitsHit = status === "unsolvable" ? [] : eitherHit(this.hitBefore, this.limits.hit);
    return { status, limitsHit, stats: this.stats };
  }

  private succeed(goal: number): Outcome<Int32Array> {
    const path = this.pathTo(goal);
    const limitsHit = eitherHit(this.hitBefore, this.limits.hit);
    const optimal = (this.exact && !limitsHit.includes("maxH")) || path.length - 1 === this.space.estimate(path[0]);
    return { status: "solved", path, optimal, limitsHit, stats: this.stats };
  }

  /**
   * No parents are stored: the path back always steps to the neighbour with the lowest g. No state
   * comes later on that path than its own g, so the limits hold along it.
   */
  private pathTo(goal: number): Int32Array {
    const { space, table, next } = this;
    const path = new Int32Array(table.g(goal) + 1);
    let at = path.length - 1;
    path[at] = goal;
    while (path[at] !== space.start) {
      const count = space.successors(path[at], next);
      table.reserve(space.size);
      let best = next[0];
      for (let i = 1; i < count; i++) if (table.g(next[i]) < table.g(best)) best = next[i];
      path[--at] = best;
    }
    return path.subarray(at);
  }
}
