import type { Size } from "../../../options/size.ts";
import type { Ceiling, CheckedSize } from "../../model/ceiling.ts";
import type { Ends } from "../../model/ends.ts";
import type { Grid } from "../../model/grid.ts";
import type { Topology } from "../../model/topology/topology.ts";

/** An outline at no size yet. It decides walls, so none may use `Math.sin`, `Math.hypot` or the like. */
export interface Mask {
  /** In the units of `covers`. */
  width: number;
  height: number;
  covers(x: number, y: number): boolean;
  /** The option that gives this mask. */
  option: { mask: string } | { maskText: string };
  /** Only a built-in outline or a word has this: its rows when no size is asked for. Without it, a unit is a cell. */
  usualRows?: number;
  /** For a word, the fewest rows at which it can be read. */
  leastRows?: number;
  /** For a word, which of its letters stands at `x`, from 0. */
  letterAt?(x: number): number;
}

/** A mask with the options for its size and its islands. A plan knows masks only so, and need not bring their code. */
export interface FittedMask {
  /** Above the ceiling it throws. */
  sizeOn(topology: Topology, ceiling: Ceiling): CheckedSize;
  cutOut(topology: Topology, size: Size): CutOut;
}

export interface CutOut {
  grid: Grid;
  option?: Mask["option"];
  /** For a word: the first cell of its first letter, and the last cell of its last. */
  wordEnds?: Ends | undefined;
}
