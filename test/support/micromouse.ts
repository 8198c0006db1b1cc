import { generateMaze, solveMaze } from "../../shared/index.ts";

const maze = generateMaze({ size: 16, seed: 1 });
const { cells } = maze.toJSON();

/** A binary .maz file, and the moves from its bottom left corner to its centre. */
export const micromouse = {
  bytes: Buffer.from(Array.from({ length: 256 }, (_, i) => 15 - cells[15 - (i % 16)][Math.floor(i / 16)])),
  moves: solveMaze(maze, { start: "0,15", goal: "7,7;8,7;7,8;8,8" }).moves,
};
