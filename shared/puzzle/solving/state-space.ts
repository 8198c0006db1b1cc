import type { Space } from "../../search/astar.ts";
import { type Board, movesThrough, OFF_BOARD, slide } from "../board.ts";
import type { Heuristic } from "../heuristics/heuristic.ts";
import { BoardSet } from "./board-set.ts";

/** A solvable puzzle as A* sees it: a state is the number of a board. */
export class PuzzleSpace implements Space {
  readonly start: number;
  readonly hasSolution: boolean;
  readonly mayOverestimate: boolean;
  private readonly board: Board;
  private readonly heuristic: Heuristic;
  private readonly boards: BoardSet;
  private readonly goal: number;
  private readonly tiles: Uint16Array;

  constructor(board: Board, heuristic: Heuristic) {
    this.mayOverestimate = heuristic.mayOverestimate ?? false;
    // A search uses `hasSolution` to cut off the boards whose f is too high, which is wrong if h overestimates.
    this.hasSolution = !this.mayOverestimate;
    this.board = board;
    this.heuristic = heuristic;
    this.boards = new BoardSet(board.tiles.length);
    this.tiles = board.tiles.slice();
    this.start = this.boards.numberOf(board.tiles);
    this.goal = this.boards.numberOf(board.tiles.toSorted());
  }

  get size(): number {
    return this.boards.size;
  }

  isGoal(state: number): boolean {
    return state === this.goal;
  }

  estimate(state: number): number {
    return this.heuristic.measure(this.tilesOf(state));
  }

  successors(state: number, into: Int32Array): number {
    const { tiles } = this;
    const { targets } = this.board;
    const place = this.blankIn(state);
    let count = 0;
    for (let move = 0; move < 4; move++) {
      const target = targets[4 * place + move];
      if (target === OFF_BOARD) continue;
      slide(tiles, target, place);
      into[count++] = this.boards.numberOf(tiles);
      slide(tiles, place, target);
    }
    return count;
  }

  /** The moves that lead through these states. */
  movesAlong(path: ArrayLike<number>): number[] {
    return movesThrough(
      this.board,
      Array.from(path, (state) => this.blankIn(state)),
    );
  }

  /** A state's board. The next call overwrites the array. */
  tilesOf(state: number): Uint16Array {
    this.boards.read(state, this.tiles);
    return this.tiles;
  }

  /** Leaves the state's board in `tiles`. */
  private blankIn(state: number): number {
    return this.tilesOf(state).indexOf(this.board.blank);
  }
}
