import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { generateMaze } from "../../../../../shared/index.ts";
import { ACCENTS, LETTERS } from "../../../../../shared/maze/building/masks/font.ts";
import { outlines } from "../../../../../shared/maze/building/masks/outlines.ts";
import { WorkBudget } from "../../../../../shared/work-budget.ts";
import { buildWith } from "../../../../support/builds.ts";
import { findData } from "../../../../support/environment.ts";
import { outlineOf, someMask, windingMask } from "../../../../support/masks.ts";
import { expectPerfect } from "../../../../support/mazes.ts";
import { expectRefusal } from "../../../../support/refusal.ts";

const SHAPES = ["square", "hex", "triangle"] as const;
const MASK = "X.../...X";

describe("a mask's text", () => {
  test.each([
    "x.../...x",
    "X...\n...X\n",
    "\ufeffX... \r\n...X\t\r\n\r\n",
    "# from a/b\nX...\n# between\n...X",
    "X... / ...X/",
  ])("may be %j", (mask) => {
    expect(outlineOf(generateMaze({ mask }))).toBe(MASK);
  });

  test.each([
    [{ mask: "...\n.o." }, 'line 2, column 2: "o"'],
    [{ mask: ".../.." }, "row 2, column 3: this row has 2 places"],
    [{ mask: "#..#\n...." }, "# begins a comment"],
    [{ mask: "XX/XX" }, "no cell"],
    [{ mask: "" }, "must have rows"],
    [{ mask: "haert" }, "Did you mean heart?"],
    [{ mask: "xmas" }, "must be heart"],
    [{ mask: MASK, start: [0, 0] }, "start"],
    [{ mask: MASK, rows: 4096 }, "4,096"],
    [{ mask: MASK, shape: "circle" }, "circle"],
    [{ mask: MASK, maskText: "A" }, "one of the two"],
    [{ islands: "drop" }, "without a mask"],
    [{ maskText: "A♥" }, '"♥"'],
    [{ maskText: " - " }, "a letter or a digit"],
    [{ maskText: "Emma", size: 20 }, "cannot be read at 5 rows by 20 cols"],
    [{ maskText: "Emma", rows: 20, cols: 20 }, "at least 7 rows by 27 cols"],
  ])("%j is refused", (options: object, words) => {
    expectRefusal(() => generateMaze(options), words);
  });
});

describe("scaling", () => {
  test.each([{ rows: 4 }, { cols: 8 }, { size: 8 }])("%j keeps the proportions", (size) => {
    expect(outlineOf(generateMaze({ mask: MASK, ...size }))).toBe("XX....../XX....../......XX/......XX");
  });

  test("size is the height of a tall mask, and rows with cols stretch it", () => {
    expect(generateMaze({ mask: "../../../..", size: 8 })).toMatchObject({ rows: 8, cols: 4 });
    expect(outlineOf(generateMaze({ mask: MASK, rows: 4, cols: 4 }))).toBe("X.../X.../...X/...X");
  });

  test.each([
    ["hex", 35],
    ["triangle", 69],
  ] as const)("a disc of %s cells stays round on paper", (shape, cols) => {
    expect(generateMaze({ mask: "disc", shape, rows: 40 })).toMatchObject({ rows: 40, cols });
  });
});

