import { nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { InputError } from "../../shared/errors.ts";
import { heldData, type Maze } from "../../shared/maze/model/maze.ts";
import { endOptions } from "../../shared/maze/options.ts";
import { mazeSearchOptions } from "../../shared/maze/solving/options.ts";
import { solveMaze } from "../../shared/maze/solving/solve.ts";
import { LIMIT_NAMES } from "../../shared/search/limits.ts";
import { renderNeededLimits, type UnlimitedSearch } from "../common/answers.ts";
import { attempt } from "../common/attempt.ts";
import type { Query } from "../common/query.ts";
import { type Values, without } from "../common/values.ts";

/** If the query's limits leave no way through the maze, says what they must allow. */
export function renderMazeNeeds(query: Query, maze: Maze): unknown {
  const values = query.of(mazeSearchOptions, endOptions);
  return guard([maze, JSON.stringify(values)], () => {
    const unlimited = attempt(() => searchWithoutLimits(maze, values));
    return !unlimited || unlimited instanceof InputError ? nothing : renderNeededLimits(unlimited, query);
  });
}

/** If the limits rule out every path, finds the best path without them. Otherwise returns undefined. */
function searchWithoutLimits(maze: Maze, values: Values): UnlimitedSearch | undefined {
  if (!LIMIT_NAMES.some((name) => name in values)) return undefined;
  if (solveMaze(maze, values).status !== "out-of-limits") return undefined;
  const estimates = new Map<string, number>();
  const answer = solveMaze(maze, {
    ...without(values, [...LIMIT_NAMES, "maxExpanded", "search", "weight"]),
    onExpand: ({ state, h }) => estimates.set(`${state}`, h),
  });
  return {
    answer,
    hasCosts: Boolean(heldData(maze)?.costs),
    highestH: (answer.path ?? []).reduce((most, cell) => Math.max(most, estimates.get(`${cell}`) ?? 0), 0),
  };
}
