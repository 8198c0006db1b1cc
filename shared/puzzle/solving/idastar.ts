import { enlarged } from "../../arrays.ts";
import type { Outcome } from "../../search/answer.ts";
import { type Observer, SearchEvent } from "../../search/observer.ts";
import type { LimitOptions } from "../../search/options.ts";
import { LONG_RUN, Search } from "../../search/search.ts";
import { type Board, legalMoves, movesThrough, slide } from "../board.ts";
import type { Heuristic, SearchSubtree } from "../heuristics/heuristic.ts";
import { Frontier, type Subtree } from "./frontier.ts";
import { type MoveAutomaton, START, withoutDuplicates, withoutUndoing } from "./move-automaton.ts";
import { TranspositionTable } from "./transposition-table.ts";

/** A subtree whose f is this close to the bound has about ten thousand states, few enough to search without a pause. */
const SMALL_SLACK = 6;
/** A subtree whose f is further than this from the bound is split, so that the next round can order its parts. */
const SPLIT_SLACK = 4;
/** A search of fewer states is too short to gain from that. */
const SPLIT_AFTER = 1000;

/** With a limit on h, or a weight, a rising bound alone does not keep IDA* from circling. `maxF` is such a limit if h may overestimate. */
export function needsTranspositions({ maxH, maxF, weight }: LimitOptions, mayOverestimate = false): boolean {
  return maxH !== undefined || weight > 1 || (mayOverestimate && maxF !== undefined);
}

/**
 * IDA* for sliding puzzles: repeated depth-first searches with a rising bound on g + weight × h, on one board changed
 * in place. With the 4×4 pattern tables, a round takes its subtrees in the order of a `Frontier`.
 */
export class PuzzleIdaStar extends Search<number[]> {
  /** No solution within the limits has a lower g + weight × h. */
  bound: number;
  private nextBound = Infinity;
  private readonly board: Board;
  private readonly heuristic: Heuristic;
  private readonly options: LimitOptions;
  private observer: Observer<Uint16Array> | undefined;
  /** For the observer: the board that set `nextBound`. */
  private nearestBeyond: { tiles: Uint16Array; parent: Uint16Array; g: number; h: number } | undefined;
  private readonly transpositions: TranspositionTable | undefined;
  private readonly startH: number;
  private readonly tiles: Uint16Array;
  /** For each place, the moves that stay on the board, as bits. */
  private readonly legal: Uint8Array;
  private readonly automaton: MoveAutomaton;
  /**
   * The stack, with four numbers for each depth: the blank's place, h, the untried moves as bits, and the automaton's
   * state.
   */
  private frames = new Int32Array(4 * 256);
  /** The current depth, or -1 between subtrees. */
  private g = -1;
  private readonly frontier: Frontier;
  /** The greatest depth in the current subtree, and the states visited before it. */
  private deepest = 0;
  private expandedBefore = 0;
  /** Once the goal is found: the blank's places on the path to it, after those in `frames`. */
  private ending: number[] | undefined;

  constructor(board: Board, heuristic: Heuristic, options: LimitOptions, observer?: Observer<Uint16Array>) {
    super(options);
    this.board = board;
    this.heuristic = heuristic;
    this.options = options;
    this.observer = observer;
    this.transpositions = needsTranspositions(options, heuristic.mayOverestimate)
      ? new TranspositionTable(board.tiles.length)
      : undefined;
    this.tiles = board.tiles.slice();
    this.legal = legalMoves(board);
    // Pruning a duplicate sequence assumes that its equivalent is searched, but `maxH` or the transposition table may
    // cut that one.
    this.automaton = this.transpositions ? withoutUndoing() : withoutDuplicates();
    const h = heuristic.measure(this.tiles);
    this.startH = h;
    this.frontier = new Frontier({
      parent: undefined,
      place: this.tiles.indexOf(board.blank),
      state: START,
      g: 0,
      h,
      priority: 0,
    });
    this.bound = this.scoreOf(0, h);
    if (this.admit(0, h)) this.nextBound = this.bound;
  }

  /** The outcome's path lists moves. */
  advance(steps: number): Outcome<number[]> | undefined {
    const { stats, budget, frontier } = this;
    for (const pause = stats.expanded + steps; stats.expanded < pause; ) {
      if (this.observer?.isDone) this.observer = undefined;
      const isRoundOver = this.g < 0 && frontier.isRoundOver;
      if (isRoundOver && !this.hasAnotherRound()) return this.exhausted();
      if (stats.expanded >= budget) return this.giveUp();
      if (isRoundOver) this.beginRound();
      if (this.g < 0) this.enter(frontier.take());
      else this.descend(Math.min(pause, budget) - stats.expanded);
      stats.maxStored = Math.max(stats.maxStored, this.deepest + 1 + frontier.size, this.transpositions?.size ?? 0);
      if (this.ending) return this.succeed(this.ending);
    }
    return undefined;
  }

