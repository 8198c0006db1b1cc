import { html, type TemplateResult } from "lit";
import { InputError } from "../../../shared/input-error.ts";
import { Memo } from "../../common/memo.ts";
import { setOptions } from "../common/attributes.ts";
import { figures, verdict } from "../common/figures.ts";
import { warning } from "../common/page.ts";
import { type Query, without } from "../common/query.ts";
import { showOptions } from "./rules.ts";
import type { Study } from "./study.ts";

const widget = Object.assign(document.createElement("maze-widget"), { id: "maze" });
const memo = new Memo();

/** The maze, with its figures beside it. */
export function renderMaze({ maze, measures, answer }: Study, query: Query): TemplateResult {
  const isRefused = answer instanceof InputError;
  const values = query.of(showOptions);
  // Setting the maze begins a new game.
  memo.of("maze", [maze], () => Object.assign(widget, { maze }));
  setOptions(widget, showOptions, isRefused ? without(values, ["solution", "replay"]) : values);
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
