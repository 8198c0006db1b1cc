import { html, type TemplateResult } from "lit";
import { wallOptions } from "../shared/elements/maze.ts";
import { outlines } from "../shared/maze/masks/outlines.ts";
import type { Maze } from "../shared/maze/maze.ts";
import { DEFAULT_SIZE, endOptions, mazeOptions } from "../shared/maze/options.ts";
import { parseOptions } from "../shared/maze/readers/options.ts";
import { mazeSearchOptions } from "../shared/maze/search-options.ts";
import { hasPath } from "../shared/search/answer.ts";
import { freshSeed } from "../shared/seed.ts";
import { embedCard } from "./common/attributes.ts";
import { Downloader } from "./common/download.ts";
import { Form } from "./common/form.ts";
import { showPage } from "./common/page.ts";
import { Query } from "./common/query.ts";
import { Routes } from "./common/routes.ts";
import { renderAlgorithms } from "./maze/algorithms.ts";
import { renderBook } from "./maze/book.ts";
import { Exhibit } from "./maze/exhibit.ts";
import { mazeGroups } from "./maze/groups.ts";
import { Opener } from "./maze/opener.ts";
import { bookOnlyOptions, mazeRules, unfitAlgorithms } from "./maze/rules.ts";

/** These formats are laid out in square tiles. */
const TILED_FORMATS = ["txt", "csv", "tmj"];

const query: Query = new Query(
  mazeRules(() => opener.file !== undefined),
  follow,
);
const opener = new Opener(query, update);
const routes = new Routes("maze", "/v1/maze.svg", update);
const books = new Downloader(update);
const exhibit = new Exhibit(update);

function follow(): void {
  void exhibit.follow(query, opener.file);
  update();
}

function update(): void {
  const { file } = opener;
  const { values } = query;
  const { maze } = exhibit;
  const unfit = unfitAlgorithms(values);
  const hasSize = ["rows", "cols", "mask", "maskText"].some((name) => name in values);
  const form = new Form(query, {
    algo: { unfit },
    size: { placeholder: hasSize ? "" : `${DEFAULT_SIZE}` },
    mask: { suggestions: Object.keys(outlines), isWide: true },
    walls: { isWide: true },
    terrain: { suggestions: ["numbers"], isWide: true },
    heuristic: { placeholder: "default" },
    blocked: { placeholder: "1,1;9,9" },
    alt: { isWide: true },
  });
  const chooseAlgorithm = (algo: string): void => {
    opener.close({ algo });
    scrollTo({ top: 0 });
  };
  showPage(
    "/",
    html`
      <div class="workbench">
        <section class="preview">
          <div class="headline">
            <h1>${file?.name ?? "Make a maze"}</h1>
            ${opener.renderButton("Solve a file", "maze")}
            <button class="primary" @click=${() => opener.close({ seed: freshSeed(), daily: undefined })}>New maze</button>
          </div>
          ${opener.renderFailure()}${form.faults()}
          ${exhibit.render()}
        </section>
        ${form.panel(mazeGroups(opener), Object.keys({ ...bookOnlyOptions, ...(file ? wallOptions : parseOptions) }))}
      </div>
      ${renderAlgorithms(values.algo, unfit, chooseAlgorithm)}
      ${maze && renderTakeaways(maze, form)}`,
  );
}

function renderTakeaways(maze: Maze, form: Form): TemplateResult {
  const { answer, settings } = exhibit;
  const { file } = opener;
  const { values } = query;
  const source = file
    ? { src: encodeURIComponent(file.name), ...query.of(parseOptions, endOptions) }
    : query.of(mazeOptions);
  const advice = file
    ? "Put the file beside your page, and paste this in."
    : "Paste this into any page to show this maze.";
  // A drawing refuses a search that it does not show, and a solution that was not found.
  const drawsPath = values.solution === "true" && !(answer instanceof Error) && answer && hasPath(answer);
  const undrawn = drawsPath ? [] : ["solution", ...Object.keys(mazeSearchOptions)];
  return html`<section>
    <h2>Take it with you</h2>
    <div class="cards">
      ${embedCard("maze-widget", { ...source, ...settings }, advice)}
      ${routes.render({ values, file, undrawn, unfit: maze.shape === "square" ? [] : TILED_FORMATS })}
      ${file ? "" : renderBook(query, form, books)}
    </div>
  </section>`;
}

query.start();
