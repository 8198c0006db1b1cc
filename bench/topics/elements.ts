import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Row } from "../table.ts";

/** The most kilobytes that each script may have, where there is a limit. */
const SCRIPTS = {
  "maze-widget.js": 35,
  "maze-readers.js": undefined,
  "maze-replay.js": undefined,
  "puzzle-widget.js": undefined,
};

export default async function* elements(): AsyncGenerator<Row> {
  for (const [name, target] of Object.entries(SCRIPTS)) {
    const script = readFileSync(new URL(`../../dist/site/${name}`, import.meta.url));
    yield { work: `\`${name}\`, gzipped`, ours: gzipSync(script).length / 1000, unit: "kB", target };
  }
}
