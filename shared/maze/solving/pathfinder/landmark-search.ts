import { NodeQueue } from "../../../search/queues.ts";
import { firstSide } from "../../model/sides.ts";
import { Landmarks } from "./landmarks.ts";
import type { MoveTable } from "./move-table.ts";
import { type Router, SegmentPath } from "./segment-path.ts";

/** The value in `arrivals` for the start cell. */
export const NO_MOVE = 8;

/** A* with the landmark heuristic (ALT). It supports no limits, and reuses its arrays between queries. */
export class LandmarkSearch implements Router {
  protected readonly table: MoveTable;
  private readonly landmarks: Landmarks;
  private readonly queue = new NodeQueue();
  /**
   * A cell is open if its entry is `stamp`, and closed if it is `stamp + 1`. A lower entry is from an earlier query.
   */
  private readonly stamps: Uint32Array;
  private stamp = 0;
  private readonly g: Float64Array;
  private readonly parents: Int32Array;
  /** The move that, once or repeated, leads to each cell from its parent. */
  private readonly arrivals: Uint8Array;

  constructor(table: MoveTable) {
    const { size } = table.grid;
    this.table = table;
    this.landmarks = new Landmarks(table);
    this.stamps = new Uint32Array(size);
    this.g = new Float64Array(size);
    this.parents = new Int32Array(size);
    this.arrivals = new Uint8Array(size);
  }

  find(start: number, goal: number): SegmentPath {
    const { queue, stamps, g, parents, arrivals } = this;
    this.begin(goal);
    const closed = this.stamp + 1;
    g[start] = 0;
    arrivals[start] = NO_MOVE;
    for (let cell = start; cell !== goal; cell = queue.pop()) {
      if (stamps[cell] === closed) continue;
      stamps[cell] = closed;
      this.expand(cell, arrivals[cell]);
    }
    const path = new SegmentPath(goal, g[goal]);
    for (let cell = goal; cell !== start; cell = parents[cell]) path.prepend(parents[cell], arrivals[cell]);
    return path;
  }

  protected begin(goal: number): void {
    this.landmarks.setGoal(goal);
    this.queue.length = 0;
    this.stamp = (this.stamp + 2) % 2 ** 32 || 2;
    if (this.stamp === 2) this.stamps.fill(0);
  }

  protected expand(cell: number, _arrival: number): void {
    const { table } = this;
    for (let rest = table.moves[cell]; rest; rest &= rest - 1) {
      const move = firstSide(rest);
      const next = table.target(cell, move);
      this.reach(next, cell, move, table.cost(move, next));
    }
  }

  protected reach(cell: number, parent: number, move: number, cost: number): void {
    const { stamps, stamp } = this;
    const g = this.g[parent] + cost;
    if (stamps[cell] > stamp || (stamps[cell] === stamp && g >= this.g[cell])) return;
    stamps[cell] = stamp;
    this.g[cell] = g;
    this.parents[cell] = parent;
    this.arrivals[cell] = move;
    this.queue.push(cell, g + this.landmarks.estimate(cell), 0);
  }
}
