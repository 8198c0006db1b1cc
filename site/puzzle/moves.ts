import { html, type TemplateResult } from "lit";
import type { PuzzleAnswer } from "../../shared/puzzle/solve.ts";
import type { PuzzleState } from "../../shared/puzzle/states.ts";
import { boardLines } from "../../shared/puzzle/writers.ts";
import { copyable } from "../common/copyable.ts";
import { card } from "../common/page.ts";

/** A solution's moves, and its boards if they were asked for. */
export function renderMoves(outcome: PuzzleAnswer | Error | undefined, cols: number): TemplateResult {
  const { moves, states } = outcome instanceof Error ? ({} as PuzzleAnswer) : (outcome ?? {});
  const board = ({ tiles, g, h, f }: PuzzleState): string =>
    [`g ${g}, h ${h}, f ${f}`, ...boardLines(tiles, cols)].join("\n");
  return card(
    "Moves",
    "Each is named for where the blank goes.",
    moves
      ? html`${copyable("the moves", moves.join(" ") || "None: the board is the goal.", "moves")}
        ${states && copyable("the boards", states.map(board).join("\n\n"), "boards")}`
      : html`<p class="placeholder">They appear here once the board is solved.</p>`,
  );
}
