import { BuildEvent } from "../../../shared/maze/building/generators/builder.ts";
import { Grid } from "../../../shared/maze/model/grid.ts";
import { woven } from "../../../shared/maze/model/topology/woven.ts";
import type { Recording } from "../../../shared/recording.ts";

/** A maze after some steps of its recorded build. `seek` changes its arrays in place. */
export class BuildState {
  /** It has every cell that the build began with, and the crossings of the present step. */
  readonly grid: Grid;
  readonly open: Uint8Array;
  readonly present: Uint8Array;
  /** For each cell, the sides of the passage under it. */
  readonly under: Uint8Array;
  readonly beginsOpen: boolean;
  readonly #recording: Recording;
  #step = 0;

  constructor(finished: Grid, recording: Recording) {
    this.#recording = recording;
    this.beginsOpen = recording.at(0)[0] === BuildEvent.walled;
    this.open = new Uint8Array(finished.size);
    this.under = new Uint8Array(finished.size);
    this.present = finished.present.slice();
    let isWoven = false;
    for (let index = 0; index < recording.length; index++) {
      const [kind, cell] = recording.at(index);
      if (kind === BuildEvent.removed) this.present[cell] = 1;
      if (kind === BuildEvent.crossed) isWoven = true;
    }
    const flat = finished.topology.weave?.flat ?? finished.topology;
    this.grid = new Grid(isWoven ? woven(flat, this.under) : flat, finished).withCells(this.present);
    this.#rewind();
  }

  seek(step: number): void {
    if (step < this.#step) this.#rewind();
    while (this.#step < step) this.#apply(this.#recording.at(this.#step++));
  }

  #rewind(): void {
    this.#step = 0;
    this.present.set(this.grid.present);
    this.under.fill(0);
    if (this.beginsOpen) this.open.set(this.grid.exits);
    else this.open.fill(0);
  }

  #apply([kind, cell, detail]: number[]): void {
    const { grid, open, under } = this;
    if (kind === BuildEvent.carved) grid.setPassage(open, cell, detail, true);
    if (kind === BuildEvent.walled) grid.setPassage(open, cell, detail, false);
    if (kind === BuildEvent.crossed) under[cell] = grid.exits[cell] & ~open[cell];
    if (kind === BuildEvent.uncrossed) [under[cell], open[cell]] = [0, detail];
    if (kind === BuildEvent.removed) this.present[cell] = 0;
  }
}
