import { MOVES, type Move } from "../../shared/puzzle/board.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import { identify } from "../common/saved-games.ts";
import type { Resumable } from "../common/session.ts";
import { opposite, Position } from "./position.ts";

/** Puzzles with the same name are the same game, whatever options or file they came from. */
export function identifyBoard({ rows, cols, tiles, goal }: Puzzle): string {
  return identify("puzzle", [rows, cols], tiles, goal);
}

/** Where the player has come to, and by which moves. */
export class Game implements Resumable {
  readonly id: string;
  readonly start: Position;
  readonly goal: Position;
  position: Position;
  moves = 0;
  /** Each digit is an index into MOVES. A move that undoes the last takes that off. */
  path = "";

  constructor(puzzle: Puzzle) {
    this.id = identifyBoard(puzzle);
    this.start = this.position = new Position(puzzle);
    this.goal = new Position(puzzle, puzzle.goal);
  }

  get isWon(): boolean {
    return this.moves > 0 && this.position.isGoal;
  }

  /** The moves must be legal. */
  make(moves: readonly Move[]): void {
    const digits = Array.from(this.path, Number);
    for (const move of moves) {
      if (digits.at(-1) === MOVES.indexOf(opposite(move))) digits.pop();
      else digits.push(MOVES.indexOf(move));
    }
    this.path = digits.join("");
    this.position = this.position.after(moves);
    this.moves += moves.length;
  }

  restart(): void {
    this.position = this.start;
    this.moves = 0;
    this.path = "";
  }

  resume(path: string, moves: number): boolean {
    const made = Array.from(path, (digit) => MOVES["0123".indexOf(digit)]);
    if (!made.every(Boolean) || !this.start.allows(made)) return false;
    this.restart();
    this.make(made);
    this.moves = moves;
    return true;
  }
}
