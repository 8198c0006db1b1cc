const PAUSE_MS = 100;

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
