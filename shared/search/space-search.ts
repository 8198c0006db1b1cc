import { AStar, type Space } from "./astar.ts";
import { BestFirst, type Graph } from "./best-first.ts";
import type { Observer } from "./observer.ts";
import type { OrderOptions } from "./options.ts";
import type { Path, Search } from "./search.ts";
import type { StateTable } from "./state-table.ts";

/**
 * Breadth-first and depth-first search need `BestFirst`, because `AStar` keeps neither parents nor the order of moves.
 */
export function needsNodes(search: string): boolean {
  return search === "bfs" || search === "dfs";
}

/** Creates the right search of a `Space` for the order in `options`. */
export function searchSpace(
  space: Space,
  options: OrderOptions,
  table?: StateTable,
  observer?: Observer<number>,
): Search<Path<number>> {
  return needsNodes(options.search) || space.mayOverestimate
    ? new BestFirst(asGraph(space), options, table, observer)
    : new AStar(space, options, table, observer);
}

function asGraph(space: Space): Graph<number> {
  const next = new Int32Array(8);
  return {
    start: space.start,
    hasSolution: space.hasSolution,
    numberOf: (state) => state,
    isGoal: (state) => space.isGoal(state),
    estimate: (state) => space.estimate(state),
    expand(state, frontier) {
      const count = space.successors(state, next);
      for (let i = 0; i < count; i++) frontier.reach(next[i], 1);
      return true;
    },
  };
}