describe.each(SHAPES)("on %s cells", (shape) => {
  test.each(Object.keys(outlines))("%s is a perfect maze at any size", (mask) => {
    for (const size of [undefined, 5, 12, 41]) expectPerfect(generateMaze({ mask, shape, size, seed: 1 }));
  });

  test("a word's letters are joined", () => {
    expectPerfect(generateMaze({ maskText: "Zoë-Li 7", shape, seed: 1 }));
  });

  test("a masked maze's options make it again", () => {
    const outline = fc.oneof(
      fc.record({ mask: fc.oneof(someMask(8), fc.constantFrom(...Object.keys(outlines))) }),
      fc.record({ maskText: fc.constantFrom("Jo", 42) }),
    );
    const size = fc.constantFrom({}, { rows: 7 }, { cols: 23 }, { size: 24 }, { rows: 7, cols: 29 }, { size: 5 });
    const rest = fc.record({
      islands: fc.constantFrom("drop", "bridge"),
      ends: fc.constantFrom("corners", "farthest"),
      difficulty: fc.constantFrom(undefined, "hard"),
      braid: fc.constantFrom(0, 0.5),
      seed: fc.nat(),
    });
    const remakes = (...parts) => {
      const options = Object.assign({ shape }, ...parts);
      // Five cells are too few for a word, and may miss every cell of a sparse mask.
      fc.pre(options.size !== 5 || /^[^X]+$/.test(options.mask ?? ""));
      const stored = JSON.stringify(generateMaze(options));
      expect(JSON.stringify(generateMaze(JSON.parse(stored).options))).toBe(stored);
    };
    return fc.assert(fc.property(outline, size, rest, remakes), { seed: 1, numRuns: 150 });
  });
});

test("every letter, digit and accent has an outline of its own, in either case", () => {
  const characters = [...Object.keys(LETTERS), ...Object.keys(ACCENTS).flatMap((mark) => composed(mark))];
  const outline = (character) => outlineOf(generateMaze({ maskText: `H${character}`, seed: 1 }));
  // Ð and Đ are one shape.
  expect(new Set(characters.map(outline)).size).toBe(characters.length - 1);
  expect(characters.map((each) => outline(each.toLowerCase()))).toEqual(characters.map(outline));
});

test("every Greek, Russian, Ukrainian, Serbian and Vietnamese letter is set, each alphabet's unlike each other", () => {
  const vietnamese = [..."aăâeêioôơuưy"].flatMap((vowel) =>
    ["", ..."\u0300\u0301\u0303\u0309\u0323"].map((tone) => vowel + tone),
  );
  const alphabets = ["αβγδεζηθικλμνξοπρστυφχψωάέήίόύώϊΐ", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєґіїђћјљњџ", vietnamese];
  for (const letters of alphabets) {
    const outlines = [...letters].map((letter) => outlineOf(generateMaze({ maskText: letter, seed: 1 })));
    expect(new Set(outlines).size).toBe(letters.length);
  }
});

test.each(["A.J.", "Mia & Leo", "Nguyễn", "Саша"])("the name %s makes a perfect maze", (maskText) => {
  expectPerfect(generateMaze({ maskText, seed: 1 }));
});

/** The capitals that Unicode has with this accent, among a few that take many. */
function composed(mark) {
  return [..."CSU"].map((base) => (base + mark).normalize()).filter((letter) => letter.length === 1);
}

test.each(["wilson", "aldous-broder"])(
  "%s uses up a server's budget on a long, thin mask, but not on a compact one",
  { tags: "large" },
  (algo) => {
    const make = (mask) => buildWith({ mask, size: 99, algo, seed: 1 }, { work: new WorkBudget(3_000_000) });
    expectRefusal(() => make(windingMask(99)), "more work");
    expectPerfect(make("heart"));
  },
);

const data = findData("the tests of published masks");

test.skipIf(!data).each([
  ["book.txt", 10, 10, [76]],
  ["islands.txt", 6, 11, [15, 15, 10, 10]],
  ["letters.txt", 13, 27, [261, 3]],
  ["walled-off.mask", 10, 10, [76, 2]],
])("the published %s", (file, rows, cols, sizes) => {
  const mask = readFileSync(join(data, "mazes", "mask", file), "utf8");
  const maze = generateMaze({ mask, islands: "drop" });
  expect([maze.rows, maze.cols, [...maze.allCells()].length]).toEqual([rows, cols, sizes[0]]);
  expectPerfect(generateMaze({ mask, islands: "bridge" }));
  if (sizes.length === 1) return;
  expectRefusal(() => generateMaze({ mask }), `${sizes.length} regions`, ...sizes.map((size) => ` ${size} cells at`));
});
