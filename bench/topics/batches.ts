import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { hasProc } from "../processes.ts";
import type { Row } from "../table.ts";

const CLI = fileURLToPath(new URL("../../dist/lib/cli.js", import.meta.url));

/** Prints the peak in kB as the process ends. It is not TypeScript, whose loader would add 20 MB to both sides. */
const PEAK = `data:text/javascript,import { readFileSync } from "node:fs";
  process.on("exit", () => console.error(parseInt(readFileSync("/proc/self/status", "utf8").split("VmHWM:")[1])));`;

/** The same memory, but for the garbage and compiled code that a longer run gathers. */
const TARGET = 1.2;

const BATCHES = [
  { command: "maze --size 10", target: TARGET },
  { command: "measure --size 10 --format csv", target: TARGET },
  { command: "puzzle solve --lines", line: "2 8 3 1 6 4 7 0 5\n", target: TARGET },
  { command: "maze --size 10 --unique" },
];

export default async function* batches(): AsyncGenerator<Row> {
  if (!hasProc("the memory of batches")) return;
  for (const { command, line, target } of BATCHES) {
    const [yardstick, ours] = [1000, 100_000].map((count) =>
      line ? peakOf(command, line.repeat(count)) : peakOf(`${command} --seed 1 --count ${count}`),
    );
    yield { work: `${command}: 100,000 beside 1,000`, ours, yardstick, unit: "MB", ...(target && { target }) };
  }
}

/** The most megabytes that the command line holds while it writes to a pipe. */
function peakOf(command: string, input = ""): number {
  const args = ["--import", PEAK, CLI, ...command.split(" ")];
  const { status, stderr } = spawnSync(process.execPath, args, { input, maxBuffer: Infinity });
  if (status !== 0) throw new Error(`${command} failed: ${stderr}`);
  return (Number(stderr.toString()) * 1024) / 1e6;
}
