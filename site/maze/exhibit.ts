import { html, type TemplateResult } from "lit";
import { InputError } from "../../shared/errors.ts";
import { readMazeFile } from "../../shared/image/parse.ts";
import { planMaze } from "../../shared/maze/generate.ts";
import { dataOf, Maze } from "../../shared/maze/maze.ts";
import { type Measures, measureMaze } from "../../shared/maze/measure.ts";
import { endOptions, mazeOptions } from "../../shared/maze/options.ts";
import { parseOptions } from "../../shared/maze/readers/options.ts";
import { mazeSearchOptions } from "../../shared/maze/search-options.ts";
import type { MazeResult } from "../../shared/maze/solve.ts";
import { readOptions } from "../../shared/options/read.ts";
import { checkWeight } from "../../shared/search/options.ts";
import type { MazeWidget } from "../../widget/maze-widget.ts";
import type { Values } from "../common/api.ts";
import { attempt } from "../common/attempt.ts";
import { setOptions } from "../common/attributes.ts";
import { figures, verdict } from "../common/figures.ts";
import { warning } from "../common/page.ts";
import { cached, type Query, without } from "../common/query.ts";
import type { OpenedFile } from "../common/routes.ts";
import { PAGE_CEILING, showOptions } from "./rules.ts";

const LONGEST_EXCERPT = 10_000;

/** The page's element, with its figures beside it. The element makes the maze and searches it; the page only asks. */
export class Exhibit {
  /** The element's options besides the maze. */
  settings: Values = {};
  /** A file may have no ends to search between. */
  answer: MazeResult | Error | undefined;
  readonly #widget: MazeWidget = Object.assign(document.createElement("maze-widget"), { id: "maze" });
  readonly #update: () => void;
  /** Why the element was given no maze: it would be too large for this page, or its file cannot be read. */
  #refusal: InputError | undefined;
  #measures: Measures | undefined;
  #opened: { file: OpenedFile; read: (options: Values) => Promise<Maze | InputError> } | undefined;

  constructor(update: () => void) {
    this.#update = update;
    this.#widget.addEventListener("maze-ready", ({ detail }) => {
      this.#measures = measureMaze(detail.maze);
    });
  }

  get maze(): Maze | undefined {
    return this.#refusal ? undefined : this.#widget.maze;
  }

  /** Hands the query to the element, and then reads its answer. */
  async follow(query: Query, file: OpenedFile | undefined): Promise<void> {
    if (file !== this.#opened?.file)
      this.#opened = file && { file, read: cached((options) => readFile(file, options)) };
    const opened = this.#opened;
    const maze = opened && (await opened.read(query.of(parseOptions)));
    if (opened !== this.#opened) return;
    const source = maze ?? attempt(() => planMaze(readOptions(mazeOptions, query.of(mazeOptions)), PAGE_CEILING));
    this.#refusal = source instanceof InputError ? source : undefined;
    if (this.#refusal) return this.#update();

    const given = maze instanceof Maze ? maze : undefined;
    // A maze that cannot be searched is still shown.
    this.settings = without(query.of(showOptions), isSearchable(query, given) ? [] : ["solution", "replay"]);
    setOptions(
      this.#widget,
      { ...mazeOptions, ...showOptions },
      { ...query.of(given ? endOptions : mazeOptions), ...this.settings },
    );
    this.#widget.maze = given;
    this.answer = await this.#widget.findAnswer().catch((error: Error) => error);
    this.#update();
  }

  render(): TemplateResult {
    if (this.#refusal) {
      // A file is shown too, since its message points to a line and a column.
      const text =
        this.#refusal.line && new TextDecoder().decode(this.#opened?.file.bytes.subarray(0, LONGEST_EXCERPT));
      return html`${warning(this.#refusal.message)}${text && html`<pre class="excerpt" tabindex="0">${text}</pre>`}`;
    }
    const { answer } = this;
    return html`
      ${answer instanceof Error ? warning(answer.message) : ""}
      <div class="exhibit">${this.#widget}${this.maze && this.#measures && this.#renderReport(this.maze, this.#measures)}</div>`;
  }

  #renderReport(maze: Maze, measures: Measures): TemplateResult {
    const { answer } = this;
    return html`<div class="report">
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
          !answer || answer instanceof Error
            ? ""
            : html`<h2>Search</h2>
              <div id="answer" role="status">${verdict(answer, { ...this.settings, hasCosts: dataOf(maze).costs !== undefined })}</div>
              ${figures({ Length: answer.length, Expanded: answer.stats.expanded, "Most stored": answer.stats.maxStored })}`
        }
      </div>`;
  }
}

async function readFile({ bytes }: OpenedFile, options: Values): Promise<Maze | InputError> {
  try {
    return new Maze(await readMazeFile(bytes, readOptions(parseOptions, options), PAGE_CEILING));
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function isSearchable(query: Query, file: Maze | undefined): boolean {
  const { start = file?.start, goal = file?.goals[0] } = query.values;
  const fault = attempt(() => checkWeight(readOptions(mazeSearchOptions, query.of(mazeSearchOptions))));
  return !fault && (!file || Boolean(start && goal));
}
