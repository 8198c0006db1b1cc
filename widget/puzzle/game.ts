import { MOVES, type Move } from "../../shared/puzzle/board.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import { Game } from "../common/game.ts";
import type { Host } from "../common/host.ts";
import type { CommonLabels } from "../common/labels.ts";
import { gameId } from "../common/saved-games.ts";
import { Arrangement, opposite } from "./arrangement.ts";

/** The same for puzzles with the same tiles and goal. */
export function puzzleId({ rows, cols, tiles, goal }: Puzzle): string {
  return gameId("puzzle", [rows, cols], tiles, goal);
}

/** The state of a puzzle game. A digit of `path` is an index into MOVES, and undoing a move removes its digit. */
export class PuzzleGame extends Game {
  path = "";
  readonly start: Arrangement;
  readonly goal: Arrangement;
  position: Arrangement;

  constructor(host: Host<CommonLabels>, puzzle: Puzzle) {
    super(host, puzzleId(puzzle));
    this.start = this.position = new Arrangement(puzzle);
    this.goal = new Arrangement(puzzle, puzzle.goal);
  }

  get isWon(): boolean {
    return this.moves > 0 && this.position.isGoal;
  }

  /** The moves must be legal. */
  move(moves: readonly Move[]): void {
    const digits = Array.from(this.path, Number);
    for (const move of moves) {
      if (digits.at(-1) === MOVES.indexOf(opposite(move))) digits.pop();
      else digits.push(MOVES.indexOf(move));
    }
    this.path = digits.join("");
    this.position = this.position.after(moves);
    this.moves += moves.length;
    this.updateTimer();
  }

  override restart(): void {
    this.position = this.start;
    this.path = "";
    super.restart();
  }

  protected replayPath(path: string): boolean {
    const made = Array.from(path, (digit) => MOVES["0123".indexOf(digit)]);
    if (!made.every(Boolean) || !this.start.allows(made)) return false;
    this.position = this.start.after(made);
    this.path = path;
    return true;
  }
}
