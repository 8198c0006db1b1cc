// A process's peak memory cannot be reset, so each measurement of it has a process of its own.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** Runs a script of children/, which prints its figures as JSON. */
export function runChild<Figures>(script: string, args: (string | number)[], input = ""): Figures {
  const path = fileURLToPath(new URL(`children/${script}.ts`, import.meta.url));
  return JSON.parse(execFileSync(process.execPath, ["--expose-gc", path, ...args.map(String)], { input }).toString());
}

export function peakMegabytes(): number {
  return (process.resourceUsage().maxRSS * 1024) / 1e6;
}
