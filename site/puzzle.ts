import { html, type TemplateResult } from "lit";
import { InputError } from "../shared/errors.ts";
import { GOAL_NAMES } from "../shared/puzzle/goals.ts";
import { DEFAULT_SIZE } from "../shared/puzzle/options.ts";
import type { Puzzle } from "../shared/puzzle/puzzle.ts";
import { puzzleSearchOptions, statesOption } from "../shared/puzzle/strategy.ts";
import { puzzlePictureOptions } from "../shared/puzzle/writers.ts";
import { freshSeed } from "../shared/seed.ts";
import { setOptions } from "./common/attributes.ts";
import { Form, type Group } from "./common/form.ts";
import { showPage, warning } from "./common/page.ts";
import { Query } from "./common/query.ts";
import { Routes } from "./common/routes.ts";
import { embedCard } from "./common/snippet.ts";
import { Entry } from "./puzzle/entry.ts";
import { renderMoves } from "./puzzle/moves.ts";
import { elementOptions, puzzleOf, puzzleRules, unfitHeuristics } from "./puzzle/rules.ts";
import { Solver } from "./puzzle/solver.ts";

const GROUPS: Group[] = [
  { title: "Puzzle", names: ["size", "seed", "goal"], isOpen: true },
  { title: "Show", names: ["solution", "readonly"], isOpen: true },
  { title: "Board", names: ["rows", "cols", "tiles", "shuffle", "unsolvable", "daily"] },
  { title: "Search", names: Object.keys({ ...puzzleSearchOptions, ...statesOption }) },
  { title: "Drawing", names: Object.keys(puzzlePictureOptions) },
];

const query = new Query(puzzleRules, update);
const entry = new Entry(query, update);
const solver = new Solver(update);
const routes = new Routes("puzzle", "/v1/puzzle/solution", update);
const widget = document.createElement("puzzle-widget");

function update(): void {
  const { values } = query;
  const made = puzzleOf(values);
  const puzzle = made instanceof InputError ? undefined : made;
  solver.follow(puzzle, query.of(puzzleSearchOptions, statesOption));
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
        <section class="stage">
          <div class="headline">
            <h1>Slide the tiles</h1>
            ${entry.renderButton()}
            <button class="primary" @click=${() => renew(puzzle)}>New puzzle</button>
          </div>
          ${form.faults()}
          ${made instanceof InputError ? warning(made.message) : renderPuzzle()}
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

function renderPuzzle(): TemplateResult {
  setOptions(widget, elementOptions, query.values);
  // With `solution`, the element runs a search of its own, which must stop too.
  const report = solver.render(query.values, () => query.change({ solution: undefined }));
  return html`<div class="exhibit">${widget}<div class="report"><h2>Search</h2>${report}</div></div>`;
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
