import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseMaze, solveMaze } from "../../../../shared/index.ts";
import { findData } from "../../../support/environment.ts";
import { expectRefusal } from "../../../support/refusal.ts";

const data = findData("the tests of published maze files");
const read = (file) => readFileSync(join(data, "mazes", file), "utf8");

/** The files that are ambiguous, with their walls. */
const WALLS = { "ascii/emoji-37x37.txt": "🧱", "ascii/matrix-commas-23.csv": "1" };

describe.skipIf(!data)("published files", () => {
  for (const known of data ? JSON.parse(read("expected.json")) : []) {
    test(known.file, () => {
      const [text, walls] = [read(known.file), WALLS[known.file]];
      const maze = parseMaze(text, { walls });
      expect([maze.rows, maze.cols]).toEqual([known.rows, known.columns]);
      expect([...maze.allCells()]).toHaveLength(known.openCells);

      if (walls) expectRefusal(() => parseMaze(text), "Line", "walls", "start", "goal");
      else expect([maze.start, maze.goals]).toEqual([known.start, known.goals]);

      if (known.moves === "no-endpoints") return expectRefusal(() => solveMaze(maze), "start", "goal");
      const { status, length } = solveMaze(maze, { start: known.start, goal: known.goals });
      expect([status, length]).toEqual(known.moves === null ? ["unsolvable", undefined] : ["solved", known.moves]);
    });
  }

  test.each([
    ["maze-100-1", 1],
    ["maze512-1-0", 120],
  ])("the Moving AI scenarios of %s, one in %i", { tags: "large" }, (name, step) => {
    const maze = parseMaze(read(`movingai/${name}.map`));
    const rows = read(`movingai/${name}.map.scen`).trim().split("\n").slice(1);
    const sample = rows.filter((_, i) => i % step === 0).map((row) => row.split("\t").slice(4).map(Number));
    expect(sample.length).toBeGreaterThan(90);
    const lengths = sample.map(([x, y, toX, toY]) => solveMaze(maze, { start: [x, y], goal: [toX, toY] }).length);
    expect(lengths).toEqual(sample.map((row) => row[4]));
  });
});
