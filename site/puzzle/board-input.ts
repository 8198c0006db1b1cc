import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { describeGoal } from "../../shared/puzzle/goals.ts";
import { type ParsePuzzleOptions, parsePuzzle, readPuzzleFile } from "../../shared/puzzle/reading/parse.ts";
import { attempt } from "../common/attempt.ts";
import { acceptDrops, fileButton, readText } from "../common/files.ts";
import { card, warning } from "../common/page.ts";
import type { Query } from "../common/query.ts";

const EXAMPLE = "# The size, then the rows, with 0 for the blank\n3\n8 1 4\n3 2 0\n7 6 5";

/** Reads a puzzle file that is typed, pasted, chosen or dropped, and puts its board into the query. */
export class BoardInput {
  readonly #query: Query;
  readonly #update: () => void;
  readonly #solve: () => void;
  #text = "";
  #failure = "";
  /** The goal that the last file set, and the one that the visitor had chosen before it. */
  #fileGoal: { goal: string | undefined; chosen: string | undefined } | undefined;
  /** The goal that the page chose for the visitor. A file that states none is not solved for it. */
  offeredGoal: string | undefined;

  constructor(query: Query, update: () => void, solve: () => void) {
    this.#query = query;
    this.#update = update;
    this.#solve = solve;
    acceptDrops(this.#open);
  }

  /** The goal for the next board. A goal set by a file does not carry over to it. */
  get chosenGoal(): string | undefined {
    const { goal } = this.#query.values;
    return this.#fileGoal && this.#fileGoal.goal === goal ? this.#fileGoal.chosen : goal;
  }

  clearError(): void {
    this.#failure = "";
  }

  render(): TemplateResult {
    const keep = ({ target }: Event): void => {
      this.#text = (target as HTMLTextAreaElement).value;
      this.clearError();
      this.#update();
    };
    return card(
      "Your own board",
      "Type its size and then its rows, with 0 for the blank. You can also paste JSON, or drop a file on this page.",
      html`<textarea id="board-text" aria-label="Puzzle file" rows="6" spellcheck="false" placeholder=${EXAMPLE}
          .value=${live(this.#text)} @input=${keep}></textarea>
        ${this.#failure && warning(this.#failure)}
        <div class="row">
          <button class="primary" @click=${() => this.#load(this.#text || EXAMPLE)}>Solve this board</button>
          ${fileButton("Solve a file", this.#open)}
        </div>`,
    );
  }

  readonly #open = (file: File): Promise<void> => this.#load(readText(file));

  async #load(source: string | Promise<string>): Promise<void> {
    try {
      this.#text = await source;
      const puzzle = parsePuzzle(this.#text);
      const { rows, cols, tiles } = puzzle;
      // A file that states no goal keeps the one that is chosen, if it fits.
      const chosen = this.chosenGoal;
      const isOffered = chosen === this.offeredGoal;
      const kept =
        isOffered || attempt(() => parsePuzzle(puzzle, { goal: chosen } as ParsePuzzleOptions)) instanceof Error
          ? undefined
          : chosen;
      const own = readPuzzleFile(this.#text).goal ? describeGoal(puzzle) : undefined;
      this.#fileGoal = own || isOffered ? { goal: own, chosen } : undefined;
      const size = { rows: rows === cols ? undefined : `${rows}`, cols: undefined };
      this.#query.change({ ...size, tiles: `${tiles}`, goal: own ?? kept, solution: "true" }, { push: true });
      this.#solve();
      scrollTo({ top: 0 });
    } catch (error) {
      this.#failure = (error as Error).message;
      this.#update();
      document.getElementById("board-text")?.focus();
    }
  }
}
