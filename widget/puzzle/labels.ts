import type { Move } from "../../shared/puzzle/board.ts";
import { nameOfGoal } from "../../shared/puzzle/goals.ts";
import { COMMON_LABELS, type Say } from "../common/labels.ts";
import { type Arrangement, opposite } from "./arrangement.ts";

/** Every word that the element shows or says. `{name}` stands for a value. */
export const PUZZLE_LABELS = {
  ...COMMON_LABELS,
  goal: "Goal",
  stop: "Stop",

  puzzle: "A sliding puzzle of {rows} rows and {cols} columns.",
  board: "Board",
  row: "Row {row}: {tiles}.",
  blank: "blank",
  position: "Blank: row {row}, column {col}. Can slide: {slides}.",
  slide: "{tile} {side}",
  slid: "Slid {slides}.",

  help: "Slide the tiles to match the goal: tap or drag one, or use the arrow keys.",
  helpImage: "Slide the tiles to make the picture: tap or drag one, or use the arrow keys.",
  noImage: "The picture did not load, so the tiles show numbers.",
  goalShown: "This is the goal. Press Goal again to go back.",
  renewed: "Here is a new puzzle.",
  restarted: "Back at the start.",
  moves: "Moves: {moves}",
  blocked: "No tile can slide that way.",
  outOfLine: "That tile is not in the blank's row or column.",
  advice: "Hint: slide {tile} {side}.",
  atGoal: "Every tile is home.",
  complete: {
    one: "You made it in {moves} move. The shortest solution has {shortest}.",
    other: "You made it in {moves} moves. The shortest solution has {shortest}.",
  },
  completeUnproven: { one: "You made it in {moves} move.", other: "You made it in {moves} moves." },

  solving: "Solving…",
  expanded: { one: "{expanded} state searched", other: "{expanded} states searched" },
  solved: { one: "The shortest solution has {length} move.", other: "The shortest solution has {length} moves." },
  solvedUnproven: {
    one: "This solution has {length} move. A shorter one may exist.",
    other: "This solution has {length} moves. A shorter one may exist.",
  },
  unsolvable: "This puzzle has no solution: no moves lead to its goal.",
  "out-of-limits": "There is no solution within the limits: {limits}.",
  "out-of-budget": {
    one: "The search stopped after {expanded} state without a solution.",
    other: "The search stopped after {expanded} states without a solution.",
  },
  fellBack: {
    one: "The exact search stopped at {expanded} state, and a beam search followed.",
    other: "The exact search stopped at {expanded} states, and a beam search followed.",
  },
  forGoal: "The goal is {goal}.",
  snail: "snail",
  "blank-last": "blank-last",
  "blank-first": "blank-first",
  noTables: "The solver's tables did not load. Please try again.",
  failed: "The search failed: {reason}",
  stopped: "The search was stopped.",
  hintStopped: "The search for a hint was stopped.",

  previous: "Previous",
  next: "Next",
  play: "Play",
  pause: "Pause",
  progress: "Step {step} of {steps}",
  scores: "g {g} + h {h} = f {f}",

  up: "up",
  right: "right",
  down: "down",
  left: "left",
};

export type PuzzleLabels = typeof PUZZLE_LABELS;

export type SayPuzzle = Say<PuzzleLabels>;

/** Reports a search's result and names the goal. Without a board, it names the default goal. */
export function sayVerdict(
  say: SayPuzzle,
  from: Arrangement | undefined,
  label: keyof PuzzleLabels,
  values?: object,
): string {
  const name = from ? nameOfGoal(from.puzzle) : "snail";
  return `${say(label, values)} ${say("forGoal", { goal: name ? say(name) : from?.puzzle.goal.join(", ") })}`;
}

/** The longest report of a search, for reserving space. */
export function longestReport(say: SayPuzzle, goal: Arrangement | undefined): string {
  const counts = { length: 99_999, expanded: 60_000_000 };
  return `${sayVerdict(say, goal, "solvedUnproven", counts)} ${say("fellBack", counts)}`;
}

/** A move as the player sees it: a tile, and the way that it goes. */
export function saySlide(say: SayPuzzle, from: Arrangement, move: Move, label: "slide" | "advice" = "slide"): string {
  return say(label, { tile: from.tileFor(move), side: say(opposite(move)) });
}

/** Names the tiles that slid in `moves`, which ended at `reached`. */
export function saySlid(say: SayPuzzle, reached: Arrangement, moves: readonly Move[]): string {
  if (moves.length === 0) return "";
  const from = reached.after(moves.map(opposite).reverse());
  const slides = moves.map((move, made) => saySlide(say, from.after(moves.slice(0, made)), move));
  return say("slid", { slides: slides.join(", ") });
}

/** Where the blank is, and which tiles can slide. */
export function sayPosition(say: SayPuzzle, position: Arrangement): string {
  const [x, y] = position.cellOf(0);
  const slides = position.legalMoves.map((move) => saySlide(say, position, move));
  return say("position", { row: y + 1, col: x + 1, slides: slides.join(", ") });
}

export function sayRows(say: SayPuzzle, { puzzle: { rows, cols }, tiles }: Arrangement): string[] {
  const names = tiles.map((tile) => tile || say("blank"));
  return Array.from({ length: rows }, (_, y) =>
    say("row", { row: y + 1, tiles: names.slice(y * cols, (y + 1) * cols).join(", ") }),
  );
}
