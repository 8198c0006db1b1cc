import { html, type TemplateResult } from "lit";
import { GOAL_NAMES } from "../shared/puzzle/goals.ts";
import { DEFAULT_SIZE } from "../shared/puzzle/options.ts";
import type { Puzzle } from "../shared/puzzle/puzzle.ts";
import { puzzleSearchOptions, statesOption } from "../shared/puzzle/strategy.ts";
import { puzzlePictureOptions } from "../shared/puzzle/writers.ts";
import { freshSeed } from "../shared/seed.ts";
import { embedCard, setOptions } from "./common/attributes.ts";
import { Form, type Group } from "./common/form.ts";
import { showPage } from "./common/page.ts";
import { Query } from "./common/query.ts";
import { Routes } from "./common/routes.ts";
import { Entry } from "./puzzle/entry.ts";
import { elementOptions, puzzleRules, unfitHeuristics } from "./puzzle/rules.ts";
import { renderMoves, Solver } from "./puzzle/solver.ts";

const GROUPS: Group[] = [
  { title: "Puzzle", names: ["size", "seed", "goal"], isOpen: true },
  { title: "Show", names: ["solution", "readonly"], isOpen: true },
  { title: "Board", names: ["rows", "cols", "tiles", "shuffle", "unsolvable", "daily"] },
  { title: "Search", names: Object.keys({ ...puzzleSearchOptions, ...statesOption }) },
  { title: "Drawing", names: Object.keys(puzzlePictureOptions) },
];

const query = new Query(puzzleRules, follow);
const entry = new Entry(query, update);
const widget = document.createElement("puzzle-widget");
const solver = new Solver(widget, update);
const routes = new Routes("puzzle", "/v1/puzzle/solution", update);

widget.addEventListener("puzzle-ready", update);

/** The element makes the puzzle and searches it, and the page reads both from it. */
function follow(): void {
  setOptions(widget, elementOptions, query.values);
  void solver.ask(query.values.states === "true");
  update();
}

function update(): void {
  const { values } = query;
  const { puzzle } = widget;
  const form = new Form(query, {
    size: { placeholder: (values.rows ?? values.cols ?? values.tiles) ? "" : `${DEFAULT_SIZE}` },
    goal: { suggestions: GOAL_NAMES, placeholder: GOAL_NAMES[0], isWide: true },
    tiles: { isWide: true },
    heuristic: { placeholder: "automatic", unfit: unfitHeuristics(values) },
  });
  showPage(
    "/puzzle",
    html`
      <div class="workbench">
        <section class="preview">
          <div class="headline">
            <h1>Slide the tiles</h1>
            ${entry.renderButton()}
            <button class="primary" @click=${() => renew(puzzle)}>New puzzle</button>
          </div>
          ${form.faults()}
          <div class="exhibit">${widget}${puzzle && renderReport()}</div>
        </section>
        ${form.panel(GROUPS, [])}
      </div>
      <section>
        <h2>Solver</h2>
        <div class="cards two">${entry.render()}${renderMoves(solver.outcome, puzzle?.cols ?? 0)}</div>
      </section>
      ${puzzle && renderTakeaways()}`,
  );
}

/** After a given board comes a random one of its size. */
function renew(puzzle: Puzzle | undefined): void {
  const { rows, cols } = puzzle ?? {};
  const size =
    query.values.tiles && puzzle && (rows === cols ? { size: `${rows}` } : { rows: `${rows}`, cols: `${cols}` });
  query.change({ ...size, tiles: undefined, daily: undefined, solution: undefined, seed: freshSeed() }, { step: true });
}

function renderReport(): TemplateResult {
  return html`<div class="report"><h2>Search</h2>${solver.render(query.values)}</div>`;
}

function renderTakeaways(): TemplateResult {
  return html`<section>
    <h2>Take it with you</h2>
    <div class="cards">
      ${embedCard("puzzle-widget", query.of(elementOptions), "Paste this into any page to show this puzzle.")}
      ${routes.render({ values: query.values })}
    </div>
  </section>`;
}

query.start();
