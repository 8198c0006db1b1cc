import type { Move } from "../../shared/puzzle/board.ts";
import type { Say } from "../common/labels.ts";
import type { PuzzleLabels } from "./labels.ts";
import { opposite, type Position } from "./position.ts";

export type SayPuzzle = Say<PuzzleLabels>;

/** A move as the player sees it: a tile, and the way that it goes. */
export function saySlide(say: SayPuzzle, from: Position, move: Move, label: "slide" | "advice" = "slide"): string {
  return say(label, { tile: from.tileFor(move), side: say(opposite(move)) });
}

/** What slid in the moves that led to a position. */
export function saySlid(say: SayPuzzle, reached: Position, moves: readonly Move[]): string {
  if (moves.length === 0) return "";
  const from = reached.after(moves.map(opposite).reverse());
  const slides = moves.map((move, made) => saySlide(say, from.after(moves.slice(0, made)), move));
  return say("slid", { slides: slides.join(", ") });
}

/** Where the blank is, and which tiles can slide. */
export function sayPosition(say: SayPuzzle, position: Position): string {
  const [x, y] = position.cellOf(0);
  const slides = position.legalMoves.map((move) => saySlide(say, position, move));
  return say("position", { row: y + 1, col: x + 1, slides: slides.join(", ") });
}

export function sayRows(say: SayPuzzle, { puzzle: { rows, cols }, tiles }: Position): string[] {
  const names = tiles.map((tile) => tile || say("blank"));
  return Array.from({ length: rows }, (_, y) =>
    say("row", { row: y + 1, tiles: names.slice(y * cols, (y + 1) * cols).join(", ") }),
  );
}
