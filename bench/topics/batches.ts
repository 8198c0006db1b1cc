import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { generateMaze, solveMaze } from "../../shared/index.ts";
import { hasProc } from "../processes.ts";
import type { Row } from "../table.ts";

const CLI = fileURLToPath(new URL("../../dist/lib/cli.js", import.meta.url));

/** Prints the peak in kB as the process ends. It is not TypeScript, whose loader would add 20 MB to both sides. */
const PEAK = `data:text/javascript,import { readFileSync } from "node:fs";
  process.on("exit", () => console.error(parseInt(readFileSync("/proc/self/status", "utf8").split("VmHWM:")[1])));`;

/** The target: constant memory, with an allowance for the code that a longer run compiles. */
const TARGET = 1.2;

/** By default, V8 lets the heap of a long run grow by tens of megabytes of garbage. */
const LITTLE_GARBAGE = ["--max-semi-space-size=2"];

const MAZE = generateMaze({ size: 10, seed: 1 });
const ANSWERED = { ...MAZE.toJSON(), moves: solveMaze(MAZE).moves };

const BATCHES = [
  { command: "maze --size 10", target: TARGET },
  { command: "measure --size 10 --format csv", target: TARGET },
  { command: "puzzle solve --lines", line: "2 8 3 1 6 4 7 0 5\n", target: TARGET },
  { command: "maze check --lines", line: `${JSON.stringify(ANSWERED)}\n`, target: TARGET },
  { command: "maze --size 10 --unique" },
];

export default async function* batches(): AsyncGenerator<Row> {
  if (!hasProc("the memory of batches")) return;
  for (const { command, line, target } of BATCHES) {
    for (const flags of [[], LITTLE_GARBAGE]) {
      const [yardstick, ours] = [1000, 100_000].map((count) =>
        line ? peakOf(flags, command, line.repeat(count)) : peakOf(flags, `${command} --seed 1 --count ${count}`),
      );
      const work = `${[...flags, command].join(" ")}: 100,000 beside 1,000`;
      yield { work, ours, yardstick, unit: "MB", ...(target && { target }) };
    }
  }
}

/** The most megabytes that the command line holds while it writes to a pipe. */
function peakOf(flags: string[], command: string, input = ""): number {
  const args = [...flags, "--import", PEAK, CLI, ...command.split(" ")];
  const { status, stderr } = spawnSync(process.execPath, args, { input, maxBuffer: Infinity });
  if (status !== 0) throw new Error(`${command} failed: ${stderr}`);
  return (Number(stderr.toString()) * 1024) / 1e6;
}
