import { html, type TemplateResult } from "lit";
import { InputError } from "../../shared/errors.ts";
import { planMaze } from "../../shared/maze/building/generate.ts";
import { type Measures, measureMaze } from "../../shared/maze/measure.ts";
import { dataOf } from "../../shared/maze/model/data-of.ts";
import { Maze } from "../../shared/maze/model/maze.ts";
import { endOptions, mazeOptions } from "../../shared/maze/options.ts";
import { parseOptions } from "../../shared/maze/reading/options.ts";
import { mazeSearchOptions } from "../../shared/maze/solving/options.ts";
import type { MazeAnswer } from "../../shared/maze/solving/solve.ts";
import { checkConflicts } from "../../shared/options/conflicts.ts";
import { readOptions } from "../../shared/options/read.ts";
import { hasPath } from "../../shared/search/answer.ts";
import type { MazeWidget } from "../../widget/maze-widget.ts";
import { figures, verdict } from "../common/answers.ts";
import { attempt } from "../common/attempt.ts";
import type { OpenedFile } from "../common/files.ts";
import { LIMIT_LABELS } from "../common/limit-labels.ts";
import { warning } from "../common/page.ts";
import type { Query } from "../common/query.ts";
import { cached, setOptions, type Values, without } from "../common/values.ts";
import { renderBlockedNotice } from "./blocked-notice.ts";
import { PAGE_CEILING } from "./ceilings.ts";
import { readMazeFile } from "./read-file.ts";
import { showOptions } from "./rules.ts";

const MAX_EXCERPT_BYTES = 10_000;

interface OptionError {
  message: string;
  option?: string | undefined;
}

