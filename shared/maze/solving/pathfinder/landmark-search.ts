import { NodeQueue } from "../../../search/node-queue.ts";
import { firstSide } from "../../model/sides.ts";
import { Landmarks } from "./landmarks.ts";
import type { MoveTable } from "./move-table.ts";
import { Route, type Router } from "./segment-path.ts";

/** The arrival at the start, which no move led to. */
export const NO_MOVE = 8;

/** A* with landmarks for h. It has no limits to honour, and its arrays serve one query after another. */
export class LandmarkSearch implements Router {
  protected readonly table: MoveTable;
  private readonly landmarks: Landmarks;
  private readonly queue = new NodeQueue();
  /** A cell is open if its mark is `stamp`, and closed if it is one more. What a lower mark stands beside is stale. */
  private readonly marks: Uint32Array;
  private stamp = 0;
  private readonly g: Float64Array;
  private readonly parents: Int32Array;
  /** The move that, once or repeated, leads to each cell from its parent. */
  private readonly arrivals: Uint8Array;

  constructor(table: MoveTable) {
    const { size } = table.grid;
    this.table = table;
    this.landmarks = new Landmarks(table);
    this.marks = new Uint32Array(size);
    this.g = new Float64Array(size);
    this.parents = new Int32Array(size);
    this.arrivals = new Uint8Array(size);
  }

  route(start: number, goal: number): Route {
    const { queue, marks, g, parents, arrivals } = this;
    this.begin(goal);
    const closed = this.stamp + 1;
    g[start] = 0;
    arrivals[start] = NO_MOVE;
    for (let cell = start; cell !== goal; cell = queue.pop()) {
      if (marks[cell] === closed) continue;
      marks[cell] = closed;
      this.expand(cell, arrivals[cell]);
    }
    const route = new Route(goal, g[goal]);
    for (let cell = goal; cell !== start; cell = parents[cell]) route.prepend(parents[cell], arrivals[cell]);
    return route;
  }

  protected begin(goal: number): void {
    this.landmarks.aimAt(goal);
    this.queue.length = 0;
    this.stamp = (this.stamp + 2) % 2 ** 32 || 2;
    if (this.stamp === 2) this.marks.fill(0);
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
    const { marks, stamp } = this;
    const g = this.g[parent] + cost;
    if (marks[cell] > stamp || (marks[cell] === stamp && g >= this.g[cell])) return;
    marks[cell] = stamp;
    this.g[cell] = g;
    this.parents[cell] = parent;
    this.arrivals[cell] = move;
    this.queue.push(cell, g + this.landmarks.estimate(cell), 0);
  }
}
