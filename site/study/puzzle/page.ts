import { html, nothing, type TemplateResult } from "lit";
import { InputError } from "../../../shared/errors.ts";
import { isIgnoredInLink } from "../../../shared/options/links.ts";
import type { Size } from "../../../shared/options/size.ts";
import { isSolvable, toBoard } from "../../../shared/puzzle/board.ts";
import { generatePuzzle } from "../../../shared/puzzle/generate.ts";
import { describeGoal, GOAL_NAMES } from "../../../shared/puzzle/goals.ts";
import { puzzleOptions } from "../../../shared/puzzle/options.ts";
import type { Puzzle } from "../../../shared/puzzle/puzzle.ts";
import { LIMIT_NAMES } from "../../../shared/search/limits.ts";
import { freshSeed } from "../../../shared/seed.ts";
import { counted } from "../../../shared/words.ts";
import { verdict } from "../../common/answers.ts";
import { linkTo } from "../../common/api.ts";
import { attempt } from "../../common/attempt.ts";
import { OptionForm } from "../../common/form.ts";
import { warning } from "../../common/page.ts";
import { Query } from "../../common/query.ts";
import { cached, type Patch, type Values } from "../../common/values.ts";
import { sizeOptions } from "../../puzzle/choices.ts";
import { unfitHeuristics } from "../../puzzle/rules.ts";
import { badOption, Comparison } from "../compare/comparison.ts";
import { renderPuzzleComparison } from "../compare/puzzle.ts";
import { showStudy } from "../shell.ts";
import { Stepper } from "../stepper.ts";
import { BoardEditor } from "./board-editor.ts";
import { searchOptions, studyRules, USUAL_SEARCH } from "./rules.ts";
import { smallBoard } from "./small-board.ts";
import { type TracedResult, TracedSearch } from "./traced-search.ts";
import { treeAt } from "./tree.ts";
import { TreeView } from "./tree-view.ts";

/** The board for a visit that names none. Its tree is small, and has a few wrong turns. */
const WELCOME = { kind: "puzzle", goal: "blank-last", goalDistance: "8", seed: "5", step: "3" };

/** A larger board could not be read in a tree, and a longer side would not fit beside it. */
const LONGEST_SIDE = 6;

const SIZES = [
  { rows: 2, cols: 3 },
  { rows: 3, cols: 3 },
  { rows: 4, cols: 4 },
];

const LEGEND = { open: "Open", closed: "Closed", current: "Just expanded", cut: "Cut off", solution: "Solution" };

export function studyPuzzle(): void {
  const names = [...new URLSearchParams(location.search).keys()];
  if (names.every((name) => name === "kind" || isIgnoredInLink(name, studyRules.options))) {
    history.replaceState(history.state, "", linkTo(location.pathname, WELCOME));
  }
  new PuzzlePage().query.start();
}

class PuzzlePage {
  readonly #update = (): void => showStudy("puzzle", this.#render());
  readonly query = new Query(studyRules, this.#update);
  readonly #editor = new BoardEditor((tiles) => this.#arrange(tiles), this.#update);
  readonly #comparison = new Comparison(this.#update);
  readonly #stepper = new Stepper<number[]>(this.query, this.#update, (tiles) =>
    smallBoard(tiles, (this.#shown as TracedResult).puzzle),
  );
  readonly #tree = new TreeView((step) => this.#stepper.goTo(step));
  readonly #generate = cached((values) => attempt(() => generatePuzzle(values)));
  #search: { inputs: string; task: TracedSearch } | undefined;
  /** The last result. It stays on show for the first moments of the next search, so that the page does not flicker. */
  #shown: TracedResult | undefined;
  #drawn: unknown[] = [];

  get #puzzle(): Puzzle | InputError {
    return this.#generate(this.query.of(puzzleOptions));
  }

  get #searchValues(): Values {
    return { ...USUAL_SEARCH, ...this.query.of(searchOptions) };
  }

