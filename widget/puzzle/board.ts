import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { unsafeSVG } from "lit/directives/unsafe-svg.js";
import { tileToSvg } from "../../shared/puzzle/writers.ts";
import type { Arrangement } from "./arrangement.ts";
import type { PuzzleController } from "./controller.ts";
import { type SayPuzzle, sayRows } from "./labels.ts";
import { MARGIN, span, TILE_SIZE } from "./layout.ts";
import { drawBadge, drawPicture, drawPiece } from "./picture.ts";

/** On a board with a longer side, the numbers in the goal's thumbnail would be too small to read. */
const LONGEST_NUMBERED_SIDE = 5;

interface BoardView {
  label: string;
  isPlayable: boolean;
  /** Without it, the board fills the element's width. */
  cellSize: number | undefined;
  /** A picture that has loaded. */
  image: HTMLImageElement | undefined;
  numbers: boolean;
}

export function renderBoard(controller: PuzzleController, view: BoardView): TemplateResult {
  const { label, isPlayable, cellSize, image, numbers } = view;
  const { shown, hintedTile, game } = controller;
  const { puzzle } = shown;
  const pointer = isPlayable ? controller.pointer : undefined;
  const width = cellSize ? (cellSize * span(puzzle.cols)) / TILE_SIZE : "100%";
  // Each tile keeps its DOM node between moves, so that CSS can animate it. A new puzzle gets new nodes.
  const tiles = guard([shown, hintedTile, image, numbers], () => keyed(puzzle, drawTiles(shown, hintedTile, view)));
  const classes = classMap({
    busy: controller.isBusy,
    rushing: Boolean(controller.solution?.stepper?.skipsAnimation),
    pictured: Boolean(image),
    whole: shown.isGoal,
    won: game.isWon && shown === game.position,
  });
  return html`<div part="board" role=${isPlayable ? "application" : "img"} tabindex=${isPlayable ? 0 : nothing}
    class=${classes} aria-label=${label} aria-describedby="status"
    @pointerdown=${pointer?.onDown} @pointermove=${pointer?.onMove} @pointerup=${pointer?.onUp}
    @pointercancel=${pointer?.onCancel} @touchmove=${pointer?.onTouchMove}>
    <svg aria-hidden="true" width=${width} viewBox=${viewBox(shown)} font-size=${fontSize(shown)}>
      <rect part="background" width=${span(puzzle.cols)} height=${span(puzzle.rows)} rx=${image ? MARGIN : 15} />
      ${image && svg`<g part="picture" transform="translate(${MARGIN} ${MARGIN})">${drawPicture(image, puzzle)}</g>`}
      ${tiles}
    </svg>
  </div>`;
}

/** A thumbnail of the goal: its picture, its numbers, or for a large board a line through the tiles in order. */
export function renderGoal(goal: Arrangement, image?: HTMLImageElement): TemplateResult {
  if (image) return html`<svg aria-hidden="true" viewBox=${viewBox(goal)}>${drawPicture(image, goal.puzzle)}</svg>`;
  const { rows, cols } = goal.puzzle;
  const side = Math.max(rows, cols);
  const [blank, ...centres] = corners(goal).map(([x, y]) => [x + TILE_SIZE / 2, y + TILE_SIZE / 2]);
  const content =
    side > LONGEST_NUMBERED_SIDE
      ? svg`<polyline points=${centres.join(" ")} stroke-width="25" />`
      : centres.map(([x, y], i) => svg`<text x=${x} y=${y} dy="0.35em">${i + 1}</text>`);
  return html`<svg aria-hidden="true" viewBox=${viewBox(goal)} font-size=${rows * cols > 10 ? 64 : 72}>
    ${content}<rect class="blank" x=${blank[0] - 30} y=${blank[1] - 30} width="60" height="60" rx="12" />
  </svg>`;
}

/** The board as a list of rows, for screen readers. */
export function renderRows(say: SayPuzzle, name: string, position: Arrangement): TemplateResult {
  return html`<ul class="unseen" aria-label=${name}>${sayRows(say, position).map((row) => html`<li>${row}</li>`)}</ul>`;
}

function drawTiles(
  position: Arrangement,
  hintedTile: number | undefined,
  { image, numbers }: BoardView,
): SVGTemplateResult[] {
  const { tiles, puzzle } = position;
  const home = new Set(tiles.filter((tile, place) => tile === puzzle.goal[place]));
  const [[blankX, blankY], ...rest] = corners(position);
  return rest.map(([x, y], i) => {
    const tile = i + 1;
    const face = guard([image, numbers], () =>
      image
        ? [drawPiece(image, puzzle, puzzle.goal.indexOf(tile)), numbers ? drawBadge(tile) : nothing]
        : unsafeSVG(tileToSvg(tile, TILE_SIZE)),
    );
    const part = `tile${home.has(tile) ? " home" : ""}${tile === hintedTile ? " hint" : ""}`;
    // A win's wave crosses the board from the top left corner.
    const wave = (x + y) / (span(puzzle.cols) + span(puzzle.rows));
    // Set through the CSSOM, which a strict CSP allows. Safari does not animate the transform attribute.
    return svg`<g part=${part} data-tile=${tile} class=${x === blankX || y === blankY ? "free" : ""} .style=${`transform:translate(${x}px,${y}px);--wave:${wave}`}>${face}</g>`;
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

function viewBox({ puzzle: { rows, cols } }: Arrangement): string {
  return `0 0 ${span(cols)} ${span(rows)}`;
}

function fontSize({ tiles }: Arrangement): number {
  return tiles.length > 1000 ? 33 : 42;
}
