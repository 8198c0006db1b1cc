import { describe, expect, test } from "vitest";
import { generateMaze } from "../../../../../shared/index.ts";
import { WorkBudget } from "../../../../../shared/work-budget.ts";
import { buildWith } from "../../../../support/builds.ts";
import { expectRefusal } from "../../../../support/refusal.ts";

describe.each(["aldous-broder", "wilson"])("%s", (algo) => {
  test("gives up on a very long corridor, and suggests an algorithm that does not", { tags: "large" }, () => {
    const full = ".".repeat(4000);
    const turns = [`${"X".repeat(3999)}.`, `.${"X".repeat(3999)}`];
    const mask = Array.from({ length: 41 }, (_, y) => (y % 2 ? turns[(y >> 1) % 2] : full)).join("/");
    expectRefusal(() => generateMaze({ algo, mask, seed: 1 }), "long and thin", "backtracker");
  });

  test("spends its steps from a server's budget", () => {
    const build = (algo) => buildWith({ algo, rows: 1, cols: 4096, seed: 1 }, { work: new WorkBudget(200_000) });
    expectRefusal(() => build(algo), "more work");
    expect(build("backtracker").cols).toBe(4096);
  });
});

test.each([{ weave: 1 }, { rooms: 9 }, { braid: 1 }, { sparse: 0.2 }])("%o costs more than a plain maze", (more) => {
  const build = (options) => buildWith({ size: 100, seed: 1, ...options }, { work: new WorkBudget(450_000) });
  expect(build({}).cols).toBe(100);
  expectRefusal(() => build(more), "more work");
});
