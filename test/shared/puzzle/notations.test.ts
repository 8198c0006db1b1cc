import * as fc from "fast-check";
import { expect, test } from "vitest";
import { generatePuzzle, parsePuzzle, solvePuzzle } from "../../../shared/puzzle/index.ts";
import { puzzleToText } from "../../../shared/puzzle/writers.ts";

test.each([
  "2 3\n1 2 0\n4 5 3",
  "2 3/1 2 0/4 5 3",
  "1 2\n4 3",
  ...["-", "--", "x", "*", ".", "-1"].flatMap((blank) => [`1 2\n${blank} 3`, `[1, 2, ${blank}, 3]`]),
  "2\n 1  2\n    3",
  "2/ 1  2/    3",
  "1,2\n,3",
  "1,2/,3",
  "1,2,,3",
  "[[1,2],[,3]]",
  "123456708",
  "123 456 7_8",
  "2\n01\n02\n00\n03",
  "123\n456\n7 8",
  "12\n 3",
  '{"tiles":"123456708"}',
  '{"tiles":[1,2,0,3]}',
  '{"board":[[1,2],[null,3]]}',
])("%j is one move from the goal", async (file) => {
  expect(await solvePuzzle(parsePuzzle(file, { goal: "blank-last" }))).toMatchObject({ length: 1 });
});

test.each(['{"tiles":[0,1,3,2],"blank":3}', '{"start":[1,2,0,3],"target":"blank-last"}'])(
  "%s is refused, since a key that would change the board is not read",
  (file) => expect(() => parsePuzzle(file)).toThrow(/"(blank|target)", which is not read/),
);

const boardsUpTo = (side) =>
  fc.tuple(fc.integer({ min: 2, max: side }), fc.integer({ min: 2, max: side })).chain(([rows, cols]) => {
    const all = Array.from({ length: rows * cols }, (_, tile) => tile);
    return fc.shuffledSubarray(all, { minLength: all.length }).map((tiles) => ({ rows, cols, tiles }));
  });
const boards = fc.oneof(boardsUpTo(3), boardsUpTo(5), boardsUpTo(12));
const inRows = (cells, cols) =>
  Array.from({ length: cells.length / cols }, (_, y) => cells.slice(y * cols, (y + 1) * cols));
const settings = { seed: 23, numRuns: 3000 };

test("a board reads the same however its size, blank, separators and line ends are written", async () => {
  const notations = fc.record({
    blank: fc.oneof(fc.constant(""), fc.constantFrom("0", "_", "-", "--", "x", "X", "*", ".", "-1", "highest")),
    separator: fc.constantFrom(" ", "  ", ",", ", ", ";", "\t", ""),
    align: fc.constantFrom("padStart", "padEnd", "none"),
    size: fc.constantFrom("none", "rows first", "columns first", "one number"),
    lineEnd: fc.constantFrom("\n", "\r\n", "\r", "\n\n", " # a comment\n"),
    indent: fc.constantFrom("", "  "),
    isTrimmed: fc.boolean(),
  });
  const property = fc.property(boards, notations, (board, notation) => {
    const { rows, cols, tiles } = board;
    const { separator, align, indent } = notation;
    const blank = notation.blank === "highest" ? `${tiles.length}` : notation.blank;
    const words = tiles.map((tile) => (tile === 0 ? blank : `${tile}`));
    if (separator === "") fc.pre(words.every((word) => word.length <= 1));
    if (/^ *$/.test(separator) && blank === "") fc.pre(align !== "none");
    const width = Math.max(...words.map((word) => word.length));
    const cells = words.map((word) => (align === "none" ? word : word[align](width)));
    const sizes = { "rows first": [rows, cols], "columns first": [cols, rows], "one number": rows === cols && [rows] };
    const size = sizes[notation.size];
    const lines = [
      ...(size ? [size.join(separator || " ")] : []),
      ...inRows(cells, cols).map((row) => row.join(separator)),
    ];
    const file = lines.map((line) => indent + (notation.isTrimmed ? line.trimEnd() : line)).join(notation.lineEnd);
    expect(parsePuzzle(file), JSON.stringify(file)).toMatchObject(board);
  });
  await fc.assert(property, settings);
});

test("a JSON object gives its board, size and goal", async () => {
  const blanks = fc.constantFrom(0, -1, null, "", "x");
  const property = fc.property(boards, blanks, fc.boolean(), (board, blank, isFlat) => {
    const write = (tiles) => {
      const cells = tiles.map((tile) => tile || blank);
      return isFlat ? cells : inRows(cells, board.cols);
    };
    const goal = board.tiles.toReversed();
    const file = { tiles: write(board.tiles), goal: write(goal), ...(isFlat && { cols: board.cols }) };
    expect(parsePuzzle(JSON.stringify(file))).toEqual({ version: 1, ...board, goal });
  });
  await fc.assert(property, { ...settings, numRuns: 200 });
});

test.each([["snail"], ["blank-last"], ["blank-first"], [[5, 4, 0, 3, 2, 1]]])(
  "a text file keeps the goal %j unless another is given",
  (goal) => {
    const puzzle = generatePuzzle({ rows: 2, cols: 3, goal, seed: 1 });
    const text = puzzleToText(puzzle);
    expect(parsePuzzle(text).goal).toEqual(puzzle.goal);
    expect(parsePuzzle(`\uFEFF${text.replaceAll("\n", ",,\r\n")}`).goal).toEqual(puzzle.goal);
    expect(parsePuzzle(text.replaceAll(" ", "\u00a0")).goal).toEqual(puzzle.goal);
    expect(parsePuzzle(text, { goal: "snail" }).goal).toEqual([1, 2, 3, 0, 5, 4]);
  },
);

test("a text file of version 1.1 reads with its goal", () => {
  const file = "# This puzzle is solvable with the goal blank-last\n3 2\n1 2 0\n4 5 3\n";
  expect(parsePuzzle(file)).toMatchObject({ rows: 2, tiles: [1, 2, 0, 4, 5, 3], goal: [1, 2, 3, 4, 5, 0] });
});
