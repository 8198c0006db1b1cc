import type { Maze } from "../../shared/maze/model/maze.ts";
import { endOptions, mazeOptions } from "../../shared/maze/options.ts";
import { parseOptions } from "../../shared/maze/reading/options.ts";
import { mazeSearchOptions } from "../../shared/maze/solving/options.ts";
import type { PageLink } from "../common/page.ts";
import type { Query } from "../common/query.ts";
import { without } from "../common/values.ts";
import { STUDY_CEILING } from "./ceilings.ts";

/** A link to this maze and its search on the study page, unless the maze is too large for that page. */
export function studyLink(query: Query, { rows, cols }: Maze): PageLink | undefined {
  if (rows * cols > STUDY_CEILING.cells || Math.max(rows, cols) > STUDY_CEILING.side) return undefined;
  const source = query.file ? query.of(parseOptions, endOptions) : query.of(mazeOptions);
  const values = { ...source, ...without(query.of(mazeSearchOptions), ["partial"]) };
  return { href: query.linkTo("/study", values), go: () => query.goTo("/study", values) };
}
