import { NodeQueue } from "../../../search/queues.ts";
import { firstSide } from "../../model/sides.ts";
import type { MoveTable } from "./move-table.ts";

/**
 * The cost from the nearest source to every cell, or Infinity, by Dial's algorithm. No move costs less than 1, so cells
 * whose costs have the same integer part cannot improve each other, and share an unsorted bucket. With a
 * `DistanceField` in its place, which sorts every cell and records paths, preparing a pathfinder takes nearly twice
 * as long.
 */
export function flood(table: MoveTable, sources: number[]): Float64Array {
  const costs = new Float64Array(table.grid.size).fill(Infinity);
  const buckets = new Map<number, number[]>();
  const wholeParts = new NodeQueue();
  const reach = (cell: number, cost: number): void => {
    const whole = Math.floor(cost);
    const isWaiting = costs[cell] < whole + 1;
    costs[cell] = cost;
    if (isWaiting || buckets.get(whole)?.push(cell)) return;
    buckets.set(whole, [cell]);
    wholeParts.push(0, whole, 0);
  };
  for (const source of sources) reach(source, 0);
  for (; wholeParts.length > 0; wholeParts.pop()) {
    const whole = wholeParts.lowest;
    for (const cell of buckets.get(whole) as number[]) {
      if (costs[cell] < whole) continue;
      for (let rest = table.moves[cell]; rest; rest &= rest - 1) {
        const next = table.target(cell, firstSide(rest));
        const cost = costs[cell] + table.cost(firstSide(rest), next);
        if (cost < costs[next]) reach(next, cost);
      }
    }
    buckets.delete(whole);
  }
  return costs;
}
