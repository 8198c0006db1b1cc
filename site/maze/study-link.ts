import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Maze } from "../../shared/maze/model/maze.ts";
import { mazeOptions } from "../../shared/maze/options.ts";
import { mazeSearchOptions } from "../../shared/maze/solving/options.ts";
import { linkTo } from "../common/api.ts";
import type { Query } from "../common/query.ts";
import { without } from "../common/values.ts";
import { LONGEST_PACKED, packMaze } from "../study/maze/link.ts";
import { STUDY_CEILING } from "./ceilings.ts";

/** A link that opens this maze and its search on the study page. */
export function renderStudyLink(query: Query, maze: Maze): unknown {
  return guard([maze, JSON.stringify(query.values)], () => {
    const { rows, cols } = maze;
    if (rows * cols > STUDY_CEILING.cells || Math.max(rows, cols) > STUDY_CEILING.side) {
      return html`<p class="muted">With a smaller maze, you can <a href="/study">step through the search</a>.</p>`;
    }
    const source = query.file ? { drawn: packMaze(maze) } : query.of(mazeOptions);
    if (source.drawn?.length > LONGEST_PACKED) {
      return html`<p class="muted">To step through the search, open your file on <a href="/study">the study page</a>.</p>`;
    }
    const link = linkTo("/study", { ...source, ...without(query.of(mazeSearchOptions), ["partial"]) });
    return html`<a class="button primary" href=${link}>Step through it, and compare searches</a>`;
  });
}
