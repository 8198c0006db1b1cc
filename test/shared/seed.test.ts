import { afterEach, describe, expect, test, vi } from "vitest";
import { generateMaze } from "../../shared/index.ts";
import { wallsOf } from "../support/mazes.ts";
import { expectRefusal } from "../support/refusal.ts";

const walls = (seed) => String(wallsOf(generateMaze({ seed })));

test("seeds that a number would confuse give different mazes, each the same every time", () => {
  const seeds = [0, -1, 0.5, 0.6, "007", "7", "día", 4294967296, "", " 7", "ab", "ba"];
  expect(new Set(seeds.map(walls)).size).toBe(seeds.length);
  expect(seeds.map(walls)).toEqual(seeds.map(walls));
});

test("a number means its decimal text", () => {
  expect(generateMaze({ seed: 42 }).options.seed).toBe("42");
  expect(walls(42)).toBe(walls("42"));
});

test("seeds are compared in NFC", () => {
  expect(walls("di\u0301a")).toBe(walls("d\u00eda"));
});

test("a seed has up to 200 characters, whatever their width", () => {
  expect(generateMaze({ seed: "🐍".repeat(200) }).options.seed).toBe("🐍".repeat(200));
  expectRefusal(() => generateMaze({ seed: "x".repeat(201) }), "seed", "200");
});

test("without a seed, each maze has a fresh one and reports it", () => {
  const [first, second] = [generateMaze(), generateMaze()];
  expect(first.options.seed).not.toBe(second.options.seed);
  expect(walls(first.options.seed)).toBe(String(wallsOf(first)));
});

describe("daily", () => {
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllEnvs();
  });

  test.each([
    ["2030-03-09T23:59:59Z", "club", "club2030-03-09"],
    ["2030-03-10T00:00:00Z", "club", "club2030-03-10"],
    ["2030-03-10T00:00:00Z", undefined, "2030-03-10"],
  ])("at %s turns the seed %s into %s, in any time zone", (now, seed, settled) => {
    vi.stubEnv("TZ", "Pacific/Auckland");
    vi.setSystemTime(now);
    expect(generateMaze({ seed, daily: true }).toJSON()).toEqual(generateMaze({ seed: settled }).toJSON());
  });

  test("refuses a seed with no room for the date", () => {
    expectRefusal(() => generateMaze({ seed: "x".repeat(191), daily: true }), "seed", "190");
  });
});
