import { html, type TemplateResult } from "lit";
import { dataOf, type Maze } from "../../shared/maze/maze.ts";
import { endOptions, mazeOptions } from "../../shared/maze/options.ts";
import { parseOptions } from "../../shared/maze/readers/options.ts";
import { mazeSearchOptions } from "../../shared/maze/search-options.ts";
import { linkTo, type Values } from "../common/api.ts";
import { asAttribute, embedCard } from "../common/attributes.ts";
import { copyable } from "../common/copyable.ts";
import { card } from "../common/page.ts";
import { type Query, without } from "../common/query.ts";
import type { Subject } from "../common/routes.ts";
import type { Exhibit } from "./exhibit.ts";
import { bookOnlyOptions } from "./print-job.ts";

/** These formats are laid out in square tiles, with no crossings and no wrap. */
const TILED_FORMATS = ["txt", "csv", "tmj"];

/** The most that the API gives the geometry of. */
const MOST_GEOMETRY_CELLS = 40_000;

/** The ways to show others the maze on show. A file is not on the server, so only the tag can show it. */
export function renderSharing(query: Query, { settings }: Exhibit): TemplateResult {
  const { file } = query;
  if (file) {
    const source = { src: encodeURIComponent(file.name), ...query.of(parseOptions, endOptions) };
    return embedCard("maze-widget", { ...source, ...settings }, "Put the file beside your page, and paste this in.");
  }
  const values = { ...query.of(mazeOptions), ...settings };
  return html`${linkCard(values)}${frameCard(values)}
    ${embedCard("maze-widget", values, "For a page whose HTML you write. It takes on your styles.")}`;
}

function linkCard(values: Values): TemplateResult {
  const link = linkTo("/play", values);
  return card(
    "Link to play",
    values.solution === "true"
      ? "It opens with the solution on show, as here."
      : "Send it to anyone. It opens this maze as a game.",
    html`${copyable("the link to play", link, "play-link")}<div class="row"><a class="button" href=${link}>Try the link</a></div>`,
  );
}

function frameCard(values: Values): TemplateResult {
  const source = asAttribute(linkTo("/embed", values));
  const frame = `<iframe src="${source}" title="Maze" width="480" height="600" style="border:0;max-width:100%"></iframe>`;
  return card(
    "Frame for a site builder",
    "For a blog or a course page that allows no scripts.",
    copyable("the iframe", frame, "iframe"),
  );
}

/** The maze on show as the API would be asked for it, less what the API would refuse. */
export function subjectOf(query: Query, exhibit: Exhibit, maze: Maze): Subject {
  const { answer, showsWay } = exhibit;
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