  #render(): TemplateResult {
    const { query } = this;
    const made = this.#puzzle;
    const puzzle = made instanceof InputError ? undefined : made;
    const form = new OptionForm(query, {
      goal: { suggestions: GOAL_NAMES, placeholder: GOAL_NAMES[0], isWide: true },
      tiles: { isWide: true },
      heuristic: { unfit: unfitHeuristics(query.values) },
    });
    const obstacle = this.#findObstacle(made);
    if (obstacle) {
      this.#search?.task.stop();
      this.#search = this.#shown = undefined;
    }
    const stage = obstacle ?? this.#renderSearch(made as Puzzle);
    return html`<div class="puzzle-study">
        <section class="card start" aria-label="The board">${this.#renderStart(puzzle)}</section>
        <section class="card stage" aria-label="The search">${form.faults()}${stage}</section>
        <section class="card method" aria-label="Options">
          ${form.fields(["search", "heuristic"])}
          <div>
            ${form.group({ title: "Weight and limits", names: ["weight", ...LIMIT_NAMES, "maxExpanded"] })}
            ${form.group({ title: "More about the board", names: Object.keys(puzzleOptions), isOpen: false })}
          </div>
        </section>
      </div>
      ${puzzle && renderPuzzleComparison(this.#comparison, puzzle, this.#searchValues, badOption(query))}`;
  }

  /** Says why there is no tree to show, if there is none. */
  #findObstacle(puzzle: Puzzle | InputError): TemplateResult | undefined {
    const bad = badOption(this.query);
    if (bad) return html`<p class="muted">There is no search until <code>${bad}</code> is put right.</p>`;
    if (puzzle instanceof InputError) return warning(puzzle.message);
    if (!isSolvable(toBoard(puzzle))) {
      return html`<p class="verdict unsolvable" role="status">This arrangement is unsolvable: no moves lead from it to the goal.</p>
        <p class="muted">Half of all arrangements are like this. Swap any two numbered tiles, and it can be solved.</p>`;
    }
    if (fitsTree(puzzle)) return undefined;
    return html`<p class="muted">The tree is for boards up to ${LONGEST_SIDE}×${LONGEST_SIDE}. You can still compare searches below.</p>`;
  }

  #renderStart(puzzle: Puzzle | undefined): TemplateResult {
    const { query } = this;
    const distance = query.given.goalDistance ?? WELCOME.goalDistance;
    const draw = (patch: Patch, size: Size | undefined = puzzle): void => {
      const sides = size && { size: undefined, rows: undefined, cols: undefined, ...sizeOptions(size) };
      const drawing = { tiles: undefined, unsolvable: undefined, goalDistance: distance, seed: freshSeed() };
      query.change({ ...sides, ...drawing, ...patch }, { push: true });
    };
    const namedGoal = GOAL_NAMES.find((name) => name === query.values.goal);
    const sizes = SIZES.map(
      (size) => html`<button aria-pressed=${size.rows === puzzle?.rows && size.cols === puzzle.cols}
        @click=${() => draw({ goal: namedGoal }, size)}>${size.rows}×${size.cols}</button>`,
    );
    const boards =
      puzzle &&
      fitsTree(puzzle) &&
      html`<div class="ends">${this.#editor.render(puzzle)}<figure>${smallBoard(puzzle.goal, puzzle)}<figcaption>Goal</figcaption></figure></div>
        <p class="muted">Press two places to swap them.</p>`;
    return html`${boards || nothing}
      <div class="chips" role="group" aria-label="Size">${sizes}</div>
      <div class="row">
        <button @click=${() => draw({})}>New board</button>
        <label><input type="text" inputmode="numeric" .value=${distance}
          @change=${({ target }: Event) => draw({ goalDistance: (target as HTMLInputElement).value })} /> moves from its goal</label>
      </div>`;
  }

  #arrange(tiles: number[]): void {
    const puzzle = this.#puzzle as Puzzle;
    this.query.change({ rows: `${puzzle.rows}`, tiles: `${tiles}`, goal: describeGoal(puzzle) }, { push: true });
  }

  #renderSearch(puzzle: Puzzle): TemplateResult {
    const values = this.#searchValues;
    const inputs = JSON.stringify([puzzle, values]);
    if (inputs !== this.#search?.inputs) {
      this.#search?.task.stop();
      this.#search = { inputs, task: new TracedSearch(puzzle, values, this.#update) };
    }
    const { task } = this.#search;
    const { outcome, expanded } = task;
    if (outcome instanceof Error) return warning(outcome.message);
    if (outcome === "stopped") {
      const again = (): void => {
        this.#search = undefined;
        this.#update();
      };
      return renderWaiting("You stopped the search.", "Search again", again);
    }
    if (outcome || expanded > 0) this.#shown = outcome;
    if (this.#shown) return this.#renderResult(this.#shown);
    const progress = `Searching… ${counted(expanded, "state")} expanded.`;
    return renderWaiting(progress, "Stop searching", () => task.stop());
  }

  #renderResult({ puzzle, answer, steps, isCutShort, solution }: TracedResult): TemplateResult {
    const { query } = this;
    const lists = this.#stepper.follow(steps);
    const isWhole = query.values.whole === "true";
    // Showing a scene scrolls to its current board, so an unchanged one is left as the visitor scrolled it.
    const scene = [steps, lists.step, isWhole];
    if (scene.some((part, i) => part !== this.#drawn[i])) {
      this.#tree.show({ nodes: treeAt(steps, lists.step, solution), lists, size: puzzle, isWhole });
    }
    this.#drawn = scene;
    const rest = `The steps end here. The search went on to expand ${counted(answer.stats.expanded, "state")} in all.`;
    const ending = html`${isCutShort ? html`<p>${rest}</p>` : nothing}${verdict(answer, query.values)}`;
    return html`<div class="tree-bar">
        <ul>${Object.entries(LEGEND).map(([kind, name]) => html`<li class=${kind}>${name}</li>`)}</ul>
        <button aria-pressed=${isWhole} @click=${() => query.change({ whole: isWhole ? undefined : "true" })}>Whole tree</button>
      </div>
      ${this.#tree.element}${this.#stepper.controls(lists)}${this.#stepper.explanation(lists, ending)}
      ${this.#stepper.lists(lists)}`;
  }
}

function fitsTree({ rows, cols }: Puzzle): boolean {
  return Math.max(rows, cols) <= LONGEST_SIDE;
}

function renderWaiting(text: string, label: string, act: () => void): TemplateResult {
  return html`<div class="needs"><p>${text}</p><button @click=${act}>${label}</button></div>`;
}
