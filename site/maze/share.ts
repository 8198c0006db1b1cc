import { html, type TemplateResult } from "lit";
import { dataOf, type Maze } from "../../shared/maze/model/maze.ts";
import { endOptions, mazeOptions } from "../../shared/maze/options.ts";
import { parseOptions } from "../../shared/maze/reading/options.ts";
import { mazeSearchOptions } from "../../shared/maze/solving/options.ts";
import type { Query } from "../common/query.ts";
import type { Subject } from "../common/routes.ts";
import { frameCard, linkCard, tagCard } from "../common/share-cards.ts";
import { without } from "../common/values.ts";
import { MOST_GEOMETRY_CELLS } from "./ceilings.ts";
import { bookOnlyOptions } from "./print-job.ts";
import type { Viewer } from "./viewer.ts";

/** These formats are laid out in square tiles, with no crossings and no wrap. */
const TILED_FORMATS = ["txt", "csv", "tmj"];

/** The ways to show others the maze on show. A file is not on the server, so only the tag can show it. */
export function renderSharing(query: Query, { settings }: Viewer): TemplateResult {
  const { file } = query;
  if (file) {
    const source = { src: encodeURIComponent(file.name), ...query.of(parseOptions, endOptions) };
    return tagCard("maze-widget", { ...source, ...settings }, "Put the file beside your page, and paste this in.");
  }
  const values = { ...query.of(mazeOptions), ...settings };
  const about =
    values.solution === "true"
      ? "It opens with the solution on show, as here."
      : "Send it to anyone. It opens this maze as a game.";
  return html`${linkCard("/play", values, about)}${frameCard("/embed", values, "Maze")}${tagCard("maze-widget", values)}`;
}

/** The maze on show as the API would be asked for it, less what the API would refuse. */
export function subjectOf(query: Query, viewer: Viewer, maze: Maze): Subject {
  const { answer, showsWay } = viewer;
  const { grid } = dataOf(maze);
  return {
    values: { ...without(query.values, Object.keys(bookOnlyOptions)), ...(showsWay && { solution: "true" }) },
    file: query.file,
    // A drawing refuses a search that it does not show, and a solution that was not found.
    undrawn: showsWay ? [] : ["solution", ...Object.keys(mazeSearchOptions)],
    unfit: [
      ...(grid.topology.isRectangular ? [] : TILED_FORMATS),
      ...(answer instanceof Error ? ["/v1/maze/solution", "/v1/maze/distances"] : []),
      ...(grid.cellCount > MOST_GEOMETRY_CELLS ? ["/v1/maze/geometry"] : []),
    ],
  };
}
