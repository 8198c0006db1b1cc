import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { generateMaze, InputError, parseMaze } from "../../../../../shared/index.ts";
import { generators } from "../../../../../shared/maze/building/generators/index.ts";
import { topologies } from "../../../../../shared/maze/model/topology/index.ts";
import { Random } from "../../../../../shared/random.ts";
import { root } from "../../../../support/environment.ts";
import { expectPerfect, wallsOf } from "../../../../support/mazes.ts";

const ALGOS = Object.keys(generators);
const random = new Random("masks");

/** A fifth of the places are missing, which makes holes, bays and spurs. */
const raggedMask = () =>
  Array.from({ length: 6 }, () => Array.from({ length: 7 }, () => (random.below(5) ? "." : "X")).join("")).join("/");

const RINGS = [1, 2, 3, 4, 7, 12].map((rows) => ({ rows }));
const RECTANGLES = ["1×1", "1×9", "2×1", "2×2", "2×3", "9×2", "3×3", "7×12", "12×7"].map((size) => {
  const [rows, cols] = size.split("×");
  return { rows, cols };
});
const MASKS = [
  ...["heart", "star", "ring"].map((mask) => ({ mask, size: 14 })),
  { mask: "X..../....." },
  { mask: "X.../...." },
  ...Array.from({ length: 25 }, () => ({ mask: raggedMask(), islands: "drop" })),
];

/** The columns of the table of pairs, each with the outlines that stand for it. */
const COLUMNS = Object.fromEntries(
  Object.keys(topologies).flatMap((shape) => {
    const column = (name, outlines) => [name, outlines.map((outline) => ({ shape, ...outline }))];
    return shape === "circle" ? [column(shape, RINGS)] : [column(shape, RECTANGLES), column(`${shape}, masked`, MASKS)];
  }),
);

const [heading, , ...table] = readFileSync(join(root, "docs/algorithms.md"), "utf8")
  .match(/## Shapes and masks[^|]*((?:\|.*\n)+)/)[1]
  .trim()
  .split("\n")
  .map((line) => line.split("|").slice(1, -1))
  .map((row) => row.map((entry) => entry.replaceAll("`", "").trim()));

function attempt(options) {
  try {
    return generateMaze(options);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

test("the table of pairs in docs/algorithms.md has every algorithm and shape", () => {
  expect(table.map(([algo]) => algo)).toEqual(ALGOS);
  expect(heading.slice(1).sort()).toEqual(Object.keys(COLUMNS).sort());
});

describe.each(Object.entries(COLUMNS))("%s", (column, outlines) => {
  test.each(table.map((row) => [row[0], row[heading.indexOf(column)]]))("%s: %s", (algo, documented) => {
    const results = outlines.flatMap((outline) => [1, 2, 3].map((seed) => attempt({ algo, seed, ...outline })));
    const made = results.filter((result) => !(result instanceof InputError));
    for (const maze of made) expectPerfect(maze);
    expect({ 0: "no", [results.length]: "yes" }[made.length] ?? "some").toBe(documented);
  });

  test("a refusal names exactly the algorithms that can", () => {
    for (const outline of outlines) {
      const results = ALGOS.map((algo) => attempt({ algo, seed: 1, ...outline }));
      const able = ALGOS.filter((_, i) => !(results[i] instanceof InputError));
      for (const { message } of results.filter((result) => result instanceof InputError)) {
        expect(message.match(/Use (.*)\.$/)[1].split(/, | or /)).toEqual(able);
      }
    }
  });

  const outline = column === "circle" ? outlines[3] : outlines.at(column.includes("masked") ? 0 : -1);
  const extras = [
    {},
    { braid: 0.4, ends: "farthest" },
    { difficulty: "hard", braid: 0.2 },
    { algo: "growing-tree", pick: "random", difficulty: "easy" },
  ];

  test.each(extras)("a maze with %j comes again from its options, stored or not", (extra) => {
    const maze = generateMaze({ ...outline, ...extra, seed: column });
    const stored = JSON.stringify(maze);
    expect(JSON.stringify(generateMaze(maze.options))).toBe(stored);
    expect(JSON.stringify(generateMaze(parseMaze(stored).options))).toBe(stored);
  });

  test.each(extras)("start, goal and ends leave the walls of an ungraded maze with %j alone", (extra) => {
    const options = { ...outline, ...extra, difficulty: undefined, seed: 1 };
    const maze = generateMaze(options);
    const cells = [...maze.allCells()];
    for (const ends of [{ ends: "farthest" }, { ends: "corners" }, { start: cells[9] }, { goal: cells.slice(3, 5) }]) {
      expect(wallsOf(generateMaze({ ...options, ...ends }))).toEqual(wallsOf(maze));
    }
  });
});
