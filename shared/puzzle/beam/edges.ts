import { type Board, OFF_BOARD, targetsOn } from "../board.ts";

/**
 * The places along the edge to solve next: a short side, so that what is left tends to a square, and of the two the
 * one further from the blank's home, which therefore always stays on the board.
 */
export function nextEdge({ rows, cols, blank }: Board): number[] {
  if (rows >= cols) {
    const row = 2 * Math.floor(blank / cols) < rows - 1 ? rows - 1 : 0;
    return Array.from({ length: cols }, (_, col) => row * cols + col);
  }
  const col = 2 * (blank % cols) < cols - 1 ? cols - 1 : 0;
  return Array.from({ length: rows }, (_, row) => row * cols + col);
}

/** An edge in pairs, the last with the odd tile if there is one: a tile left alone in a corner could not get in. */
export function inGroups(edge: number[]): number[][] {
  const count = edge.length >> 1;
  return Array.from({ length: count }, (_, i) => edge.slice(2 * i, i === count - 1 ? edge.length : 2 * i + 2));
}

/** The same board, with the blank barred from some places. */
export function fenceOff(board: Board, places: number[]): Board {
  return { ...board, targets: board.targets.map((target) => (places.includes(target) ? OFF_BOARD : target)) };
}

/** The smaller puzzle that is left when the next edge is solved. A move means the same on both. */
export function cutOff(board: Board, edge: number[]): Board {
  const { rows, cols, tiles, blank } = board;
  const size = rows >= cols ? { rows: rows - 1, cols } : { rows, cols: cols - 1 };
  const rename = (tile: number) => tile - edge.filter((place) => place < tile).length;
  const rest = tiles.filter((tile) => !edge.includes(tile));
  return { ...size, tiles: rest.map(rename), blank: rename(blank), targets: targetsOn(size) };
}
