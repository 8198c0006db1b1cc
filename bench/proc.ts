import { existsSync, readFileSync } from "node:fs";

/** Memory and CPU time are read from Linux's /proc. Without it, `rows` are to be skipped. */
export function hasProc(rows: string): boolean {
  const isThere = existsSync(`/proc/${process.pid}/task/${process.pid}/children`);
  if (!isThere) console.error(`Skipped ${rows}: there is no /proc, as on Linux, to measure through.`);
  return isThere;
}

/** What a process holds now (VmRSS), or the most that it has held (VmHWM). */
export function megabytesOf(pid: number | string, field: "VmRSS" | "VmHWM"): number {
  return (Number(readFileSync(`/proc/${pid}/status`, "utf8").match(`${field}:\\s*(\\d+) kB`)?.[1]) * 1024) / 1e6;
}
