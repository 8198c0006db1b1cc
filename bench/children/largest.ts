// Usage: largest.ts ALGO SEED. Prints the peak megabytes of the whole process, and the milliseconds.
import { generateMaze, type MazeOptions, solveMaze } from "mazewright";
import { megabytesOf } from "../processes.ts";

const [algo, seed] = process.argv.slice(2);
const start = performance.now();
solveMaze(generateMaze({ algo, size: 4096, seed } as MazeOptions));
console.log(JSON.stringify({ megabytes: megabytesOf("self", "VmHWM"), ms: performance.now() - start }));
