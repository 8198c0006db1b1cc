import { html, nothing, type TemplateResult } from "lit";
import { InputError } from "../../../shared/errors.ts";
import type { Cell } from "../../../shared/maze/model/cell.ts";
import { heldData, type Maze } from "../../../shared/maze/model/maze.ts";
import { type MazeAnswer, solveMaze } from "../../../shared/maze/solving/solve.ts";
import { isIgnoredInLink } from "../../../shared/options/links.ts";
import { readOptions } from "../../../shared/options/read.ts";
import { exceeds } from "../../../shared/search/limits.ts";
import { counted } from "../../../shared/words.ts";
import { verdict } from "../../common/answers.ts";
import { linkTo } from "../../common/api.ts";
import { attempt } from "../../common/attempt.ts";
import { acceptDrops, readBytes } from "../../common/files.ts";
import { OptionForm } from "../../common/form.ts";
import { LIMIT_LABELS } from "../../common/limit-labels.ts";
import { card, copyable, warning } from "../../common/page.ts";
import { Query } from "../../common/query.ts";
import { renderMazeNeeds } from "../../maze/needed-limits.ts";
import { Comparison } from "../compare/comparison.ts";
import { renderMazeComparison } from "../compare/maze.ts";
import { showStudy } from "../shell.ts";
import { Stepper } from "../stepper.ts";
import { type Lists, pathTo, Steps } from "../steps.ts";
import { LONGEST_PACKED, packMaze } from "./link.ts";
import { renderOverlay } from "./overlay.ts";
import { searchOptions, studyRules } from "./rules.ts";
import { cleared, fileOptions, MazeSource } from "./source.ts";
import { exampleQuery, renderLesson, renderStarts } from "./starts.ts";

const MOST_EVENTS = 100_000;
const MAIN_OPTIONS = ["search", "heuristic"];
const LIMITS = ["weight", "maxG", "maxH", "maxF", "maxDepth", "maxExpanded"];

interface TracedSearch {
  answer: MazeAnswer;
  steps: Steps<Cell>;
}

const query: Query = new Query(
  studyRules(() => Boolean(query.file)),
  onQueryChange,
);
const source = new MazeSource(query);
const stepper = new Stepper<Cell>(query, update, renderCell);
const comparison = new Comparison(update);
const widget = Object.assign(document.createElement("maze-widget"), { labels: LIMIT_LABELS });

/** The maze that the element has. It is ahead of the URL during a stroke, since browsers limit how often a URL may change. */
let shown: Maze | undefined;
let isInStroke = false;
let searched: { maze: Maze; values: string; result: TracedSearch | InputError } | undefined;
/** The cell whose name the pointer is on. */
let pointed: Cell | undefined;
let fileFault = "";

export function studyMaze(): void {
  widget.toggleAttribute("editable", true);
  widget.addEventListener("maze-change", ({ detail }) => {
    shown = detail.maze;
    if (isInStroke) update();
    else keepDrawing();
  });
  for (const type of ["pointerdown", "keydown"])
    widget.addEventListener(type, (event) => (isInStroke = (event as KeyboardEvent).repeat !== false), true);
  for (const type of ["pointerup", "pointercancel", "keyup", "blur"])
    addEventListener(type, () => isInStroke && keepDrawing());
  acceptDrops(openFile);
  const names = [...new URLSearchParams(location.search).keys()];
  const hasFile = history.state?.file || names.includes("file");
  if (!hasFile && names.every((name) => name === "kind" || isIgnoredInLink(name, query.rules.options)))
    history.replaceState(null, "", linkTo(location.pathname, exampleQuery("greedy")));
  query.start();
}

function keepDrawing(): void {
  isInStroke = false;
  if (shown && shown !== source.maze) source.keep(shown);
}

async function openFile(file: File): Promise<void> {
  try {
    const bytes = await readBytes(file);
    source.choose(query.values.example ? cleared(searchOptions) : {}, { name: file.name, bytes });
  } catch (error) {
    fileFault = (error as Error).message;
    update();
  }
}

function onQueryChange(): void {
  const { maze } = source;
  if (maze instanceof InputError) shown = undefined;
  else if (maze !== shown) widget.maze = shown = maze;
  [fileFault, pointed] = ["", undefined];
  update();
}

/** Searches again only when the maze or an option of the search has changed. */
function search(maze: Maze): TracedSearch | InputError {
  const given = query.of(searchOptions);
  const values = JSON.stringify(given);
  if (searched?.maze === maze && searched.values === values) return searched.result;
  const result = attempt(() => {
    const answer = solveMaze(maze, { ...given, trace: MOST_EVENTS });
    return { answer, steps: new Steps(answer.trace ?? [], readOptions(searchOptions, given)) };
  });
  searched = { maze, values, result };
  return result;
}

