import type { SearchStats } from "../../search/answer.ts";
import { type Board, OFF_BOARD, placesApart, targetsOn } from "../board.ts";
import { Beam } from "./beam.ts";
import { FewTiles, WholeBoard } from "./evaluation.ts";
import { placeGreedily } from "./greedy.ts";

/** The highest Manhattan distance at which a beam is tried on the whole board: about that of a random 11×11. */
const MAX_WHOLE_BOARD_DISTANCE = 1000;
/** The budgets, in states, for the first try at the whole board and for the edges. The edges usually exceed theirs. */
export const WHOLE_BOARD_BUDGET = 3_000_000;
const EDGE_BUDGET = 1_500_000;
const MAX_EDGE_WIDTH = 1000;

/**
 * Finds a short solution, seldom the shortest, as indices into MOVES. It yields regularly so that the caller can pause.
 *
 * A beam over the whole board gives the shortest results, but stalls when the goal is far away. Until it succeeds, the
 * board is made smaller by solving one edge, a few tiles at a time, and removing it:
 *
 *     a a b b
 *     . . . .      . . . .      c . . .
 *     . . . .  ->  . . . .  ->  c . . .  ->  ...
 *     . . . .      . . . .      c . . .
 *
 * `placeGreedily` finishes any group that a beam fails to place, so at worst the board shrinks to 2×2 and is still
 * solved.
 *
 * If no edge had to be removed, the rest of the first budget goes to `shorten`.
 */
export function* solveByBeam(start: Board, stats: SearchStats): Generator<void, number[]> {
  const beam = new Beam(start.tiles.length, stats);
  const edgeWidth = Math.min(MAX_EDGE_WIDTH, widthFor(EDGE_BUDGET, start));
  const path: number[] = [];
  let board: Board = { ...start, tiles: start.tiles.slice() };
  let nextTry = { places: board.tiles.length, states: WHOLE_BOARD_BUDGET };
  const budgetEnd = stats.expanded + WHOLE_BOARD_BUDGET;

  while (distance(board) > 0) {
    if (board.tiles.length <= nextTry.places && distance(board) <= MAX_WHOLE_BOARD_DISTANCE) {
      makeMoves(yield* beam.search(board, new WholeBoard(board), widthFor(nextTry.states, board)), board, path);
      nextTry = { places: 0.7 * board.tiles.length, states: nextTry.states / 2 };
    } else if (board.tiles.length === 4) {
      makeMoves(yield* placeGreedily(board, new WholeBoard(board).wanted, stats), board, path);
    } else {
      const edge = nextEdge(board);
      for (const group of inGroups(edge)) {
        makeMoves(yield* beam.search(board, new FewTiles(board, group), edgeWidth), board, path);
        makeMoves(yield* placeGreedily(board, group, stats), board, path);
        board = lockPlaces(board, group);
      }
      board = removeEdge(board, edge);
    }
  }
  const solvedWhole = board.tiles.length === start.tiles.length;
  return solvedWhole ? yield* shorten(path, start, beam, budgetEnd - stats.expanded) : path;
}

/** Searches from the goal back to the start, where a beam drops other boards, and returns the shorter of the two paths. */
function* shorten(path: number[], start: Board, beam: Beam, states: number): Generator<void, number[]> {
  if (states <= 0 || path.length === distance(start)) return path;
  const { tiles, blank } = start;
  const inverse = { ...start, tiles: tiles.map((_, place) => tiles.indexOf(place)), blank: tiles.indexOf(blank) };
  const width = Math.ceil(states / path.length);
  const back: number[] = [];
  // All paths between two boards have the same parity.
  makeMoves(yield* beam.search(inverse, new WholeBoard(inverse), width, path.length - 2), inverse, back);
  return distance(inverse) === 0 ? back.reverse().map((move) => move ^ 1) : path;
}

function distance({ tiles, blank, cols }: Board): number {
  return tiles.reduce((sum, tile, place) => (tile === blank ? sum : sum + placesApart(tile, place, cols)), 0);
}

/** The beam width that spreads a budget of states over the expected number of moves. */
function widthFor(states: number, board: Board): number {
  return Math.ceil(states / (100 + 1.5 * distance(board)));
}

/** Makes moves on the board and adds them to the path, where one that undoes the last cancels it. */
function makeMoves(moves: number[], { tiles, blank, targets }: Board, path: number[]): void {
  let place = tiles.indexOf(blank);
  for (const move of moves) {
    const next = targets[4 * place + move];
    tiles[place] = tiles[next];
    place = next;
    if (path.at(-1) === (move ^ 1)) path.pop();
    else path.push(move);
  }
  tiles[place] = blank;
}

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

/** Splits an edge into pairs, with an odd tile added to the last pair. A corner tile cannot be placed on its own. */
export function inGroups(edge: number[]): number[][] {
  const count = edge.length >> 1;
  return Array.from({ length: count }, (_, i) => edge.slice(2 * i, i === count - 1 ? edge.length : 2 * i + 2));
}

/** The same board, with the blank barred from some places. */
export function lockPlaces(board: Board, places: number[]): Board {
  return { ...board, targets: board.targets.map((target) => (places.includes(target) ? OFF_BOARD : target)) };
}

/** The smaller puzzle that is left when the next edge is solved. A move means the same on both. */
export function removeEdge(board: Board, edge: number[]): Board {
  const { rows, cols, tiles, blank } = board;
  const size = rows >= cols ? { rows: rows - 1, cols } : { rows, cols: cols - 1 };
  const rename = (tile: number) => tile - edge.filter((place) => place < tile).length;
  const rest = tiles.filter((tile) => !edge.includes(tile));
  return { ...size, tiles: rest.map(rename), blank: rename(blank), targets: targetsOn(size) };
}
