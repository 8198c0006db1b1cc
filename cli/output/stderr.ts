// Messages for the user, which go to standard error so that standard output holds only results.
import { printable } from "../../shared/words.ts";

const PROGRESS_INTERVAL_MS = 100;

export function printMessage(line: string): void {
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
      if (performance.now() - shownAt < PROGRESS_INTERVAL_MS) return;
      shownAt = performance.now();
      rewrite(line);
    });
  } finally {
    rewrite("");
  }
}

/**
 * Prints the seed of this run, unless it is the one that the user gave in `options`. Only the first call prints.
 * Call it before any output or long work, but after validation, so that a bad flag gives a single line.
 */
export type SeedReporter = (options: { seed?: unknown }, seed: unknown) => void;

export function seedReporter(): SeedReporter {
  let isReported = false;
  return (options, seed) => {
    if (isReported || seed === undefined) return;
    isReported = true;
    if (seed !== String(options.seed).normalize()) printMessage(`seed: ${seed}`);
  };
}
