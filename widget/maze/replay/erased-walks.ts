import { BuildEvent } from "../../../shared/maze/building/generators/builder.ts";
import { type Grid, NO_CELL } from "../../../shared/maze/model/grid.ts";
import type { Recording } from "../../../shared/recording.ts";

/** A walk as a linked list from its last cell, so that the walks of successive steps share their earlier cells. */
interface Tip {
  cell: number;
  before?: Tip;
}

/** The loop-erased walks of Wilson's algorithm. Each stays on show while it is carved. Other algorithms have none. */
export class LoopErasedWalks {
  /** The cell that the tree begins with, which is where the first walk ends. */
  readonly root: number = NO_CELL;
  readonly #tips: (Tip | undefined)[] = [undefined];

  constructor(grid: Grid, recording: Recording) {
    if (recording.at(0)[0] !== BuildEvent.walked) return;
    const onWalk = new Map<number, Tip>();
    let tip: Tip = { cell: NO_CELL };
    let uncarved = 0;
    for (let index = 0; index < recording.length; index++) {
      const [kind, cell, side] = recording.at(index);
      if (kind === BuildEvent.walked) {
        if (onWalk.size === 0) {
          tip = { cell };
          onWalk.set(cell, tip);
        }
        const next = grid.neighbour(cell, side);
        if (onWalk.has(next)) for (; tip.cell !== next; tip = tip.before as Tip) onWalk.delete(tip.cell);
        else {
          tip = { cell: next, before: tip };
          onWalk.set(next, tip);
        }
        uncarved = onWalk.size - 1;
      } else {
        onWalk.clear();
        uncarved--;
        if (this.root === NO_CELL) this.root = tip.cell;
      }
      // Rooms, braid and sparse come after the last walk.
      this.#tips.push(uncarved < 0 ? undefined : tip);
    }
  }

  /** The cells of the walk after a step, from its start. */
  at(step: number): number[] {
    const cells = [];
    for (let tip = this.#tips[step]; tip; tip = tip.before) cells.push(tip.cell);
    return cells.reverse();
  }
}
