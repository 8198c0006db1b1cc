/** Every word that the element shows or says. `{name}` stands for a value. */
export const LABELS = {
  new: "New",
  solve: "Solve",
  hint: "Hint",
  restart: "Restart",
  goal: "Goal",
  loading: "Loading…",

  puzzle: "A sliding puzzle of {rows} rows and {cols} columns.",
  board: "Board",
  row: "Row {row}: {tiles}.",
  blank: "blank",
  position: "Blank: row {row}, column {col}. Can slide: {slides}.",
  slide: "{tile} {side}",
  slid: "Slid {slides}.",

  help: "Slide the tiles to match the goal: tap one, or use the arrow keys.",
  goalShown: "This is the goal. Press Goal again to go back.",
  moves: "Moves: {moves}",
  blocked: "No tile can slide that way.",
  outOfLine: "That tile is not in the blank's row or column.",
  advice: "Hint: slide {tile} {side}.",
  atGoal: "Every tile is home.",
  complete: "You made it in {moves} moves. The shortest solution has {shortest}.",
  completeUnproven: "You made it in {moves} moves.",

  solving: "Solving…",
  expanded: "{expanded} states searched",
  solved: "The shortest solution has {length} moves.",
  solvedUnproven: "This solution has {length} moves. A shorter one may exist.",
  unsolvable: "This puzzle has no solution: no moves lead to its goal.",
  "out-of-limits": "There is no solution within the limits: {limits}.",
  "out-of-budget": "The search stopped after {expanded} states without a solution.",
  noTables: "The solver's tables did not load. Please try again.",
  failed: "The search failed: {reason}",
  retry: "Retry",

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

export type PuzzleLabels = typeof LABELS;
