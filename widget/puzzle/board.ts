import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { type SayPuzzle, sayRows } from "./labels.ts";
import type { Play } from "./play.ts";
import type { Position } from "./position.ts";

/** A tile's share of the picture, and the frame round them all. */
const UNIT = 100;
const MARGIN = 6;

/** On a longer side, the numbers of the goal's small picture could not be read. */
const LONGEST_NUMBERED_SIDE = 5;

/** `cellSize` is absent where the board takes the page's width. */
export function renderBoard(play: Play, label: string, isPlayable: boolean, cellSize?: number): TemplateResult {
  const { shown, marked } = play;
  const width = cellSize ? (cellSize * span(shown.puzzle.cols)) / UNIT : "100%";
  // Each tile keeps its node from move to move, which is what lets it glide. A new puzzle gets new nodes.
  const tiles = guard([shown, marked], () => keyed(shown.puzzle, drawTiles(shown, marked)));
  return html`<div part="board" role=${isPlayable ? "application" : "img"} tabindex=${isPlayable ? 0 : nothing}
    class=${play.isBusy ? "busy" : play.solution?.walk?.isRushing ? "rushing" : ""} aria-label=${label} aria-describedby="status"
    @keydown=${isPlayable ? play.onKey : nothing} @click=${isPlayable ? play.onTap : nothing}>
    <svg aria-hidden="true" width=${width} viewBox=${viewBox(shown)} font-size=${fontSize(shown)}>
      <rect part="background" width=${span(shown.puzzle.cols)} height=${span(shown.puzzle.rows)} rx="15" />
      ${tiles}
    </svg>
  </div>`;
}

/** The goal in small: its numbers, or for a large board a line through the tiles in their order. */
export function renderGoal(goal: Position): TemplateResult {
  const { rows, cols } = goal.puzzle;
  const side = Math.max(rows, cols);
  const [blank, ...centres] = corners(goal).map(([x, y]) => [x + UNIT / 2, y + UNIT / 2]);
  const content =
    side > LONGEST_NUMBERED_SIDE
      ? svg`<polyline points=${centres.join(" ")} stroke-width="25" />`
      : centres.map(([x, y], i) => svg`<text x=${x} y=${y} dy="0.35em">${i + 1}</text>`);
  return html`<svg aria-hidden="true" viewBox=${viewBox(goal)} font-size=${rows * cols > 10 ? 64 : 72}>
    ${content}<rect x=${blank[0] - 30} y=${blank[1] - 30} width="60" height="60" rx="12" />
  </svg>`;
}

/** A board for a screen reader to go through, row by row. */
export function renderRows(say: SayPuzzle, name: string, position: Position): TemplateResult {
  return html`<ul class="unseen" aria-label=${name}>${sayRows(say, position).map((row) => html`<li>${row}</li>`)}</ul>`;
}

function drawTiles(position: Position, marked: number | undefined): SVGTemplateResult[] {
  const { tiles, puzzle } = position;
  const home = new Set(tiles.filter((tile, place) => tile === puzzle.goal[place]));
  const [[blankX, blankY], ...rest] = corners(position);
  return rest.map(([x, y], i) => {
    const tile = i + 1;
    const part = `tile${home.has(tile) ? " home" : ""}${tile === marked ? " hint" : ""}`;
    // Through the CSSOM, which a strict CSP allows: Safari would not animate the transform attribute.
    return svg`<g part=${part} data-tile=${tile} class=${x === blankX || y === blankY ? "free" : ""} .style=${`transform:translate(${x}px,${y}px)`}><rect x="4" y="4" width="92" height="92" rx="10" /><text x="50" y="50" dy="0.35em">${tile}</text></g>`;
  });
}

/** Where each tile lies in the picture, by its number. */
function corners({ puzzle: { cols }, tiles }: Position): number[][] {
  const found = new Array<number[]>(tiles.length);
  for (const [place, tile] of tiles.entries()) {
    found[tile] = [MARGIN + UNIT * (place % cols), MARGIN + UNIT * Math.floor(place / cols)];
  }
  return found;
}

function span(tiles: number): number {
  return UNIT * tiles + 2 * MARGIN;
}

function viewBox({ puzzle: { rows, cols } }: Position): string {
  return `0 0 ${span(cols)} ${span(rows)}`;
}

function fontSize({ tiles }: Position): number {
  return tiles.length > 1000 ? 33 : 42;
}
