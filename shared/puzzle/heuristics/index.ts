import type { Size } from "../../options/size.ts";
import type { Board } from "../board.ts";
import { partitionsFor } from "../patterns/partitions.ts";
import type { Heuristic } from "./heuristic.ts";
import { LinearConflict } from "./linear-conflict.ts";
import { Patterns } from "./pattern.ts";
import { Hamming, Manhattan } from "./tile-by-tile.ts";
import { euclidean } from "./whole-board.ts";

/** From the weakest to the strongest. */
export const heuristics = {
  hamming: (board) => new Hamming(board),
  euclidean,
  manhattan: (board) => new Manhattan(board),
  "linear-conflict": (board) => new LinearConflict(board),
  pattern: async (board) => new Patterns(board, await partitionsFor(board)),
} satisfies Record<string, (board: Board) => Heuristic | Promise<Heuristic>>;

export type HeuristicName = keyof typeof heuristics;

export function hasPatterns({ rows, cols }: Size): boolean {
  return rows === cols && (rows === 3 || rows === 4);
}
