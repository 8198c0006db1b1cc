import type { Size } from "../../../options/size.ts";
import type { WorkBudget } from "../../../work-budget.ts";
import type { Ceiling, CheckedSize } from "../../model/ceiling.ts";
import type { MazeData } from "../../model/data.ts";
import type { Ends } from "../../model/ends.ts";
import type { Grid } from "../../model/grid.ts";
import type { Topology } from "../../model/topology/topology.ts";
import type { BuildRecording } from "../generators/builder.ts";

/** An outline that can be scaled to any size. It decides walls, so it must avoid `Math.sin`, `Math.hypot` and others that differ between engines. */
export interface Mask {
  /** In the units of `covers`. */
  width: number;
  height: number;
  covers(x: number, y: number): boolean;
  /** The option that gives this mask. */
  option: { mask: string } | { maskText: string };
  /** The rows of a built-in outline, a path or a word when no size is given. A mask without this gets a cell for each unit. */
  usualRows?: number;
  /** Whether it is made of square units, as text is, and so has steps where a curve was meant. */
  isStepped?: boolean;
  /** For a word, the fewest rows at which it can be read. */
  leastRows?: number;
  /** For a word, which of its letters stands at `x`, from 0. */
  letterAt?(x: number): number;
}

/** A mask bound to the options for its size and islands. Planning uses only this interface, so an element can load masks lazily. */
export interface FittedMask {
  /** The grid's size for this shape. Throws if it is above the ceiling. */
  sizeOn(topology: Topology, ceiling: Ceiling): CheckedSize;
  cutOut(topology: Topology, size: Size, work: WorkBudget): CutOut;
}

/** Builds the maze of a seed whose solution paints the mask. */
export type HiddenPicture = (seed: string, recording?: BuildRecording) => MazeData;

export interface CutOut {
  grid: Grid;
  /** With `reveal` it has the mask's own size too, which is not the grid's. */
  option?: (Mask["option"] & Partial<Size>) | undefined;
  hidden?: HiddenPicture;
  /** The default ends, where they are not the first and the last cell: those of a word, or of a smooth outline. */
  ownEnds?: Ends | undefined;
}
