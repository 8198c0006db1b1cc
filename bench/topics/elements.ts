import type { Row } from "../table.ts";

// The tests' helpers have no types, so they are imported where the type checker does not follow.
const { gzippedSizeOf } = await import(new URL("../../test/support/scripts.ts", import.meta.url).href);

export default async function* elements(): AsyncGenerator<Row> {
  const row = (work: string, script: string, lazy = false): Row => ({
    work: `${work}, gzipped`,
    ours: gzippedSizeOf(script, { lazy }) / 1000,
    unit: "kB",
  });
  yield { ...row("All that a bare `<maze-widget>` loads", "maze-widget.js"), target: 64 };
  yield row("The same with the parts that load on first use", "maze-widget.js", true);
  yield row("All that a bare `<puzzle-widget>` loads", "puzzle-widget.js");
}
