import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/**
 * Whether Linux's /proc is there to read memory and CPU time from. `rows` names the rows that are skipped without it.
 */
export function hasProc(rows: string): boolean {
  const isThere = existsSync(`/proc/${process.pid}/task/${process.pid}/children`);
  if (!isThere) console.error(`Skipped ${rows}: there is no /proc, as on Linux, to measure through.`);
  return isThere;
}

/** What a process holds now (VmRSS), or the most that it has held (VmHWM). */
export function megabytesOf(pid: number | string, field: "VmRSS" | "VmHWM"): number {
  return (Number(readFileSync(`/proc/${pid}/status`, "utf8").match(`${field}:\\s*(\\d+) kB`)?.[1]) * 1024) / 1e6;
}

export interface ChildSettings {
  input?: string | undefined;
  env?: Record<string, string>;
  /** Flags for Node. */
  flags?: string[];
}

/** Runs a script in children/ and parses the JSON that it prints. A fresh process has no garbage from earlier runs. */
export function runChild<Figures>(script: string, args: (string | number)[], settings: ChildSettings = {}): Figures {
  const { input = "", env, flags = [] } = settings;
  const path = fileURLToPath(new URL(`children/${script}.ts`, import.meta.url));
  return JSON.parse(execFileSync(process.execPath, [...flags, path, ...args.map(String)], { input, env }).toString());
}
