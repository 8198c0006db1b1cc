import { MOVES, type Move } from "../../shared/puzzle/board.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";

/** A move is named for where the blank goes. The tile slides the opposite way. */
export function opposite(move: Move): Move {
  return MOVES[MOVES.indexOf(move) ^ 1];
}

/** A puzzle's tiles at one moment. It is immutable, so it can serve as a cache key for rendering. */
export class Arrangement {
  readonly puzzle: Puzzle;
  readonly tiles: number[];
  readonly #blank: number;

  constructor(puzzle: Puzzle, tiles = puzzle.tiles) {
    this.puzzle = puzzle;
    this.tiles = [...tiles];
    this.#blank = tiles.indexOf(0);
  }

  get isGoal(): boolean {
    return this.tiles.every((tile, place) => tile === this.puzzle.goal[place]);
  }

  /** The puzzle that starts here. */
  get asPuzzle(): Puzzle {
    const { options: _, ...board } = this.puzzle;
    return { ...board, tiles: this.tiles };
  }

  get legalMoves(): Move[] {
    return MOVES.filter((move) => this.allows([move]));
  }

  /** Whether the blank stays on the board all the way. */
  allows(moves: readonly Move[]): boolean {
    const { rows, cols } = this.puzzle;
    let blank = this.#blank;
    return moves.every((move) => {
      const [x, y] = [blank % cols, Math.floor(blank / cols)];
      blank += this.#stride(move);
      return { up: y > 0, down: y < rows - 1, left: x > 0, right: x < cols - 1 }[move];
    });
  }

  cellOf(tile: number): [x: number, y: number] {
    const place = this.tiles.indexOf(tile);
    return [place % this.puzzle.cols, Math.floor(place / this.puzzle.cols)];
  }

  /** The tile that a legal move slides. */
  tileFor(move: Move): number {
    return this.tiles[this.#blank + this.#stride(move)];
  }

  /** The moves that take the blank straight to a tile's place. Empty if the tile is not in its row or column. */
  movesTo(tile: number): Move[] {
    const [[x, y], [blankX, blankY]] = [this.cellOf(tile), this.cellOf(0)];
    if (y === blankY) return Array(Math.abs(x - blankX)).fill(x < blankX ? "left" : "right");
    return x === blankX ? Array(Math.abs(y - blankY)).fill(y < blankY ? "up" : "down") : [];
  }

  after(moves: readonly Move[]): Arrangement {
    const tiles = [...this.tiles];
    let blank = this.#blank;
    for (const move of moves) {
      tiles[blank] = tiles[blank + this.#stride(move)];
      blank += this.#stride(move);
    }
    return new Arrangement(this.puzzle, tiles.with(blank, 0));
  }

  #stride(move: Move): number {
    const { cols } = this.puzzle;
    return { up: -cols, down: cols, left: -1, right: 1 }[move];
  }
}
