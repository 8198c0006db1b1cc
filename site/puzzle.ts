import { html, type TemplateResult } from "lit";
import { GOAL_NAMES } from "../shared/puzzle/goals.ts";
import { DEFAULT_SIZE } from "../shared/puzzle/options.ts";
import { puzzleSearchOptions, statesOption } from "../shared/puzzle/solving/strategy.ts";
import { puzzlePictureOptions } from "../shared/puzzle/writers.ts";
import { freshSeed } from "../shared/seed.ts";
import { setOptions } from "./common/attributes.ts";
import { Form, type Group } from "./common/form.ts";
import { showPage } from "./common/page.ts";
import { Query } from "./common/query.ts";
import type { Patch } from "./common/values.ts";
import { renderChoices, sizeOf } from "./puzzle/choices.ts";
import { Compare } from "./puzzle/compare.ts";
import { Entry } from "./puzzle/entry.ts";
import { Report } from "./puzzle/report.ts";
import { elementOptions, puzzleRules, unfitHeuristics } from "./puzzle/rules.ts";
import { Sharing } from "./puzzle/share.ts";

const BOARD: Group = {
  title: "More about the board",
  names: ["size", "rows", "cols", "goal", "tiles", "shuffle", "unsolvable", "daily"],
};

const GROUPS: Group[] = [
  {
    title: "Game and look",
    names: ["timer", "remember", "readonly", "controls", ...Object.keys(puzzlePictureOptions)],
  },
  { title: "Search and limits", names: Object.keys({ ...puzzleSearchOptions, ...statesOption }) },
];

const query = new Query(puzzleRules, follow);
const widget = document.createElement("puzzle-widget");
const entry = new Entry(query, update, solveFromStart);
const report = new Report(widget, query);
const compare = new Compare(query, update);
const sharing = new Sharing(query, update);

/** What the page last read from the element, which also updates for each slice of a search. */
let seen: unknown[] = [];

widget.addController({
  hostUpdated() {
    const { position, search } = widget.view ?? {};
    if (search && report.badOption) return widget.showSolution(false);
    const now = [widget.puzzle, position, search, search?.task.status];
    if (now.some((part, i) => part !== seen[i])) update();
    seen = now;
  },
});

/** The element makes the puzzle and searches it, and the page reads both from it. */
function follow(): void {
  setOptions(widget, elementOptions, query.values);
  widget.requestUpdate();
  entry.forgetFailure();
  update();
}

/** The same board may be given again, after the visitor has played it or closed its solution. */
async function solveFromStart(): Promise<void> {
  await widget.updateComplete;
  if (widget.view?.search?.from.tiles.join() !== query.values.tiles) widget.showSolution(true, { fromStart: true });
}

function update(): void {
  const { values } = query;
  const { puzzle, view } = widget;
  const form = new Form(query, {
    size: { placeholder: (values.rows ?? values.cols ?? values.tiles) ? "" : `${DEFAULT_SIZE}` },
    goal: { suggestions: GOAL_NAMES, placeholder: GOAL_NAMES[0], isWide: true },
    tiles: { isWide: true },
    heuristic: { placeholder: "automatic", unfit: unfitHeuristics(values) },
  });
  // Nearly every link has a seed, which as one of the group's names would unfold it.
  const board = { ...BOARD, extra: form.fields(["seed"]) };
  showPage(
    "/puzzle",
    html`
      <div class="playground puzzle">
        <div class="headline">
          <h1>Slide the tiles</h1>
          <button class="primary" @click=${() => renew(values.tiles && puzzle ? sizeOf(puzzle) : {})}>New puzzle</button>
        </div>
        <section class="preview" aria-label="The puzzle">${form.faults()}${widget}</section>
        <div class="settings">
          ${renderChoices(puzzle, query, renew)}
          ${puzzle && report.render()}
          <h2>More options</h2>
          ${form.panel([board, ...GROUPS], ["seed", "solution"])}
        </div>
      </div>
      ${puzzle && view && section("Share it, or put it on a site", sharing.render(puzzle, view.position.asPuzzle))}
      ${section("Solve a board or a file", entry.render())}
      ${puzzle && section("Study the search", compare.render(puzzle))}`,
  );
}

/** A goal given as tiles fits one size only. */
function renew(size: Patch): void {
  const { chosenGoal } = entry;
  const isResized = size.size !== undefined && Number(size.size) ** 2 !== widget.puzzle?.tiles.length;
  const goal = isResized && !GOAL_NAMES.some((name) => name === chosenGoal) ? undefined : chosenGoal;
  query.change({ ...size, goal, tiles: undefined, daily: undefined, seed: freshSeed() }, { step: true });
}

function section(title: string, content: TemplateResult): TemplateResult {
  return html`<section class="job"><h2>${title}</h2>${content}</section>`;
}

query.start();
