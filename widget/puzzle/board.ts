import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { unsafeSVG } from "lit/directives/unsafe-svg.js";
import { tileToSvg } from "../../shared/puzzle/writers.ts";
import type { Arrangement } from "./arrangement.ts";
import type { PuzzleController } from "./controller.ts";
import { type SayPuzzle, sayRows } from "./labels.ts";

/** In SVG units. */
const TILE_SIZE = 100;
const MARGIN = 6;

/** On a board with a longer side, the numbers in the goal's thumbnail would be too small to read. */
const LONGEST_NUMBERED_SIDE = 5;

/** Without `cellSize`, the board fills the element's width. */
export function renderBoard(
  controller: PuzzleController,
  label: string,
  isPlayable: boolean,
  cellSize?: number,
): TemplateResult {
  const { shown, hintedTile } = controller;
  const width = cellSize ? (cellSize * span(shown.puzzle.cols)) / TILE_SIZE : "100%";
  // Each tile keeps its DOM node between moves, so that CSS can animate it. A new puzzle gets new nodes.
  const tiles = guard([shown, hintedTile], () => keyed(shown.puzzle, drawTiles(shown, hintedTile)));
  return html`<div part="board" role=${isPlayable ? "application" : "img"} tabindex=${isPlayable ? 0 : nothing}
    class=${controller.isBusy ? "busy" : controller.solution?.stepper?.skipsAnimation ? "rushing" : ""} aria-label=${label} aria-describedby="status"
    @keydown=${isPlayable ? controller.onKey : nothing} @click=${isPlayable ? controller.onTap : nothing}>
    <svg aria-hidden="true" width=${width} viewBox=${viewBox(shown)} font-size=${fontSize(shown)}>
      <rect part="background" width=${span(shown.puzzle.cols)} height=${span(shown.puzzle.rows)} rx="15" />
      ${tiles}
    </svg>
  </div>`;
}

/** A thumbnail of the goal: its numbers, or for a large board a line through the tiles in order. */
export function renderGoal(goal: Arrangement): TemplateResult {
  const { rows, cols } = goal.puzzle;
  const side = Math.max(rows, cols);
  const [blank, ...centres] = corners(goal).map(([x, y]) => [x + TILE_SIZE / 2, y + TILE_SIZE / 2]);
  const content =
    side > LONGEST_NUMBERED_SIDE
      ? svg`<polyline points=${centres.join(" ")} stroke-width="25" />`
      : centres.map(([x, y], i) => svg`<text x=${x} y=${y} dy="0.35em">${i + 1}</text>`);
  return html`<svg aria-hidden="true" viewBox=${viewBox(goal)} font-size=${rows * cols > 10 ? 64 : 72}>
    ${content}<rect x=${blank[0] - 30} y=${blank[1] - 30} width="60" height="60" rx="12" />
  </svg>`;
}

/** The board as a list of rows, for screen readers. */
export function renderRows(say: SayPuzzle, name: string, position: Arrangement): TemplateResult {
  return html`<ul class="unseen" aria-label=${name}>${sayRows(say, position).map((row) => html`<li>${row}</li>`)}</ul>`;
}

function drawTiles(position: Arrangement, hintedTile: number | undefined): SVGTemplateResult[] {
  const { tiles, puzzle } = position;
  const home = new Set(tiles.filter((tile, place) => tile === puzzle.goal[place]));
  const [[blankX, blankY], ...rest] = corners(position);
  return rest.map(([x, y], i) => {
    const tile = i + 1;
    const face = guard([tile], () => unsafeSVG(tileToSvg(tile, TILE_SIZE)));
    const part = `tile${home.has(tile) ? " home" : ""}${tile === hintedTile ? " hint" : ""}`;
    // Set through the CSSOM, which a strict CSP allows. Safari does not animate the transform attribute.
    return svg`<g part=${part} data-tile=${tile} class=${x === blankX || y === blankY ? "free" : ""} .style=${`transform:translate(${x}px,${y}px)`}>${face}</g>`;
  });
}

/** The top left corner of each tile, indexed by its number. */
function corners({ puzzle: { cols }, tiles }: Arrangement): number[][] {
  const found = new Array<number[]>(tiles.length);
  for (const [place, tile] of tiles.entries()) {
    found[tile] = [MARGIN + TILE_SIZE * (place % cols), MARGIN + TILE_SIZE * Math.floor(place / cols)];
  }
  return found;
}

function span(tiles: number): number {
  return TILE_SIZE * tiles + 2 * MARGIN;
}

function viewBox({ puzzle: { rows, cols } }: Arrangement): string {
  return `0 0 ${span(cols)} ${span(rows)}`;
}

function fontSize({ tiles }: Arrangement): number {
  return tiles.length > 1000 ? 33 : 42;
}
