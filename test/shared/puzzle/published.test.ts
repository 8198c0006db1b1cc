import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parsePuzzle, solvePuzzle } from "../../../shared/puzzle/index.ts";
import { findData } from "../../support/environment.ts";
import { expectSolution, readPublished } from "../../support/puzzles.ts";
import { expectRefusal } from "../../support/refusal.ts";

const data = findData("the tests on published puzzles");
const read = (name) => readFileSync(`${data}/puzzles/${name}`, "utf8");

describe.skipIf(!data)("published puzzles", { tags: "large" }, () => {
  test.each([
    ["eight-31.txt", "blank-last", 1],
    ["korf100.txt", "blank-first", 4],
  ])("the boards of %s get their published lengths", async (name, goal, stride) => {
    const sample = readPublished(`${data}/puzzles/${name}`, goal).filter((_, i) => i % stride === 0);
    for (const { puzzle, length } of sample) {
      const answer = await solvePuzzle(puzzle);
      expect(answer).toMatchObject({ length, optimal: true });
      expectSolution(puzzle, answer);
    }
  });

  test("a 4×4 board too hard for the budget still gets a short answer", async () => {
    const [{ puzzle, length }] = readPublished(`${data}/puzzles/fifteen-80.txt`, "blank-last");
    const answer = await solvePuzzle(puzzle, { maxExpanded: 100_000 });
    expectSolution(puzzle, answer);
    expect(answer.optimal).toBe(false);
    expect(answer.length).toBeLessThanOrEqual(1.1 * length);
  });

  test.each(data ? JSON.parse(read("42-expected.json")) : [])("$file is $verdict", async (expected) => {
    const { file, verdict, rows, columns, tiles, optimalMoves } = expected;
    if (verdict === "malformed") return expectRefusal(() => parsePuzzle(read(`42/${file}`)), "Line ");
    const puzzle = parsePuzzle(read(`42/${file}`));
    expect(puzzle).toMatchObject({ rows, cols: columns, tiles });
    const answer = await solvePuzzle(puzzle);
    if (verdict === "unsolvable") return expect(answer.status).toBe("unsolvable");
    expectSolution(puzzle, answer);
    if (optimalMoves !== null) expect(answer).toMatchObject({ length: optimalMoves, optimal: true });
  });
});
