import { enlarged } from "../../arrays.ts";
import type { Outcome } from "../../search/answer.ts";
import { type Observer, SearchEvent } from "../../search/observer.ts";
import type { LimitOptions } from "../../search/options.ts";
import { LONG_RUN, Search } from "../../search/search.ts";
import { StateTable } from "../../search/state-table.ts";
import { type Board, legalMoves, movesThrough, slide } from "../board.ts";
import type { Heuristic, SearchSubtree } from "../heuristics/heuristic.ts";
import { BoardSet } from "./board-set.ts";
import { type MoveAutomaton, START, withoutDuplicates, withoutUndoing } from "./move-automaton.ts";

/** A subtree whose f is this close to the bound has about ten thousand states, few enough to search without a pause. */
const SMALL_SLACK = 6;

/** With a limit on h, or a weight, a rising bound alone does not keep IDA* from circling. `maxF` is such a limit if h may overestimate. */
export function needsTranspositions({ maxH, maxF, weight }: LimitOptions, mayOverestimate = false): boolean {
  return maxH !== undefined || weight > 1 || (mayOverestimate && maxF !== undefined);
}

/**
 * IDA* for sliding puzzles: repeated depth-first searches with a rising bound on g + weight × h, on one board changed
 * in place.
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
  /** The current depth, or -1 between rounds. */
  private g = -1;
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
    this.bound = this.scoreOf(0, h);
    if (this.admit(0, h)) this.nextBound = this.bound;
  }

  /** The outcome's path lists moves. */
  advance(steps: number): Outcome<number[]> | undefined {
    const { stats, budget } = this;
    for (const pause = stats.expanded + steps; stats.expanded < pause; ) {
      if (this.observer?.isDone) this.observer = undefined;
      if (this.g < 0 && !this.hasAnotherRound()) return this.exhausted();
      if (stats.expanded >= budget) return this.giveUp();
      if (this.g < 0) this.beginRound();
      else this.descend(Math.min(pause, budget) - stats.expanded);
      stats.maxStored = Math.max(stats.maxStored, this.transpositions?.size ?? 0);
      if (this.ending) return this.succeed(this.ending);
    }
    return undefined;
  }

  private beginRound(): void {
    const place = this.tiles.indexOf(this.board.blank);
    this.bound = Math.ceil(this.nextBound);
    this.nextBound = Infinity;
    this.frames.set([place, this.startH, this.legal[place], START]);
    this.transpositions?.beginRound();
    this.transpositions?.isWorthwhile(this.tiles, 0);
    this.g = 0;
    this.stats.expanded++;
    this.stats.maxStored ||= 1;
    this.observer?.add(SearchEvent.closed, this.tiles, 0, this.startH, 0);
    if (this.isAtGoal()) this.ending = [];
  }

  /**
   * Continues the round until it ends, reaches the goal, or has visited `steps` states. Shifts and `| 0` let V8 use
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
      if (++g === stats.maxStored) stats.maxStored++;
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
    if (this.observer) {
      const parent = this.tiles.slice();
      slide(parent, this.frames[4 * (g - 1)], parent.indexOf(this.board.blank));
      this.nearestBeyond = { tiles: this.tiles.slice(), parent, g, h };
    }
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
    stats.maxStored = Math.max(stats.maxStored, g + depth + 1);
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

/** Keeps IDA* out of cycles. For each board it stores the lowest g over all rounds, and the lowest in this round. */
class TranspositionTable {
  private readonly boards: BoardSet;
  private readonly allRounds = new StateTable();
  private readonly thisRound = new StateTable();

  constructor(places: number) {
    this.boards = new BoardSet(places);
  }

  get size(): number {
    return this.boards.size;
  }

  beginRound(): void {
    this.thisRound.clear();
  }

  /** Whether no shorter path to this board is known, and no path as short has been taken in this round. */
  isWorthwhile(tiles: Uint16Array, g: number): boolean {
    const state = this.boards.numberOf(tiles);
    this.allRounds.reserve(this.size);
    this.thisRound.reserve(this.size);
    if (g > this.allRounds.get(state) || g >= this.thisRound.get(state)) return false;
    this.allRounds.open(state, g);
    this.thisRound.open(state, g);
    return true;
  }
}