/** Owns the page's <maze-widget>. The element generates and solves the maze, and this class reads the results from it. */
export class Viewer {
  /** The element's search and display options. */
  settings: Values = {};
  /** The search result. It is an Error if the search cannot run, as for a file with no start or goal. */
  answer: MazeAnswer | Error | undefined;
  /** Why the element was given no maze: it would be too large for this page, or its file cannot be read. */
  refusal: InputError | undefined;
  /** The element still shows the maze of the earlier options or file. */
  isChanging = false;
  readonly #widget: MazeWidget = Object.assign(document.createElement("maze-widget"), {
    id: "maze",
    labels: LIMIT_LABELS,
  });
  readonly #query: Query;
  readonly #update: () => void;
  /** The element's last `maze-error` event. */
  #elementFault: OptionError | undefined;
  #measures: Measures | undefined;
  #opened: { file: OpenedFile; read: (options: Values) => Maze | InputError } | undefined;

  constructor(query: Query, update: () => void) {
    this.#query = query;
    this.#update = update;
    // The query owns whether the solution shows, so that links and downloads agree with the element's buttons.
    this.#widget.addEventListener("maze-solve", () => query.change({ solution: "true" }, { push: false }));
    for (const type of ["maze-restart", "solution-hidden"]) this.#widget.addEventListener(type, this.#hideSolution);
    this.#widget.addEventListener("maze-error", ({ detail }) => {
      this.#elementFault = detail;
      update();
    });
    this.#widget.addEventListener("maze-ready", ({ detail }) => {
      this.#measures = measureMaze(detail.maze);
    });
  }

  get maze(): Maze | undefined {
    return this.refusal ? undefined : this.#widget.maze;
  }

  get measures(): Measures | undefined {
    return this.maze && this.#measures;
  }

  /** The error that prevents showing or solving the maze, if any. */
  get fault(): OptionError | undefined {
    if (!this.maze) return this.refusal ?? this.#elementFault;
    return this.answer instanceof Error ? this.answer : undefined;
  }

  /** Whether a way is drawn on the maze, or will be when a replay ends. */
  get showsWay(): boolean {
    const { answer, settings } = this;
    const isAsked = settings.solution === "true" || settings.replay === "search";
    return isAsked && answer !== undefined && !(answer instanceof Error) && hasPath(answer);
  }

  readonly #hideSolution = (): void => {
    const { solution, replay } = this.#query.values;
    if (solution || replay === "search")
      this.#query.change({ solution: undefined, ...(replay === "search" && { replay: undefined }) }, { push: false });
  };

  /** Passes the query to the element, and then reads its answer. */
  async sync(): Promise<void> {
    const query = this.#query;
    const { file } = query;
    if (file !== this.#opened?.file)
      this.#opened = file && { file, read: cached((options) => readFile(file, options)) };
    const maze = this.#opened?.read(query.of(parseOptions));
    const source = maze ?? attempt(() => planMaze(readOptions(mazeOptions, query.of(mazeOptions)), PAGE_CEILING));
    // Without its name the maze would be a plain one, which the visitor did not ask for.
    const badName = !file && query.faults.maskText && new InputError(query.faults.maskText, { option: "maskText" });
    this.refusal = badName || (source instanceof InputError ? source : undefined);
    if (this.refusal) return this.#update();

    const given = maze instanceof Maze ? maze : undefined;
    // A maze that cannot be searched is still shown.
    this.settings = without(query.of(showOptions), isSearchable(query, given) ? [] : ["solution", "replay"]);
    setOptions(
      this.#widget,
      { ...mazeOptions, ...showOptions },
      { ...query.of(given ? endOptions : mazeOptions), ...this.settings },
    );
    this.#widget.maze = given;
    this.isChanging = true;
    await this.#widget.updateComplete;
    this.isChanging = false;
    this.#update();
    this.answer = await this.#widget.findAnswer().catch((error: Error) => error);
    if (this.maze) this.#elementFault = undefined;
    this.#update();
  }

  render(): TemplateResult {
    if (this.refusal) {
      // Show the start of the file too, since the message refers to a line and a column.
      const text =
        this.refusal.line && new TextDecoder().decode(this.#opened?.file.bytes.subarray(0, MAX_EXCERPT_BYTES));
      return html`${warning(this.refusal.message)}${text && html`<pre class="excerpt" tabindex="0">${text}</pre>`}`;
    }
    const { answer, maze } = this;
    return html`
      ${answer instanceof Error ? warning(answer.message) : answer && maze && renderBlockedNotice(this.#query, maze, answer)}
      <div class="viewer">${this.#widget}</div>`;
  }

  renderVerdict(): TemplateResult | undefined {
    const { answer, maze } = this;
    if (!maze || !answer || answer instanceof Error) return undefined;
    const hasCosts = dataOf(maze).costs !== undefined;
    return html`<div id="answer" role="status">${verdict(answer, { ...this.settings, hasCosts })}</div>`;
  }

  renderReport(): TemplateResult | undefined {
    const { answer, maze, measures } = this;
    if (!maze || !measures) return undefined;
    return html`<div class="report">
        <h3>This maze</h3>
        ${figures({
          Cells: measures.cellCount,
          "Dead ends": measures.deadEnds,
          Junctions: measures.junctions,
          Loops: measures.loops,
          "Shortest way": measures.solutionLength,
          Turns: measures.turns,
          Forks: measures.forks,
          Traps: measures.traps,
          Difficulty: measures.difficulty?.toFixed(1),
        })}
        ${
          !answer || answer instanceof Error
            ? ""
            : html`<h3>Its search</h3>
              ${figures({ Length: answer.length, Expanded: answer.stats.expanded, "Most stored": answer.stats.maxStored })}`
        }
      </div>`;
  }
}

function readFile({ bytes }: OpenedFile, options: Values): Maze | InputError {
  return attempt(() => new Maze(readMazeFile(bytes, readOptions(parseOptions, options), PAGE_CEILING)));
}

function isSearchable(query: Query, file: Maze | undefined): boolean {
  const { start = file?.start, goal = file?.goals[0] } = query.values;
  const fault = attempt(() =>
    checkConflicts(mazeSearchOptions, readOptions(mazeSearchOptions, query.of(mazeSearchOptions))),
  );
  return !fault && (!file || Boolean(start && goal));
}
