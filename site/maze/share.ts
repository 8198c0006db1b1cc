import { html, type TemplateResult } from "lit";
import { dataOf } from "../../shared/maze/model/data-of.ts";
import type { Maze } from "../../shared/maze/model/maze.ts";
import { endOptions, mazeOptions } from "../../shared/maze/options.ts";
import { parseOptions } from "../../shared/maze/reading/options.ts";
import { mazeSearchOptions } from "../../shared/maze/solving/options.ts";
import { type ApiInput, SOLID_FORMATS } from "../common/api-cards.ts";
import type { Query } from "../common/query.ts";
import { frameCard, linkCard, tagCard } from "../common/share-cards.ts";
import { without } from "../common/values.ts";
import { MAX_GEOMETRY_CELLS } from "./ceilings.ts";
import { bookOnlyOptions } from "./print-job.ts";
import { LIMITS } from "./rules.ts";
import type { Viewer } from "./viewer.ts";

/** These formats are laid out in square tiles, with no crossings and no wrap. */
const TILED_FORMATS = ["txt", "csv", "tmj"];

/** The link, iframe and tag cards. A maze from a file gets only the tag, since the server does not have the file. */
export function renderSharing(query: Query, viewer: Viewer): TemplateResult {
  const { file } = query;
  // With the limits, Solve might find no way for the one who plays.
  const settings = without(viewer.settings, LIMITS);
  if (file?.picture) {
    // The element cannot decode every picture that the browser can.
    const about = "Download the maze as JSON, put that file beside your page, and paste this in.";
    return tagCard("maze-widget", { src: "maze.json", ...query.of(endOptions), ...settings }, about);
  }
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

/** The maze on screen as input for the API, without the options and endpoints that the API would reject. */
export function apiInputFor(query: Query, viewer: Viewer, maze: Maze): ApiInput {
  const { answer, showsWay } = viewer;
  const { grid } = dataOf(maze);
  const solids = grid.topology.weave ? SOLID_FORMATS : [];
  return {
    subject: { maze, ends: query.file ? query.of(endOptions) : {} },
    greyedOut: Object.fromEntries(solids.map((format) => [format, "not with crossings"])),
    values: { ...without(query.values, Object.keys(bookOnlyOptions)), ...(showsWay && { solution: "true" }) },
    file: query.file?.picture ? { ...query.file, name: "maze.json" } : query.file,
    // The API rejects search options on a drawing with no solution, and `solution` if no path was found.
    omitFromFiles: showsWay ? [] : ["solution", ...Object.keys(mazeSearchOptions)],
    unsupported: [
      ...(grid.topology.isRectangular ? [] : TILED_FORMATS),
      ...(answer instanceof Error ? ["/v1/maze/solution", "/v1/maze/distances"] : []),
      ...(grid.cellCount > MAX_GEOMETRY_CELLS ? ["/v1/maze/geometry"] : []),
    ],
  };
}
