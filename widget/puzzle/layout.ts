import type { Move } from "../../shared/puzzle/board.ts";

/** In SVG units. */
export const TILE_SIZE = 100;
export const MARGIN = 6;

/** The length of a side of the tray. */
export function span(tiles: number): number {
  return TILE_SIZE * tiles + 2 * MARGIN;
}

/** The direction in which a move slides its tile, which is opposite to the blank's. */
export const SLIDES: Record<Move, [x: number, y: number]> = { up: [0, 1], down: [0, -1], left: [1, 0], right: [-1, 0] };
