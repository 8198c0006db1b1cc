import { html, nothing, type TemplateResult } from "lit";
import { parseMaze } from "../../../shared/maze/reading/parse.ts";
import { freshSeed } from "../../../shared/seed.ts";
import { fileButton } from "../../common/files.ts";
import type { Query } from "../../common/query.ts";
import type { Values } from "../../common/values.ts";
import { EXAMPLES } from "./examples.ts";
import { packMaze } from "./link.ts";
import { searchOptions } from "./rules.ts";
import { cleared, exampleOf, type MazeSource } from "./source.ts";

const BLANK = Array.from({ length: 11 }, (_, y) => (y === 5 ? ".S...........G." : ".".repeat(15)));

/** The query of an example, with the first of its searches. */
export function exampleQuery(example: keyof typeof EXAMPLES): Values {
  return { example, ...Object.values<Values>(EXAMPLES[example].searches)[0] };
}

/** The buttons that choose a maze to begin with. */
export function renderStarts(query: Query, source: MazeSource, open: (file: File) => void): TemplateResult {
  // An example's limits suit that maze alone.
  const reset = query.values.example ? cleared(searchOptions) : {};
  const example = (name: keyof typeof EXAMPLES): TemplateResult =>
    html`<button aria-pressed=${query.values.example === name}
      @click=${() => source.choose({ ...cleared(searchOptions), ...exampleQuery(name) })}>${EXAMPLES[name].title}</button>`;
  return html`<div class="starts">
    <div class="row" role="group" aria-label="Start from">
      <button @click=${() => source.choose({ ...reset, drawn: packMaze(parseMaze(BLANK)) })}>Blank grid</button>
      <button @click=${() => source.choose({ ...reset, rows: "11", cols: "15", braid: "0.5", seed: freshSeed() })}>New maze</button>
      ${fileButton("Open a file", open)}
    </div>
    <div class="chips" role="group" aria-label="Examples">${(Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[]).map(example)}</div>
  </div>`;
}

/** What the example on show teaches, with a button for each search that it compares. */
export function renderLesson(query: Query): TemplateResult | typeof nothing {
  const example = exampleOf(query.values);
  if (!example) return nothing;
  const chosen = JSON.stringify(query.of(searchOptions));
  const button = ([label, values]: [string, Values]): TemplateResult =>
    html`<button aria-pressed=${JSON.stringify(values) === chosen}
      @click=${() => query.change({ ...cleared(searchOptions), step: undefined, ...values })}>${label}</button>`;
  return html`<div class="lesson">
    <p>${example.lesson}</p>
    <div class="row" role="group" aria-label="Try">${Object.entries(example.searches).map(button)}</div>
  </div>`;
}
