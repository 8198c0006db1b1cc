import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Cell, Maze } from "mazewright";

/** One byte a cell, with a bit for each open side: up 1, right 2, down 4, left 8. */
export type BareGenerator = (cols: number, rows: number) => Uint8Array;

/** Loops with no options, checks or shapes, near the practical limit for JavaScript. */
export interface BareLoops {
  binaryTree: BareGenerator;
  sidewinder: BareGenerator;
  aldousBroder: BareGenerator;
  wilson: BareGenerator;
  huntAndKill: BareGenerator;
  backtracker: BareGenerator;
  /** The length of the shortest solution of a 15-puzzle whose goal has the blank first. */
  plainIdaStar(tiles: readonly number[]): number;
}

/**
 * Finds a file in the data folder of published mazes and puzzles. `rows` names the rows that are skipped without it.
 */
export function findFile(path: string, rows: string): string | undefined {
  const data = process.env.MAZEWRIGHT_DATA;
  const file = data && resolve(data, path);
  if (file && existsSync(file)) return file;
  console.error(`Skipped ${rows}: ${file ? `${file} was not found` : "MAZEWRIGHT_DATA is not set"}.`);
  return undefined;
}

export async function findBareLoops(rows: string): Promise<BareLoops | undefined> {
  const file = findFile("../baseline/bare-loops.mjs", rows);
  return file === undefined ? undefined : import(pathToFileURL(file).href);
}

/** Answers queries on the map that it was made for, and says how long its searches took together. */
type PeerPathfinder = (queries: [Cell, Cell][]) => { costs: number[]; milliseconds: number };

export interface Peers {
  peerJumpPoints(maze: Maze): PeerPathfinder;
  peerL1(maze: Maze): PeerPathfinder;
  peerBacktracker(size: number): unknown;
  peerSearches(maze: Maze): Record<"aStar" | "nba", () => number>;
  peerRoadSearches(map: object, from: number, to: number): Record<"aStar" | "nba", () => number>;
}

/** Loads the libraries that we compare with. They are installed on first use, to keep them out of the main install. */
export function loadPeers(): Promise<Peers> {
  const folder = new URL("peers/", import.meta.url);
  if (!existsSync(new URL("node_modules", folder))) execSync("npm ci", { cwd: folder, stdio: ["ignore", 2, 2] });
  return import(new URL("index.js", folder).href);
}
