import { html, svg, type TemplateResult } from "lit";
import type { Size } from "../../../shared/options/size.ts";

/** The side of a tile, in pixels. */
export const TILE = 17;
/** The width of a digit. */
const DIGIT = 6;

/** A board's tiles, for an <svg>. The tile at `moved` is marked. */
export function drawTiles(tiles: number[], cols: number, moved?: number): TemplateResult {
  const corner = (place: number): number[] => [(place % cols) * TILE, Math.floor(place / cols) * TILE];
  const square = (place: number): string => `M${corner(place)}m.5 .5h${TILE - 1}v${TILE - 1}h${1 - TILE}z`;
  const filled = [...tiles.keys()].filter((place) => tiles[place] !== 0);
  // One <text> places every digit, since the lists show hundreds of boards.
  const digits = filled.flatMap((place) => {
    const [x, y] = corner(place);
    return [...`${tiles[place]}`].map((digit, i, { length }) => ({
      digit,
      x: x + TILE / 2 + (i - (length - 1) / 2) * DIGIT,
      y: y + TILE / 2 + 3.5,
    }));
  });
  return svg`<path class="tiles" d=${filled.map(square).join("")} />
    <path class="moved" d=${moved === undefined ? "" : square(moved)} />
    <text class="number" x=${digits.map(({ x }) => x).join(" ")} y=${digits.map(({ y }) => y).join(" ")}
      >${digits.map(({ digit }) => digit).join("")}</text>`;
}

/** A board in words, row by row. */
function describeBoard(tiles: number[], cols: number): string {
  return tiles.map((tile, place) => `${place === 0 ? "" : place % cols ? " " : ", "}${tile || "blank"}`).join("");
}

/** A board that fits in a table's cell or a sentence. */
export function smallBoard(tiles: number[], { rows, cols }: Size): TemplateResult {
  return html`<svg class="small-board" viewBox="0 0 ${cols * TILE} ${rows * TILE}" width=${cols * 14} height=${rows * 14}
    role="img" aria-label=${describeBoard(tiles, cols)}>${drawTiles(tiles, cols)}</svg>`;
}
