import { describe, expect, test } from "vitest";
import { buildWith } from "../../../../support/builds.ts";
import { expectRefusal } from "../../../../support/refusal.ts";

/** A server's ceiling leaves little slack, so that the budget ends soon. */
const build = (options) => buildWith({ seed: 1, ...options }, { ceiling: { side: 4096, cells: 4096 } });

describe.each(["aldous-broder", "wilson"])("%s", (algo) => {
  test("gives up on a long corridor, and suggests an algorithm that does not", () => {
    expectRefusal(() => build({ algo, rows: 1, cols: 4096 }), "long and thin", "backtracker");
    expect(build({ algo: "backtracker", rows: 1, cols: 4096 }).cols).toBe(4096);
  });

  test.each([
    { shape: "square", size: 64 },
    { shape: "hex", size: 64 },
    { shape: "triangle", size: 64 },
    { shape: "circle", size: 36 },
  ])("has steps enough for all the candidates of %j", (options) => {
    expect(build({ algo, difficulty: "hard", ...options }).rows).toBe(options.size);
  });
});
