import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { dataOf } from "../../shared/maze/model/data-of.ts";
import type { Maze } from "../../shared/maze/model/maze.ts";
import { endOptions } from "../../shared/maze/options.ts";
import { moveOptions } from "../../shared/maze/solving/options.ts";
import { type MazeAnswer, solveMaze } from "../../shared/maze/solving/solve.ts";
import { readOptions } from "../../shared/options/read.ts";
import { counted, list } from "../../shared/words.ts";
import { attempt } from "../common/attempt.ts";
import { warning } from "../common/page.ts";
import type { Query } from "../common/query.ts";

const MOST_NAMED = 5;

/** If the maze has no way only because of `blocked`, names those cells, with a button that opens them. */
export function renderBlockedNotice(query: Query, maze: Maze, answer: MazeAnswer): unknown {
  if (answer.status !== "unsolvable" || !query.values.blocked) return nothing;
  return guard([maze, answer], () => {
    const { blocked = [] } = readOptions(moveOptions, query.of(moveOptions));
    const { grid } = dataOf(maze);
    const { blocked: _, ...options } = query.of(moveOptions, endOptions);
    const open = attempt(() => solveMaze(maze, options));
    if (open instanceof Error || !open.path) return nothing;
    const way = new Set(open.path.map((place) => grid.locatePlace(place, "start")));
    const onWay = attempt(() => blocked.filter((place) => way.has(grid.locatePlace(place, "blocked"))));
    if (onWay instanceof Error) return nothing;
    // A blocked cell beside the way can also stop a diagonal move.
    const cells = (onWay.length > 0 ? onWay : blocked).map(String);
    const more = cells.length > MOST_NAMED ? [counted(cells.length - MOST_NAMED, "other")] : [];
    const named = list([...cells.slice(0, MOST_NAMED), ...more], "and");
    return warning(
      `There is no way, because ${cells.length === 1 ? `cell ${named} is` : `cells ${named} are`} blocked.`,
      html`<button @click=${() => query.change({ blocked: undefined })}>Unblock</button>`,
    );
  });
}
