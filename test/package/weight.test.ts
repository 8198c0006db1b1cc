import { expect, test } from "vitest";
import { gzippedSizeOf } from "../support/scripts.ts";

test.each(["maze-widget.js", "puzzle-widget.js"])(
  "%s and the chunks it needs at once are at most 64 kB gzipped",
  (script) => {
    expect(gzippedSizeOf(script)).toBeLessThanOrEqual(64_000);
  },
);
