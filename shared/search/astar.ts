import type { Outcome } from "./answer.ts";
import { type Observer, SearchEvent } from "./observer.ts";
import { isInexact, type Order, type OrderOptions } from "./options.ts";
import { Buckets, OpenList } from "./queues.ts";
import { Closest, type Path, Search } from "./search.ts";
import { ABSENT, StateTable } from "./state-table.ts";

/** A state space whose states are integers, and whose moves all cost 1 and are reversible. */
export interface Space {
  readonly start: number;
  /** An upper bound on the state numbers so far. It may grow during the search. */
  readonly size: number;
  /** True if a goal is known to be reachable when there are no limits. */
  readonly hasSolution: boolean;
  /** True if a move never changes h by more than 1. */
  readonly isConsistent?: boolean;
  /** True if h is a user's function. `AStar` cannot take it, since a large h would outweigh g even as a tie-break. */
  readonly mayOverestimate?: boolean;
  isGoal(state: number): boolean;
  /** h: never above the true number of moves left. */
  estimate(state: number): number;
  /** Writes the states one move away into `into`, at most 8, and returns how many. */
  successors(state: number, into: Int32Array): number;
}

/** Small enough that it never outweighs a whole move, so a term scaled by it only breaks ties. */
const TIE_BREAK = 2 ** -25;

/**
 * A*, uniform-cost and greedy search of a `Space`. It stores only g for each state, so it is faster and smaller than
 * `BestFirst`.
 *
 * An exact search reopens a state when it finds a shorter path to it, as inconsistent heuristics require. A greedy or
 * weighted search does not, so it can miss a solution that is within the limits. If it fails after a limit has cut a
 * path off, the search restarts as plain A*.
 */
export class AStar extends Search<Path<number>> {
  protected override readonly closest: Closest<number, Path<number>> | undefined;
  private readonly space: Space;
  private readonly table: StateTable;
  private readonly observer: Observer<number> | undefined;
  private readonly queue: OpenList | Buckets;
  /** The factor of the tie-breaking term in a priority. It is 0 for `Buckets`, which take the tie-break separately. */
  private readonly tieBreak: number;
  private readonly next = new Int32Array(8);
  private gFactor = 1;
  private hFactor = 1;
  private isExact = true;
  private stored = 0;

  constructor(space: Space, options: OrderOptions, table = new StateTable(), observer?: Observer<number>) {
    super(options);
    this.closest = options.partial ? new Closest((state) => this.pathTo(state)) : undefined;
    this.space = space;
    this.table = table;
    this.observer = observer;
    const usesBuckets = space.isConsistent && !isInexact(options.search, options.weight);
    this.queue = usesBuckets ? new Buckets() : new OpenList();
    this.tieBreak = usesBuckets ? 0 : TIE_BREAK;
    this.begin(options.search, options.weight);
  }

  advance(steps: number): Outcome<Path<number>> | undefined {
    const { space, queue, table, stats, budget } = this;
    const isObserved = Boolean(this.observer || this.closest);
    for (const pause = stats.expanded + steps; stats.expanded < pause; ) {
      const state = queue.pop();
      if (state === undefined) {
        if (this.isExact || !this.limits.hitPathLimit) return this.exhausted();
        this.restartExactly();
      } else if (!table.isClosed(state) && !this.isTooFar(state)) {
        if (stats.expanded >= budget) return this.giveUp();
        stats.expanded++;
        table.close(state);
        if (isObserved) this.report(state, table.get(state), space.estimate(state));
        if (space.isGoal(state)) return this.succeed(state);
        this.expand(state);
      }
    }
    return undefined;
  }

  private begin(search: Order, weight: number): void {
    this.gFactor = search === "greedy" ? this.tieBreak : 1;
    this.hFactor = search === "uniform" ? this.tieBreak : weight + this.tieBreak;
    this.isExact = !isInexact(search, weight);
    this.stored = 0;
    this.table.clear();
    this.table.reserve(this.space.size);
    this.reach(this.space.start, 0, true);
  }

  private restartExactly(): void {
    this.observer?.add(SearchEvent.restarted, this.space.start, 0, 0, 0);
    this.closest?.trace();
    this.begin("astar", 1);
  }

  private report(state: number, g: number, h: number): void {
    this.observer?.add(SearchEvent.closed, state, g, h, g);
    this.closest?.consider(state, g, h);
  }

  private expand(state: number): void {
    const { space, table, next } = this;
    const g = table.get(state) + 1;
    const count = space.successors(state, next);
    table.reserve(space.size);
    for (let i = 0; i < count; i++) {
      const known = table.get(next[i]);
      if (g < known) this.reach(next[i], g, known === ABSENT);
    }
  }

  /** Opens a state that has just been reached by a shorter path than any before. */
  private reach(state: number, g: number, isNew: boolean): void {
    const { table } = this;
    if (!isNew && !this.isExact && table.isClosed(state)) return;
    const h = this.space.estimate(state);
    if (!this.limits.admit(g, h)) {
      this.observer?.add(SearchEvent.cut, state, g, h, g, this.limits.lastHit);
      return;
    }
    this.observer?.add(SearchEvent.opened, state, g, h, g);
    if (isNew && ++this.stored > this.stats.maxStored) this.stats.maxStored = this.stored;
    table.open(state, g);
    this.queue.push(state, this.gFactor * g + this.hFactor * h, h);
  }

  private isTooFar(state: number): boolean {
    const { space, limits } = this;
    if (!space.hasSolution || !limits.limitsLength) return false;
    const g = this.table.get(state);
    const h = space.estimate(state);
    if (limits.canReachGoal(g, h)) return false;
    this.observer?.add(SearchEvent.cut, state, g, h, g, limits.lastHit);
    return true;
  }

  private succeed(goal: number): Outcome<Path<number>> {
    const { space, limits } = this;
    const path = this.pathTo(goal);
    return this.solved(
      path,
      (this.isExact && !limits.mayHideCheaper(false)) || path.cost === space.estimate(space.start),
    );
  }

  /**
   * Traces the path without parent pointers, by always stepping back to the neighbour with the lowest g. Each state is
   * then at most its own g moves from the start, so the path stays within the limits.
   */
  private pathTo(last: number): Path<number> {
    const { space, table, next } = this;
    const states = new Int32Array(table.get(last) + 1);
    let at = states.length - 1;
    states[at] = last;
    while (states[at] !== space.start) {
      const count = space.successors(states[at], next);
      table.reserve(space.size);
      let best = next[0];
      for (let i = 1; i < count; i++) if (table.get(next[i]) < table.get(best)) best = next[i];
      states[--at] = best;
    }
    return { states: states.subarray(at), cost: states.length - 1 - at };
  }
}
