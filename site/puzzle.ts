import { html, type TemplateResult } from "lit";
import { generatePuzzle } from "../shared/puzzle/generate.ts";
import { describeGoal, GOAL_NAMES } from "../shared/puzzle/goals.ts";
import { DEFAULT_SIZE, type PuzzleOptions } from "../shared/puzzle/options.ts";
import type { Puzzle } from "../shared/puzzle/puzzle.ts";
import { puzzleSearchOptions, statesOption } from "../shared/puzzle/solving/strategy.ts";
import { puzzlePictureOptions } from "../shared/puzzle/writers.ts";
import { freshSeed } from "../shared/seed.ts";
import { linkTo } from "./common/api.ts";
import { ApiCards } from "./common/api-cards.ts";
import { attempt } from "./common/attempt.ts";
import { OptionForm, type OptionGroup } from "./common/form.ts";
import { LIMIT_LABELS } from "./common/limit-labels.ts";
import { card, showPage } from "./common/page.ts";
import { type Patch, setOptions, without } from "./common/values.ts";
import { BoardInput } from "./puzzle/board-input.ts";
import { renderChoices, sizeOptions } from "./puzzle/choices.ts";
import { PuzzleQuery } from "./puzzle/query.ts";
import { elementOptions, puzzleRules, unfitHeuristics } from "./puzzle/rules.ts";
import { renderPuzzleSharing, SOLUTION_PATH } from "./puzzle/share.ts";
import { SolutionCard } from "./puzzle/solution-card.ts";

const BOARD: OptionGroup = {
  title: "More about the board",
  names: ["size", "rows", "cols", "goal", "tiles", "shuffle", "goalDistance", "unsolvable", "daily"],
};

const GROUPS: OptionGroup[] = [
  {
    title: "Game and look",
    names: [
      "image",
      "numbers",
      "timer",
      "remember",
      "readonly",
      "controls",
      "lang",
      ...Object.keys(puzzlePictureOptions),
    ],
  },
  { title: "Search and limits", names: Object.keys({ ...puzzleSearchOptions, ...statesOption }) },
];

const query = new PuzzleQuery(puzzleRules, onQueryChange);
const widget = Object.assign(document.createElement("puzzle-widget"), { labels: LIMIT_LABELS });
const boardInput = new BoardInput(query, update, solveFromStart);
const solutionCard = new SolutionCard(widget, query, showMoves);
const apiCards = new ApiCards("puzzle", SOLUTION_PATH, update);

/** The element updates many times during a search. The page renders again only if one of these values has changed. */
let seen: unknown[] = [];
/** The query has changed since the element last showed a puzzle. */
let isQueryNewer = false;

widget.addController({
  hostUpdated() {
    if (widget.view) syncSolution(widget.view.search !== undefined);
    const { position, search } = widget.view ?? {};
    const now = [widget.puzzle, position, search, search?.task.status];
    if (now.some((part, i) => part !== seen[i])) update();
    seen = now;
  },
});

/** Keeps the URL's `solution` and the board in step, whichever has changed. A bad search option closes it for now. */
function syncSolution(isOpen: boolean): void {
  const { badOption } = solutionCard;
  const isWanted = query.values.solution === "true" && !badOption;
  if (isOpen !== isWanted) {
    if (isQueryNewer || badOption) widget.showSolution(isWanted);
    else query.change({ solution: isOpen ? "true" : undefined }, { push: false });
  }
  isQueryNewer = false;
}

/** Passes the query to the element, which generates and solves the puzzle. */
function onQueryChange(): void {
  setOptions(widget, elementOptions, without(query.values, ["solution"]));
  isQueryNewer = true;
  widget.requestUpdate();
  boardInput.clearError();
  update();
}

/** Reopens the solution when the same board is entered again, which changes no attribute of the element. */
async function solveFromStart(): Promise<void> {
  await widget.updateComplete;
  if (widget.view?.search?.from.tiles.join() !== query.values.tiles) widget.showSolution(true, { fromStart: true });
  scrollTo({ top: 0 });
  await focusBoard();
}

function showMoves(): Promise<void> {
  widget.showSolution(true);
  return focusBoard();
}

/** Brings the element on screen, with its Stop and its verdict, and moves the keyboard's focus to its board. */
async function focusBoard(): Promise<void> {
  while (!(await widget.updateComplete));
  widget.shadowRoot?.querySelector<HTMLElement>("[part=board]")?.focus({ preventScroll: true });
  widget.scrollIntoView({ block: "nearest" });
}

function update(): void {
  const { values } = query;
  const { puzzle, view } = widget;
  const form = new OptionForm(query, {
    size: { placeholder: (values.rows ?? values.cols ?? values.tiles) ? "" : `${DEFAULT_SIZE}` },
    goal: { suggestions: GOAL_NAMES, placeholder: GOAL_NAMES[0], isWide: true },
    tiles: { isWide: true },
    image: { isWide: true },
    heuristic: { placeholder: "automatic", unfit: unfitHeuristics(values) },
  });
  // The seed is not in the group's `names`: nearly every URL has one, so the group would always start open.
  const board = { ...BOARD, extra: form.fields(["seed"]) };
  showPage(
    "/puzzle",
    html`
      <div class="playground puzzle">
        <div class="headline">
          <h1>Slide the tiles</h1>
          <button class="primary" @click=${() => newPuzzle(values.tiles && puzzle ? sizeOptions(puzzle) : {})}>New puzzle</button>
        </div>
        <section class="preview" aria-label="The puzzle">${form.faults()}${widget}</section>
        <div class="settings">
          ${renderChoices(puzzle, newPuzzle, (goal) => query.change({ goal }))}
          ${puzzle && solutionCard.render()}
          <h2>More options</h2>
          ${form.panel([board, ...GROUPS], ["seed", "solution"])}
        </div>
      </div>
      ${section("Solve a board or a file", boardInput.render())}
      ${puzzle && section("Study the search", renderStudyLink(puzzle))}
      ${puzzle && view && html`<details class="task" id="share"><summary>Share, download or embed</summary>${renderPuzzleSharing(apiCards, query, puzzle, view.position.asPuzzle)}</details>`}`,
  );
}

/** Starts a new random puzzle. A goal given as tiles fits only one size, and is dropped for any other. */
function newPuzzle(size: Patch): void {
  const { nextGoals } = query;
  const { rows, cols } = widget.puzzle ?? {};
  const sides = size.size ? { size: size.size } : { rows, cols };
  const fits = !(attempt(() => generatePuzzle({ ...sides, goal: nextGoals.random } as PuzzleOptions)) instanceof Error);
  const goal = fits ? nextGoals.random : undefined;
  query.change({ ...size, goal, tiles: undefined, daily: undefined, seed: freshSeed() }, { nextGoals });
}

function renderStudyLink(puzzle: Puzzle): TemplateResult {
  const board = { rows: `${puzzle.rows}`, tiles: `${puzzle.tiles}`, goal: describeGoal(puzzle) };
  // The study page has no `auto`, whose beam search leaves no trace.
  const search = without(query.of(puzzleSearchOptions), query.values.search === "auto" ? ["search"] : []);
  const link = linkTo("/study", { kind: "puzzle", ...board, ...search });
  return card(
    "See inside the search",
    "Watch the tree of boards grow step by step, and see how much work each order and each heuristic takes.",
    html`<div class="row"><a class="button" href=${link}>Step through it, and compare searches</a></div>`,
  );
}

function section(title: string, content: TemplateResult): TemplateResult {
  return html`<section class="task"><h2>${title}</h2>${content}</section>`;
}

query.start();
