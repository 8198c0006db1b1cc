import type { Unchecked } from "../../shared/options/read.ts";
import { printable } from "../../shared/words.ts";

const PAUSE_MS = 100;

/** Writes a line for the user to standard error. */
export function remark(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

/** Gives `work` a function that updates a progress line, if standard error is a terminal. */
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

let isSeedReported = false;

/**
 * Tells the seed of this run, unless it is the one that was given. Only the first call counts. It is made before any
 * output or long work, but otherwise as late as possible, so that the refusal of a bad flag is a single line.
 */
export function reportSeed(options: Unchecked, seed: unknown): void {
  if (isSeedReported || seed === undefined) return;
  isSeedReported = true;
  if (seed !== String(options.seed).normalize()) remark(`seed: ${seed}`);
}
