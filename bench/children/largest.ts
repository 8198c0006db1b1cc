// Usage: largest.ts ALGO SEED. Prints the peak megabytes of the whole process, and the milliseconds.
import { generateMaze, type MazeOptions, solveMaze } from "mazewright";
import { peakMegabytes } from "../child.ts";

const [algo, seed] = process.argv.slice(2);
const start = performance.now();
const { length } = solveMaze(generateMaze({ algo, size: 4096, seed } as MazeOptions));
console.log(JSON.stringify({ megabytes: peakMegabytes(), ms: performance.now() - start, length }));
