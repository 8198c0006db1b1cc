import { enlarged } from "../../arrays.ts";
import { exceeds } from "../../search/limits.ts";
import { NodeQueue } from "../../search/queues.ts";
import { firstSide } from "../model/sides.ts";
import type { Movement } from "./movement.ts";

const NONE = -1;

/**
 * A `Map` is used until the search has reached both this share of the grid and this many cells. Then an array is
 * cheaper.
 */
const SPARSE_SHARE = 1 / 32;
const FEW_CELLS = 4096;

/**
 * Dijkstra's algorithm from several sources, up to a maximum cost. Time and memory grow with the cells reached, not
 * with the grid.
 */
export class DistanceField {
  private readonly size: number;
  /** Maps a reached cell to its index in the arrays below, plus one. `dense` replaces `sparse` as the search grows. */
  private readonly sparse = new Map<number, number>();
  private dense: Int32Array | undefined;
  private count = 0;
  private cells = new Int32Array(64);
  private costs = new Float64Array(64);
  private parents = new Int32Array(64);
  /** The entries, nearest first. */
  private order = new Int32Array(64);

  constructor(movement: Movement, sources: readonly number[], maxG = Infinity) {
    this.size = movement.grid.size;
    const queue = new NodeQueue();
    const reach = (cell: number, cost: number, parent: number): void => {
      const known = this.entryOf(cell);
      if (exceeds(cost, maxG) || (known !== NONE && cost >= this.costs[known])) return;
      const entry = known === NONE ? this.add(cell) : known;
      this.costs[entry] = cost;
      this.parents[entry] = parent;
      queue.push(entry, cost, entry);
    };
    for (const source of sources) reach(source, 0, NONE);
    for (let settled = 0; queue.length > 0; ) {
      const cost = queue.lowest;
      const entry = queue.pop();
      if (cost > this.costs[entry]) continue;
      this.order[settled++] = entry;
      const cell = this.cells[entry];
      for (let rest = movement.movesFrom(cell); rest; rest &= rest - 1) {
        const next = movement.target(cell, firstSide(rest));
        reach(next, cost + movement.cost(firstSide(rest), next), entry);
      }
    }
  }

  /** Null for a cell that was not reached. */
  costTo(cell: number): number | null {
    const entry = this.entryOf(cell);
    return entry === NONE ? null : this.costs[entry];
  }

  /** From a source to the cell. */
  pathTo(cell: number): number[] | null {
    const path: number[] = [];
    for (let entry = this.entryOf(cell); entry !== NONE; entry = this.parents[entry]) path.push(this.cells[entry]);
    return path.length > 0 ? path.reverse() : null;
  }

  *nearestFirst(): Generator<[cell: number, cost: number]> {
    for (const entry of this.order.subarray(0, this.count)) yield [this.cells[entry], this.costs[entry]];
  }

  private entryOf(cell: number): number {
    return ((this.dense ? this.dense[cell] : this.sparse.get(cell)) ?? 0) - 1;
  }

  private add(cell: number): number {
    const entry = this.count++;
    if (entry === this.cells.length) this.grow();
    this.cells[entry] = cell;
    if (this.dense) this.dense[cell] = entry + 1;
    else this.sparse.set(cell, entry + 1);
    return entry;
  }

  private grow(): void {
    const length = Math.min(2 * this.cells.length, this.size);
    this.cells = enlarged(this.cells, length);
    this.costs = enlarged(this.costs, length);
    this.parents = enlarged(this.parents, length);
    this.order = enlarged(this.order, length);
    if (this.dense || this.count <= Math.max(FEW_CELLS, SPARSE_SHARE * this.size)) return;
    this.dense = new Int32Array(this.size);
    for (const [cell, entry] of this.sparse) this.dense[cell] = entry;
    this.sparse.clear();
  }
}
