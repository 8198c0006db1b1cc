import { expect, test } from "vitest";
import { generatePuzzle, parsePuzzle } from "../../../shared/puzzle/index.ts";
import { puzzleToText } from "../../../shared/puzzle/writers.ts";
import { count, puzzleOf } from "../../support/puzzles.ts";
import { expectRefusal } from "../../support/refusal.ts";

function expectBoard(file, board) {
  const { options: _, ...expected } = puzzleOf(board);
  expect(parsePuzzle(file)).toEqual(expected);
}

test.each([
  "# a comment\n3 # the size\n8 1 4#1 2\n\n 3\t2  0\n07 06 05",
  "\uFEFF3\r\n8 1 4\r\n3 2 0\r\n7 6 5\r\n",
  "3\n8 1\n4 3 2 0 7\n6\n5",
  "3 3\n8 1 4 3 2 0 7 6 5",
  "8 1 4\n3 2 _\n7 6 5",
  "8 1 4 3 2 0 7 6 5",
  "3 8 1 4 3 2 0 7 6 5",
  "8 1 4/3 2 0/7 6 5",
  "8,1,4; 3,2,0; 7,6,5",
  "8;1;4\n3;2;0\n7;6;5",
  '3,,\n"8","1","4"\n"3","2","0"\n"7","6","5"',
  "8.0,1.0,4.0\n3.0,2.0,0.0\n7.0,6.0,5.0e+00",
  "```text\n8 1 4\n3 2 0\n7 6 5\n```",
  "[8,1,4,3,2,0,7,6,5]",
  "[8, 1, 4, 3, 2, _, 7, 6, 5]",
  "[[8 1 4]\n [3 2 0]\n [7 6 5]]",
  "[[8,1,4],[3,2,0],[7,6,5],]",
  "((8, 1, 4), (3, 2, 0), (7, 6, 5))",
  JSON.stringify([8, 1, 4, 3, 2, "_", 7, 6, 5], null, 2),
])("reads %j", (file) => expectBoard(file, "8 1 4/3 2 0/7 6 5"));

test.each([
  ["2 3\n1 0\n4 5\n2 3", "1 0/4 5/2 3"],
  ["2 3\n1 0\n4 5", "2 3/1 0/4 5"],
  ["3 2\n1 0\n4 5\n2 3", "1 0/4 5/2 3"],
  ["3 2\n1 0 4 5 2 3", "1 0 4/5 2 3"],
  ["3 2\n1 0\n4 5\n6 7", "3 2/1 0/4 5/6 7"],
  ["2 3\n1 0", "2 3/1 0"],
  ["[[1,0,4],[5,2,3]]", "1 0 4/5 2 3"],
])("tells a size line from a first row in %j", (file, board) => expectBoard(file, board));

test("reads back the text and the stored form of any size", () => {
  for (const seed of count(62)) {
    const puzzle = generatePuzzle({ rows: 2 + (seed % 31), cols: 2 + (seed % 3) * 15, goal: "blank-last", seed });
    const { options: _, ...board } = puzzle;
    expect(parsePuzzle(puzzleToText(puzzle))).toEqual(board);
    expect(parsePuzzle(JSON.stringify(puzzle))).toEqual(puzzle);
    expect(parsePuzzle(puzzle)).toEqual(puzzle);
  }
});

test("another goal replaces a stored one, and the options go", () => {
  const puzzle = parsePuzzle(generatePuzzle({ size: 2 }), { goal: "blank-first" });
  expect([puzzle.goal, puzzle.options]).toEqual([[0, 1, 2, 3], undefined]);
});

test.each([
  ["# nothing\n", ["no tiles"]],
  ["3\n", ["Line 1", "no tiles follow"]],
  ["33\n1 2 3", ["Line 1", "2 to 32", "33"]],
  ["#\n3\n8 1 4\n3 3 0\n7 6 5", ["Line 4", "tile 3 appears twice", "tile 2 is missing"]],
  ["3\n8 1 4\n3 2 10\n7 6 5", ["Line 3", "0 to 8, not 10", "the blank (0) is missing"]],
  ["3\n8 1 4\n3 2 -2\n7 6 5", ["Line 3", "not -2"]],
  ["8 x 4\n3 2 0\n7 6 5", ["Line 2", "the blank appears twice", "tile 1 is missing"]],
  ["[[1,2,3],[4,5]]", ["Row 2", "first has 3"]],
  ["x", ["Line 1", "1 tile cannot fill"]],
  ["1,2,\n4,,\n7,5,", ["Line 3", "0 to 5, not 7"]],
  ["123456788", ["Line 1, column 9", "tile 8 appears twice"]],
  ["1 2 3 4\n5 6 7 8\n9 10 11\n12 13 14 15", ["Line 3", "where its blank is"]],
  ["1 2 3 4 5 6\n7 8 9 10 11", ["Line 2", "where its blank is"]],
  ["3\n1 2 3 4 5 6 7 8", ["Line 2", "the blank (0) is missing"]],
  ["# This puzzle is solvable with the goal spiral\n1 2\n0 3", ["Line 1", "spiral"]],
  ['{"start":[1,2,0,3],"end":[1,2,3,0]}', ["several lists", "start", "end"]],
  ['{"rows":3,"tiles":[[1,2,0],[4,5,3]]}', ["2 rows and 3 columns"]],
  ['{"tiles":[1,2,0,3],"goal":[1,2,3,3]}', ["The goal", "tile 3 appears twice"]],
  ["3\n8 1 4\n3 2 0\n7 6", ["Line 4", "has 8", "tile 5 is missing"]],
  ["2\n1 2\n3 0\n4 5", ["Line 4", "has 6"]],
  ["3 2\n1 2 3\n4 4 0", ["Line 3", "tile 4 appears twice"]],
  ["3\n8 1 4\n3 2 O\n7 6 5", ["Line 3", '"O" is not a tile']],
  ["8 1 4\n3 2 0.5\n7 6 5", ["Line 2", '"0.5" is not a tile']],
  ["8,1,4\n3,2\n7,6,5", ["Line 2", "where its blank is"]],
  [",1,4\n3,2,8\n7,6,0", ["Line 2", "3 tiles", "first has 2"]],
  ["1 2 3 4 5 0", ["Line 1", "6 tiles", "square"]],
  ["1 ".repeat(2000), ["Line 1", "32 by 32"]],
  ["[[1,2],[3,true]]", ["Row 2", "true"]],
  ["[[1,2,0],[3,4,5],", ["cut short"]],
  ['{"version":2}', ["version 2", "Upgrade"]],
  ['{"version":1,"rows":2,"cols":2,"tiles":[1,2,3,0]}', ["goal"]],
])("names the fault of a malformed file (%#)", (file, words) => {
  expectRefusal(() => parsePuzzle(file), ...words);
});

test.each(["```", "~~~"])("a fence of %s changes nothing, around JSON or a list that is not JSON", (fence) => {
  const stored = JSON.stringify(parsePuzzle("1 2 0 3"));
  for (const text of ["[1, 2, _, 3]", "[[1 2]\n [0 3]]", "[1, 2, 0, 3]", stored]) {
    expect(parsePuzzle(`${fence}text\n${text}\n${fence}\n`).tiles).toEqual([1, 2, 0, 3]);
  }
});
