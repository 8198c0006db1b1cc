import { type MazeData, withEnds } from "../../shared/maze/model/data.ts";
import { endOptions } from "../../shared/maze/options.ts";
import type { Unchecked } from "../../shared/options/read.ts";
import { optionsDiffer } from "../common/options-element.ts";
import type { ViewInputs } from "./view.ts";

/** The maze as the page asked for it, and as the visitor has edited it. */
export class MazeVersions {
  /** With the ends that the options give. */
  original: MazeData | undefined;
  /** It outlasts `editable`, so that it can be played. */
  edited: MazeData | undefined;

  /** Takes up new walls or ends, and gives the maze to show. New walls discard the edits. */
  update(walls: MazeData, ends: ViewInputs["options"], given: Unchecked, last: ViewInputs | undefined): MazeData {
    if (last?.walls !== walls) [this.original, this.edited] = [withEnds(walls, ends), undefined];
    else if (optionsDiffer(endOptions, given, last.given)) {
      // An end that the visitor has moved stays there until its own option changes.
      const changed = (end: "start" | "goal"): boolean => optionsDiffer({ [end]: endOptions[end] }, given, last.given);
      const moved = { start: changed("start") ? ends.start : undefined, goal: changed("goal") ? ends.goal : undefined };
      this.edited &&= withEnds(this.edited, moved);
      this.original = withEnds(walls, ends);
    }
    return this.edited ?? (this.original as MazeData);
  }

  discardEdits(): void {
    if (!this.edited) return;
    this.edited = undefined;
    // A copy, so that `maze-ready` is sent even if the page goes back to the maze that it gave before.
    this.original &&= { ...this.original };
  }
}