  private beginRound(): void {
    this.bound = Math.ceil(this.nextBound);
    this.nextBound = Infinity;
    this.frontier.beginRound();
    this.transpositions?.beginRound();
    this.transpositions?.isWorthwhile(this.board.tiles, 0);
  }

  /** Visits a subtree's root, if that is in this round. Then it splits the subtree, searches it, or leaves it to `descend`. */
  private enter(subtree: Subtree): void {
    const { stats, observer, tiles } = this;
    const { state, g, h } = subtree;
    const slack = this.bound - g - h;
    if (g > 0 && slack < 0 && g + h >= this.nextBound) return;
    tiles.set(this.board.tiles);
    this.moveTo(subtree);
    if (g > 0 && slack < 0 && !this.isInRound(g, h)) return;
    this.deepest = g;
    this.expandedBefore = stats.expanded;
    const searchSubtree = this.transpositions ? undefined : this.heuristic.searchSubtree;
    const splits = searchSubtree && slack > SPLIT_SLACK && stats.expanded > SPLIT_AFTER && this.frontier.hasRoom;
    if (searchSubtree && !splits && !observer && g > 0 && slack <= SMALL_SLACK) {
      this.runSubtreeSearch(searchSubtree, state, g);
      if (this.ending) this.g = g - 1;
      else this.leave();
      return;
    }
    stats.expanded++;
    observer?.add(SearchEvent.closed, tiles, g, h, g, undefined, g > 0 ? this.parentAt(g) : undefined);
    const moves = this.legal[subtree.place] & this.automaton.allowed[state];
    this.frames[4 * g + 2] = moves;
    if (this.isAtGoal()) this.ending = [];
    if (splits && !this.ending) this.frontier.split(this.childrenOf(subtree, moves));
    else this.g = g;
  }

  private leave(): void {
    this.frontier.rank(this.deepest, this.stats.expanded - this.expandedBefore);
  }

  /** Plays the moves from the start to a subtree's root, and stacks them with no others left to try. */
  private moveTo({ parent, place, state, g, h }: Subtree): void {
    if (parent) {
      this.moveTo(parent);
      slide(this.tiles, place, parent.place);
    }
    const { frames } = this;
    frames[4 * g] = place;
    frames[4 * g + 1] = h;
    frames[4 * g + 2] = 0;
    frames[4 * g + 3] = state;
  }

  private childrenOf(parent: Subtree, moves: number): Subtree[] {
    const children: Subtree[] = [];
    for (let move = 0; move < 4; move++) {
      if (!(moves & (1 << move))) continue;
      const place = this.board.targets[4 * parent.place + move];
      const state = this.automaton.next[4 * parent.state + move];
      const h = this.heuristic.afterSlide(parent.h, this.tiles, place, parent.place);
      children.push({ parent, place, state, g: parent.g + 1, h, priority: 0 });
    }
    return children;
  }

  /** The board before the one in `tiles`, whose depth is `g`. */
  private parentAt(g: number): Uint16Array {
    const parent = this.tiles.slice();
    slide(parent, this.frames[4 * (g - 1)], parent.indexOf(this.board.blank));
    return parent;
  }

