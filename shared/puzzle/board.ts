import type { Size } from "../options/size.ts";

/** A move is named for where the blank goes. As a number it is an index here, and `move ^ 1` undoes it. */
export const MOVES = ["up", "down", "left", "right"] as const;
export type Move = (typeof MOVES)[number];

export const OFF_BOARD = -1;

/**
 * A puzzle as the solvers see it. Places are numbered row by row, and each tile, including the blank, is renumbered to
 * its place in the goal. So every goal reads 0, 1, 2, … and goals differ only in which number is the blank.
 *
 *     goal      tiles     Board.tiles (blank = 3)
 *     1 2       0 1       3 0
 *     3 0       3 2       2 1
 */
export interface Board extends Size {
  /** The tile at each place. */
  tiles: Uint16Array;
  /** The blank's number, which is its place in the goal. */
  blank: number;
  /** At `4 × place + move`: where that move takes the blank, or OFF_BOARD. */
  targets: Int16Array;
}

export function toBoard({
  rows,
  cols,
  tiles,
  goal,
}: Size & { tiles: readonly number[]; goal: readonly number[] }): Board {
  const homes = new Uint16Array(goal.length);
  for (const [place, tile] of goal.entries()) homes[tile] = place;
  return {
    rows,
    cols,
    tiles: Uint16Array.from(tiles, (tile) => homes[tile]),
    blank: homes[0],
    targets: targetsOn({ rows, cols }),
  };
}

export function targetsOn({ rows, cols }: Size): Int16Array {
  const targets = new Int16Array(4 * rows * cols).fill(OFF_BOARD);
  for (let place = 0; place < rows * cols; place++) {
    if (place >= cols) targets[4 * place] = place - cols;
    if (place < (rows - 1) * cols) targets[4 * place + 1] = place + cols;
    if (place % cols > 0) targets[4 * place + 2] = place - 1;
    if (place % cols < cols - 1) targets[4 * place + 3] = place + 1;
  }
  return targets;
}

/** For each place, the moves that stay on the board, as bits. */
export function legalMoves({ tiles, targets }: Board): Uint8Array {
  return Uint8Array.from(tiles, (_, place) =>
    [0, 1, 2, 3].reduce((moves, move) => (targets[4 * place + move] === OFF_BOARD ? moves : moves | (1 << move)), 0),
  );
}

/** Slides the tile at `from` into the blank at `to`. */
export function slide(tiles: Uint16Array, from: number, to: number): void {
  const blank = tiles[to];
  tiles[to] = tiles[from];
  tiles[from] = blank;
}

/** The moves that take the blank through these places. */
export function movesThrough({ targets }: Board, places: readonly number[]): number[] {
  return places.slice(1).map((place, i) => targets.indexOf(place, 4 * places[i]) - 4 * places[i]);
}

/** The Manhattan distance between two places. */
export function placesApart(a: number, b: number, cols: number): number {
  return Math.abs((a % cols) - (b % cols)) + Math.abs(((a / cols) | 0) - ((b / cols) | 0));
}

/**
 * A move swaps two tiles and moves the blank one step. So a board is solvable exactly if its permutation and the
 * blank's distance from home have the same parity.
 */
export function isSolvable({ tiles, blank, cols }: Board): boolean {
  const sorted = tiles.slice();
  let swaps = 0;
  for (let place = 0; place < sorted.length; place++) {
    for (let tile = sorted[place]; tile !== place; tile = sorted[place], swaps++) {
      sorted[place] = sorted[tile];
      sorted[tile] = tile;
    }
  }
  return (swaps + placesApart(tiles.indexOf(blank), blank, cols)) % 2 === 0;
}
