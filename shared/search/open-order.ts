// Rebuilds the open list of a maze's or a puzzle's search from its trace.

import { exceeds, ROUNDING } from "./limits.ts";
import { isInexact, type Order } from "./options.ts";
import type { TraceEvent } from "./trace.ts";

/** An `open` event, and its time on the open list. */
export interface OpenEntry<State> extends TraceEvent<State> {
  depth: number;
  /** What the order compares first, and what it compares next. Lower goes first. */
  rank: [priority: number, tie: number];
  /** The index of its `open` event. */
  opened: number;
  /** The index of the event that expanded it or cut it off. Infinity if the trace has none. */
  taken: number;
  /** The index of the event that took it or replaced it. Infinity if the trace has none. */
  left: number;
}

interface Ordering {
  /** The answer's `search`, or for a beam the search before it. */
  search: string;
  weight?: number | undefined;
  maxDepth?: number | undefined;
}

/** Every entry that the open list ever had. Call it once for a trace, and then `openAfter` for each step. */
export function openEntries<State>(trace: readonly TraceEvent<State>[], options: Ordering): OpenEntry<State>[] {
  const entries: OpenEntry<State>[] = [];
  const byState = new Map<string, OpenEntry<State>[]>();
  let { search, weight = 1 } = options;
  let depth = 0;
  for (const [index, event] of trace.entries()) {
    const { g, h } = event;
    if (event.event === "open" && event.parent === null && index > 0) {
      // The second pass, which is plain A*.
      for (const entry of entries) entry.left = Math.min(entry.left, index);
      [search, weight, depth] = ["astar", 1, 0];
    }
    const key = String(event.state);
    const rivals = byState.get(key)?.filter(({ left }) => left === Infinity) ?? [];
    if (event.event !== "open") {
      const entry = rivals.find((each) => each.g === g && String(each.parent) === String(event.parent));
      if (entry) entry.taken = entry.left = index;
      if (entry && event.event === "close") depth = entry.depth + 1;
      continue;
    }
    const depthCounts = search === "bfs" || options.maxDepth !== undefined;
    for (const rival of rivals) {
      const isBetterInSomeWay = exceeds(g, rival.g, ROUNDING) || (depthCounts && rival.depth < depth);
      if (isInexact(search as Order, weight) || !isBetterInSomeWay) rival.left = index;
    }
    const ranks: Record<string, [number, number]> = {
      uniform: [g, h],
      greedy: [h, g],
      bfs: [depth, index],
      dfs: [-depth, index],
    };
    const rank = ranks[search] ?? [g + weight * h, h];
    entries.push({ ...event, depth, rank, opened: index, taken: Infinity, left: Infinity });
    byState.set(key, [...rivals, entries[entries.length - 1]]);
  }
  return entries;
}

/**
 * The open list after the first `count` events, with the next to be taken first. Entries of equal rank leave a heap in
 * an order that only the heap knows, so they are listed as the rest of the trace takes them.
 */
export function openAfter<State>(entries: readonly OpenEntry<State>[], count: number): OpenEntry<State>[] {
  return entries.filter(({ opened, left }) => opened < count && left >= count).sort(compare);
}

function compare(a: OpenEntry<unknown>, b: OpenEntry<unknown>): number {
  const ahead = a.rank[0] - b.rank[0];
  const isRounding = ahead !== 0 && Math.abs(ahead) < ROUNDING * a.rank[0];
  // Infinity - Infinity is NaN, which falls through as 0 does.
  return (
    (isRounding && a.taken - b.taken) || ahead || a.rank[1] - b.rank[1] || a.taken - b.taken || a.opened - b.opened
  );
}
