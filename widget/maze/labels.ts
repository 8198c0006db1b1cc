/** Every word that the element shows or says. `{name}` stands for a value. */
export const LABELS = {
  new: "New",
  solve: "Solve",
  loading: "Loading…",
  solved: "The way shown has {length} moves.",
  unsolvable: "This maze has no solution.",
  "out-of-limits": "There is no solution within the limits: {limits}.",
  "out-of-budget": "The search stopped after {expanded} states without a solution.",
};

export type MazeLabels = typeof LABELS;
