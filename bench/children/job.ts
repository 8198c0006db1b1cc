// Usage: job.ts NAME SIZE < INPUT. Prints the megabytes that one job adds to the process's peak.
import { readFileSync } from "node:fs";
import { peakMegabytes } from "../child.ts";
import { jobs } from "../jobs.ts";

const [name, size] = process.argv.slice(2);
const { input, start } = jobs[name];
// A small run first loads and compiles the code, whose memory does not grow with the maze.
await start(50, input?.(50) ?? "")();
const work = start(Number(size), readFileSync(0, "utf8"));
gc?.();
const before = process.memoryUsage.rss() / 1e6;
await work();
console.log(peakMegabytes() - before);