function update(): void {
  const form = new OptionForm(query, { heuristic: { placeholder: "automatic" }, blocked: { isWide: true } });
  const hasFaults = Object.keys(query.faults).length > 0;
  const result = hasFaults ? undefined : shown ? search(shown) : (source.maze as InputError);
  const traced = result instanceof InputError ? undefined : result;
  const lists = traced && stepper.follow(traced.steps);
  widget.overlay = lists && (({ grid }) => renderOverlay(grid, lists, pathOnShow(traced, lists), pointed));
  const moves = Object.keys(searchOptions).filter((name) => ![...MAIN_OPTIONS, ...LIMITS].includes(name));
  showStudy(
    "maze",
    html`${renderStarts(query, source, openFile)}
      ${fileFault && warning(fileFault)}
      <div class="bench">
        <section class="card board" aria-label="The maze">
          ${renderLesson(query)}
          ${query.file ? form.group({ title: query.file.name, names: Object.keys(fileOptions), isOpen: !traced }) : nothing}
          ${shown ? widget : nothing}
        </section>
        <section class="card search" aria-label="The search">
          ${form.faults()}
          ${result instanceof InputError ? warning(result.message) : nothing}
          ${traced && lists ? renderSteps(traced, lists) : html`<p class="muted">Nothing is searched until that is put right.</p>`}
        </section>
        <section class="card options" aria-label="Options">
          ${form.fields(MAIN_OPTIONS)}
          ${form.group({ title: "Weight and limits", names: LIMITS })}
          ${form.group({ title: "Diagonal moves and blocked cells", names: moves })}
        </section>
      </div>
      ${shown ? renderMazeComparison(comparison, query, shown) : nothing}
      ${shown && traced ? renderLink(shown) : nothing}`,
    source.pageLinks(),
  );
}

/** The path to the state just expanded, or at the end the answer's. */
function pathOnShow({ answer }: TracedSearch, { step, current }: Lists<Cell>): Cell[] {
  return step === answer.stats.expanded ? (answer.path ?? []) : pathTo(current).map(({ state }) => state);
}

function renderSteps({ answer, steps }: TracedSearch, lists: Lists<Cell>): TemplateResult {
  const { expanded } = answer.stats;
  const isShortened = answer.status === "solved" && exceeds(lists.current?.g ?? 0, answer.cost);
  const ending =
    steps.last < expanded
      ? html`<p>The trace ends here. The search went on to expand ${counted(expanded, "state")}.</p>`
      : html`<p>${isShortened ? SHORTENED : ENDINGS[answer.status]}</p>`;
  return html`${stepper.controls(lists)}
    ${stepper.explanation(lists, ending)}
    <div role="status">${verdict(answer, { ...query.values, hasCosts: Boolean(heldData(shown)?.costs) }, `${counted(expanded, "state")} expanded.`)}</div>
    ${shown && answer.status === "out-of-limits" ? renderMazeNeeds(query, shown) : nothing}
    ${stepper.lists(lists)}
    <p class="muted key">A state is a cell, as x,y from the top left. g is its cost from the start, h estimates the rest, and
      f is g + h. In a small maze, each cell shows its f.</p>`;
}

const SHORTENED =
  "That is a goal, so the search ends. The way back steps to the neighbour with the lowest g, which here is shorter than by parents.";

const ENDINGS = {
  solved: "That is a goal, so the search ends. Its parents lead back to the start.",
  unsolvable: "The open list is empty, so no way exists.",
  "out-of-limits": "The open list is empty, so no way keeps to the limits.",
  "out-of-budget": "That spends the work budget, so the search stops.",
};

function renderCell(cell: Cell): TemplateResult {
  const point = (at: Cell | undefined): void => {
    pointed = at;
    update();
  };
  return html`<span @pointerenter=${() => point(cell)} @pointerleave=${() => point(undefined)}>${cell.join()}</span>`;
}

function renderLink(maze: Maze): TemplateResult {
  // A file is not in the URL, so its link holds the maze as a drawing does.
  const values = query.file ? { drawn: packMaze(maze), ...query.of(searchOptions, { step: true }) } : query.given;
  return values.drawn?.length > LONGEST_PACKED
    ? card("Link", "This maze is too large for a link. It outlasts a reload in this tab.", nothing)
    : card(
        "Link",
        "It opens this maze and this search, at this step.",
        copyable("the link", linkTo(location.pathname, values), "study-link"),
      );
}
