import type { SearchStats } from "../../search/answer.ts";
import { type Board, placesApart } from "../board.ts";
import { Beam } from "./beam.ts";
import { cutOff, fenceOff, inGroups, nextEdge } from "./edges.ts";
import { escort } from "./escort.ts";
import { FewTiles, WholeBoard } from "./guides.ts";

/** The Manhattan distance from which a beam may hope to solve a whole board: that of a random 11×11. */
const WITHIN_REACH = 1000;
/** What `widthFor` shares out: for the first try at the whole board, and for the edges, which overspend it. */
export const STATES_FOR_WHOLE = 3_000_000;
const STATES_FOR_EDGES = 1_500_000;
const MAX_EDGE_WIDTH = 1000;

/**
 * A short way, though seldom the shortest, to solve a solvable board: moves as indices into MOVES. Yields now and then.
 *
 * A beam over the whole board finds the shortest answers, but stalls when the goal is far. Until it succeeds, the board
 * is made smaller: an edge is solved, a few tiles at a time, and cut off. Whatever a beam leaves undone there, `escort`
 * finishes, so at worst the board shrinks to 2×2, and is solved all the same.
 */
export function* solveByBeam(start: Board, stats: SearchStats): Generator<void, number[]> {
  const beam = new Beam(start.tiles.length, stats);
  const edgeWidth = Math.min(MAX_EDGE_WIDTH, widthFor(STATES_FOR_EDGES, start));
  const way: number[] = [];
  let board: Board = { ...start, tiles: start.tiles.slice() };
  let nextTry = { places: board.tiles.length, states: STATES_FOR_WHOLE };

  while (distance(board) > 0) {
    if (board.tiles.length <= nextTry.places && distance(board) <= WITHIN_REACH) {
      makeMoves(yield* beam.search(board, new WholeBoard(board), widthFor(nextTry.states, board)), board, way);
      nextTry = { places: 0.7 * board.tiles.length, states: nextTry.states / 2 };
    } else if (board.tiles.length === 4) {
      makeMoves(yield* escort(board, new WholeBoard(board).wanted, stats), board, way);
    } else {
      const edge = nextEdge(board);
      for (const group of inGroups(edge)) {
        makeMoves(yield* beam.search(board, new FewTiles(board, group), edgeWidth), board, way);
        makeMoves(yield* escort(board, group, stats), board, way);
        board = fenceOff(board, group);
      }
      board = cutOff(board, edge);
    }
  }
  return way;
}

function distance({ tiles, blank, cols }: Board): number {
  return tiles.reduce((sum, tile, place) => (tile === blank ? sum : sum + placesApart(tile, place, cols)), 0);
}

/** Shares some states among the layers that a board is likely to take, one for each move. */
function widthFor(states: number, board: Board): number {
  return Math.ceil(states / (100 + 1.5 * distance(board)));
}

/** Makes moves on the board and adds them to the way, where one that undoes the last cancels it. */
function makeMoves(moves: number[], { tiles, blank, targets }: Board, way: number[]): void {
  let place = tiles.indexOf(blank);
  for (const move of moves) {
    const next = targets[4 * place + move];
    tiles[place] = tiles[next];
    place = next;
    if (way.at(-1) === (move ^ 1)) way.pop();
    else way.push(move);
  }
  tiles[place] = blank;
}
