import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { badFile } from "../../shared/errors.ts";
import { checkFormat } from "../../shared/files.ts";
import { describeGoal } from "../../shared/puzzle/goals.ts";
import { type ParsePuzzleOptions, parsePuzzle, readPuzzleFile } from "../../shared/puzzle/reading/parse.ts";
import { attempt } from "../common/attempt.ts";
import { acceptDrops, fileButton, readText } from "../common/files.ts";
import { card, warning } from "../common/page.ts";
import type { PuzzleQuery } from "./query.ts";

const EXAMPLE = "# The size, then the rows, with 0 for the blank\n3\n8 1 4\n3 2 0\n7 6 5";

/** Reads a puzzle file that is typed, pasted, chosen or dropped, and puts its board into the query. */
export class BoardInput {
  readonly #query: PuzzleQuery;
  readonly #update: () => void;
  readonly #solve: () => void;
  #text = "";
  #failure = "";

  constructor(query: PuzzleQuery, update: () => void, solve: () => void) {
    this.#query = query;
    this.#update = update;
    this.#solve = solve;
    acceptDrops(this.#open);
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
      this.#text = checkText(await source);
      const puzzle = parsePuzzle(this.#text);
      const { rows, cols, tiles } = puzzle;
      // A file that states no goal keeps the one that is chosen, if it fits.
      const { nextGoals } = this.#query;
      const fits = !(
        attempt(() => parsePuzzle(puzzle, { goal: nextGoals.file } as ParsePuzzleOptions)) instanceof Error
      );
      const kept = fits ? nextGoals.file : undefined;
      const goal = readPuzzleFile(this.#text).goal ? describeGoal(puzzle) : kept;
      const size = { rows: rows === cols ? undefined : `${rows}`, cols: undefined };
      this.#query.change({ ...size, tiles: `${tiles}`, goal, solution: "true" }, { nextGoals });
      this.#solve();
    } catch (error) {
      this.#failure = (error as Error).message;
      this.#update();
      document.getElementById("board-text")?.focus();
    }
  }
}

/** Refuses a file that is not text, before it can replace what is in the text box. */
function checkText(text: string): string {
  const readable = "A puzzle is read from text or JSON that lists its tiles.";
  checkFormat(text, readable);
  if (/[^\P{Cc}\s]/u.test(text.replace(/\cZ$/, ""))) throw badFile(`This file is not text. ${readable}`);
  return text;
}
