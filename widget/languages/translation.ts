import type { CommonLabels, Label } from "../common/labels.ts";
import type { MazeLabels } from "../maze/labels.ts";
import type { PuzzleLabels } from "../puzzle/labels.ts";

/** Every label of both elements in one language. The English ones stand beside the elements. */
export interface Translation {
  common: Record<keyof CommonLabels, Label>;
  maze: Record<Exclude<keyof MazeLabels, keyof CommonLabels>, Label>;
  puzzle: Record<Exclude<keyof PuzzleLabels, keyof CommonLabels>, Label>;
}
