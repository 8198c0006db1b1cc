import type { Unchecked } from "../shared/options/read.ts";
import { printable } from "../shared/words.ts";

const PAUSE_MS = 100;

/** A remark for the person, kept apart from the output. */
export function remark(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

/** Runs `work` with a line on the terminal that it can rewrite. Off a terminal, `work` gets nothing to write with. */
export async function withProgress<Result>(work: (show?: (line: string) => void) => Promise<Result>): Promise<Result> {
  const { stderr } = process;
  if (!stderr.isTTY) return work();
  const rewrite = (line: string): boolean => stderr.write(`\r\x1b[K${line}`);
  let shownAt = performance.now();
  try {
    return await work((line) => {
      if (performance.now() - shownAt < PAUSE_MS) return;
      shownAt = performance.now();
      rewrite(line);
    });
  } finally {
    rewrite("");
  }
}

/** Tells the seed that was used, unless it is just the one that was given. */
export function reportSeed(options: Unchecked, used: unknown): void {
  if (used !== undefined && used !== String(options.seed).normalize()) remark(`seed: ${used}`);
}
