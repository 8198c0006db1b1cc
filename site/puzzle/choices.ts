import { html, svg, type TemplateResult } from "lit";
import type { Size } from "../../shared/options/size.ts";
import { type GoalName, goals, nameOfGoal } from "../../shared/puzzle/goals.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import { choice } from "../common/page.ts";
import type { Patch } from "../common/values.ts";

const SIZES = { 3: "Easy", 4: "Classic", 5: "Hard" };

const GOALS: Record<GoalName, string> = { "blank-last": "In rows", snail: "Snail spiral", "blank-first": "Gap first" };

export function sizeOptions({ rows, cols }: Size): Patch {
  return rows === cols ? { size: `${rows}` } : { rows: `${rows}`, cols: `${cols}` };
}

/** The two choices that matter to a player, as pictures. */
export function renderChoices(
  puzzle: Puzzle | undefined,
  newPuzzle: (size: Patch) => void,
  chooseGoal: (goal: GoalName) => void,
): TemplateResult {
  const sizes = Object.entries(SIZES).map(([size, level]) => {
    const side = Number(size);
    const tiles = goals["blank-last"]({ rows: side, cols: side });
    const isChosen = puzzle?.rows === side && puzzle.cols === side;
    return choice(`${level}, ${side}×${side}`, sketch(tiles, false), isChosen, () => newPuzzle({ size }));
  });
  const orders = (Object.keys(GOALS) as GoalName[]).map((goal) => {
    const isChosen = puzzle !== undefined && nameOfGoal(puzzle) === goal;
    const picture = sketch(goals[goal]({ rows: 3, cols: 3 }), true);
    return choice(GOALS[goal], picture, isChosen, () => chooseGoal(goal));
  });
  return html`<fieldset><legend>Level</legend><div class="choices">${sizes}</div></fieldset>
    <fieldset><legend>How the tiles should end up</legend><div class="choices">${orders}</div></fieldset>`;
}

function sketch(tiles: number[], isNumbered: boolean): TemplateResult {
  const side = Math.sqrt(tiles.length);
  const draw = (tile: number, place: number): TemplateResult =>
    svg`<g transform="translate(${(place % side) * 10} ${Math.floor(place / side) * 10})">
      <rect x="0.5" y="0.5" width="9" height="9" rx="1.5" />${isNumbered ? svg`<text x="5" y="7.3">${tile}</text>` : ""}</g>`;
  return html`<svg viewBox="0 0 ${side * 10} ${side * 10}" aria-hidden="true">${tiles.map((tile, place) => (tile ? draw(tile, place) : ""))}</svg>`;
}
