import { html, type TemplateResult } from "lit";
import { InputError } from "../../shared/errors.ts";
import { Memo } from "../../widget/common/memo.ts";
import type { Values } from "../common/api.ts";
import { setOptions } from "../common/attributes.ts";
import { figures, verdict } from "../common/figures.ts";
import { warning } from "../common/page.ts";
import { type Query, without } from "../common/query.ts";
import type { TextFile } from "../common/routes.ts";
import { showOptions } from "./rules.ts";
import type { Study } from "./study.ts";

const LONGEST_EXCERPT = 10_000;

const widget = Object.assign(document.createElement("maze-widget"), { id: "maze" });
const memo = new Memo();

/** The element's options. A maze that cannot be searched is still shown. */
export function shownWith({ answer }: Study, query: Query): Values {
  return without(query.of(showOptions), answer instanceof InputError ? ["solution", "replay"] : []);
}

/** The maze, with its figures beside it. */
export function renderMaze(study: Study, query: Query): TemplateResult {
  const { maze, measures, answer } = study;
  const isRefused = answer instanceof InputError;
  const values = shownWith(study, query);
  // Setting the maze begins a new game.
  memo.of("maze", [maze], () => Object.assign(widget, { maze }));
  setOptions(widget, showOptions, values);
  return html`
    ${isRefused ? warning(answer.message) : ""}
    <div class="exhibit">
      ${widget}
      <div class="report">
        <h2>Maze</h2>
        ${figures({
          Cells: measures.cellCount,
          "Dead ends": measures.deadEnds,
          Junctions: measures.junctions,
          Loops: measures.loops,
          "Shortest way": measures.solutionLength,
          Turns: measures.turns,
          Forks: measures.forks,
          Difficulty: measures.difficulty?.toFixed(1),
        })}
        ${
          isRefused
            ? ""
            : html`<h2>Search</h2>
              <div id="answer" role="status">${verdict(answer, values)}</div>
              ${figures({ Length: answer.length, Expanded: answer.stats.expanded, "Most stored": answer.stats.maxStored })}`
        }
      </div>
    </div>`;
}

/** Why there is no maze. A file is shown too, since its message points to a line and a column. */
export function renderRefusal({ message }: InputError, file: TextFile | undefined): TemplateResult {
  const excerpt = file && html`<pre class="excerpt" tabindex="0">${file.text.slice(0, LONGEST_EXCERPT)}</pre>`;
  return html`${warning(message)}${excerpt}`;
}