  /**
   * Continues the subtree until it ends, reaches the goal, or has visited `steps` states. Shifts and `| 0` let V8 use
   * integer arithmetic without overflow checks.
   */
  private descend(steps: number): void {
    const { heuristic, tiles, legal, stats, observer, transpositions } = this;
    const { targets, blank } = this.board;
    const { allowed, next } = this.automaton;
    // The bound is an integer within the limits, and is the only test. With a transposition table, an observer or
    // fractions, `isInRound` decides instead.
    const asksEach = transpositions !== undefined || observer !== undefined || heuristic.hasFractions === true;
    const mostF = this.bound | 0;
    const searchSubtree = asksEach ? undefined : heuristic.searchSubtree;
    let { frames } = this;
    let g = this.g | 0;
    let place = frames[4 * g];
    let estimate = frames[4 * g + 1];
    let untried = frames[4 * g + 2];
    let left = steps | 0;
    while (left > 0) {
      if (untried === 0) {
        if (--g < 0) break;
        const last = frames[g << 2];
        tiles[place] = tiles[last];
        tiles[last] = blank;
        place = last;
        estimate = frames[(g << 2) | 1];
        untried = frames[(g << 2) | 2];
        continue;
      }
      const move = 31 - Math.clz32(untried & -untried);
      untried &= untried - 1;
      const target = targets[(place << 2) | move];
      const h = heuristic.afterSlide(estimate, tiles, target, place);
      const f = (g + 1 + h) | 0;
      if (f > mostF && !asksEach) {
        if (f < this.nextBound) this.nextBound = f;
        continue;
      }
      frames[(g << 2) | 2] = untried;
      tiles[place] = tiles[target];
      tiles[target] = blank;
      const state = next[(frames[(g << 2) | 3] << 2) | move];
      if (searchSubtree !== undefined && mostF - f <= SMALL_SLACK) {
        left -= this.runSubtreeSearch(searchSubtree, state, g + 1);
        if (this.ending) break;
        slide(tiles, place, target);
        continue;
      }
      if (asksEach && !this.isInRound(g + 1, h)) {
        slide(tiles, place, target);
        continue;
      }
      left--;
      stats.expanded++;
      if (++g > this.deepest) this.deepest = g;
      if (g << 2 === frames.length) frames = this.frames = enlarged(frames);
      frames[g << 2] = place = target;
      frames[(g << 2) | 1] = estimate = h;
      frames[(g << 2) | 2] = untried = legal[target] & allowed[state];
      frames[(g << 2) | 3] = state;
      if (observer !== undefined) observer.add(SearchEvent.closed, tiles, g, h, g);
      if (asksEach ? this.isAtGoal() : h === 0) {
        this.ending = [];
        break;
      }
    }
    this.g = g;
    if (g < 0) this.leave();
  }

  /** Kept finite, because a bound of Infinity means that the search is over. */
  private scoreOf(g: number, h: number): number {
    return Math.min(g + this.options.weight * h, Number.MAX_VALUE);
  }

  private isAtGoal(): boolean {
    return this.tiles.every((tile, place) => tile === place);
  }

  /** Whether this round visits the board in `tiles`. */
  private isInRound(g: number, h: number): boolean {
    if (this.transpositions?.isWorthwhile(this.tiles, g) === false) return false;
    const score = this.scoreOf(g, h);
    if (score <= this.bound) return this.admit(g, h);
    if (score >= this.nextBound) return false;
    this.nextBound = score;
    if (this.observer) this.nearestBeyond = { tiles: this.tiles.slice(), parent: this.parentAt(g), g, h };
    return false;
  }

  /** Whether the board in `tiles` is within the limits. */
  private admit(g: number, h: number): boolean {
    if (this.limits.admit(g, h) && (this.heuristic.mayOverestimate || this.limits.canReachGoal(g, h))) return true;
    this.observer?.add(SearchEvent.cut, this.tiles, g, h, g, this.limits.lastHit);
    return false;
  }

  /**
   * Searches below the current board with the heuristic's searchSubtree loop, which reports no events. Returns the states
   * visited.
   */
  private runSubtreeSearch(searchSubtree: SearchSubtree, state: number, g: number): number {
    const { bound, stats } = this;
    const most = Math.min(this.budget - stats.expanded, LONG_RUN);
    const { visited, depth, path } = searchSubtree(this.tiles, state, bound - g, most);
    stats.expanded += visited;
    this.deepest = Math.max(this.deepest, g + depth);
    this.ending = path;
    // With this heuristic f changes in steps of 2, so any state cut off in the subtree had at least this f.
    this.nextBound = Math.min(this.nextBound, bound + 2);
    return visited;
  }

  /** Without a weight the bound is on f itself, so one above the limits would only repeat the last round. */
  private hasAnotherRound(): boolean {
    if (this.nextBound === Infinity) return false;
    if (this.options.weight > 1 || this.heuristic.mayOverestimate || this.limits.admit(this.nextBound, 0)) return true;
    if (this.nearestBeyond) {
      const { tiles, parent, g, h } = this.nearestBeyond;
      this.observer?.add(SearchEvent.cut, tiles, g, h, g, this.limits.lastHit, parent);
    }
    return false;
  }

  private succeed(ending: number[]): Outcome<number[]> {
    const { frames, limits } = this;
    const places = Array.from({ length: this.g + 1 }, (_, g) => frames[4 * g]);
    const path = movesThrough(this.board, places.concat(ending));
    return this.solved(
      path,
      (this.options.weight === 1 && !limits.mayHideCheaper(false)) || path.length === this.startH,
    );
  }
}
