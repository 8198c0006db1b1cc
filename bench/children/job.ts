// Usage: job.ts NAME SIZE < INPUT. Prints the megabytes that one job adds to the process's peak.
import { readFileSync, writeFileSync } from "node:fs";
import { jobs } from "../jobs.ts";
import { megabytesOf } from "../processes.ts";

const [name, size] = process.argv.slice(2);
const { input, start } = jobs[name];
// A small run first loads and compiles the code, whose memory does not grow with the maze.
await start(50, input?.(50) ?? "")();
const work = start(Number(size), readFileSync(0, "utf8"));
gc?.();
// Resets the peak to the current memory use.
writeFileSync("/proc/self/clear_refs", "5");
const before = megabytesOf("self", "VmRSS");
await work();
console.log(megabytesOf("self", "VmHWM") - before);
