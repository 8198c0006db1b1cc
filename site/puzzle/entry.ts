import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { nameOfGoal } from "../../shared/puzzle/goals.ts";
import { type ParsePuzzleOptions, parsePuzzle } from "../../shared/puzzle/parse.ts";
import { attempt } from "../common/attempt.ts";
import { acceptDrops, fileButton, readText } from "../common/files.ts";
import { card, warning } from "../common/page.ts";
import type { Query } from "../common/query.ts";

const EXAMPLE = "# The size, then the rows, with 0 for the blank\n3\n8 1 4\n3 2 0\n7 6 5";

/** Takes a puzzle file that is typed, pasted, chosen or dropped, and puts its board into the query. */
export class Entry {
  readonly #query: Query;
  readonly #update: () => void;
  #text = "";
  #failure = "";

  constructor(query: Query, update: () => void) {
    this.#query = query;
    this.#update = update;
    acceptDrops(this.#open);
  }

  renderButton(): TemplateResult {
    return fileButton("Solve a file", this.#open);
  }

  render(): TemplateResult {
    const keep = ({ target }: Event): void => {
      this.#text = (target as HTMLTextAreaElement).value;
    };
    return card(
      "Your own board",
      "Type or paste an n-puzzle file or JSON, or drop a file on this page.",
      html`<textarea id="board-text" aria-label="Puzzle file" rows="6" spellcheck="false" placeholder=${EXAMPLE}
          .value=${live(this.#text)} @input=${keep}></textarea>
        ${this.#failure && warning(this.#failure)}
        <div class="row"><button class="primary" @click=${() => this.#take(this.#text || EXAMPLE)}>Solve this board</button></div>`,
    );
  }

  readonly #open = (file: File): Promise<void> => this.#take(readText(file));

  async #take(source: string | Promise<string>): Promise<void> {
    try {
      this.#text = await source;
      const puzzle = parsePuzzle(this.#text);
      const { rows, cols, tiles } = puzzle;
      // Only a stored form has a goal of its own. Any other file keeps the one that is chosen, if it fits.
      const chosen = this.#query.values.goal;
      const kept =
        attempt(() => parsePuzzle(puzzle, { goal: chosen } as ParsePuzzleOptions)) instanceof Error
          ? undefined
          : chosen;
      const goal = /^[^#\n]*"goal"\s*:/m.test(this.#text) ? (nameOfGoal(puzzle) ?? `${puzzle.goal}`) : kept;
      const size = { rows: rows === cols ? undefined : `${rows}`, cols: undefined };
      this.#failure = "";
      this.#query.change({ ...size, tiles: `${tiles}`, goal, solution: "true" }, { step: true });
      scrollTo({ top: 0 });
    } catch (error) {
      this.#failure = (error as Error).message;
      this.#update();
      document.getElementById("board-text")?.focus();
    }
  }
}
