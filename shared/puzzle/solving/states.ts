import { overestimateHint } from "../../search/problem/overestimate.ts";
import { type Board, slide } from "../board.ts";
import type { Heuristic } from "../heuristics/heuristic.ts";

/** One board of a solution. */
export interface PuzzleState {
  tiles: number[];
  g: number;
  h: number;
  f: number;
}

/** Plays `moves`, and calls `visit` with every board from the first to the last. The array of tiles is reused. */
export function play(
  { tiles: start, blank, targets }: Board,
  heuristic: Heuristic,
  moves: readonly number[],
  visit: (tiles: Uint16Array, g: number, h: number) => void,
): void {
  const tiles = start.slice();
  let place = tiles.indexOf(blank);
  let h = heuristic.measure(tiles);
  visit(tiles, 0, h);
  for (const [made, move] of moves.entries()) {
    const target = targets[4 * place + move];
    h = heuristic.afterSlide(h, tiles, target, place);
    slide(tiles, target, place);
    place = target;
    visit(tiles, made + 1, h);
  }
}

/** Converts a `Board`'s tiles back to the numbers that the user sees. */
export function originalTiles(tiles: Uint16Array, goal: readonly number[]): number[] {
  return Array.from(tiles, (tile) => goal[tile]);
}

/** The boards of a solution. */
export function statesAlong(
  board: Board,
  heuristic: Heuristic,
  moves: readonly number[],
  goal: readonly number[],
): PuzzleState[] {
  const states: PuzzleState[] = [];
  play(board, heuristic, moves, (tiles, g, h) => states.push({ tiles: originalTiles(tiles, goal), g, h, f: g + h }));
  return states;
}

/** A warning if the heuristic is above the moves left on any board of a solution. */
export function overestimateAlong(
  board: Board,
  heuristic: Heuristic,
  moves: number[],
  goal: readonly number[],
): string | undefined {
  let highestF = { state: [] as number[], g: 0, h: 0 };
  play(board, heuristic, moves, (tiles, g, h) => {
    if (g + h > highestF.g + highestF.h) highestF = { state: originalTiles(tiles, goal), g, h };
  });
  return overestimateHint({ cost: moves.length, moves, highestF });
}
