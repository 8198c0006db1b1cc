import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError, parseMaze, solveMaze } from "../../../../shared/index.ts";
import { between, forAll } from "../../../support/arbitraries.ts";
import { blockMaze, wallsOf } from "../../../support/mazes.ts";
import { expectRefusal } from "../../../support/refusal.ts";

const file = (rows) => rows.replaceAll("/", "\n");
const parse = (rows, walls) => parseMaze(file(rows), { walls });

/** A drawing in each layout, and the moves from its start to its goal, counted on the drawing. */
const SAMPLES = [
  ["+---+---+/| S | G |/+   +   +/|       |/+---+---+", 3],
  ["o-o-o/  |  /o o o/|   |/o-o-o", 3],
  ["+——+——+/|a |b |/|  |  |/+  +  +/|     |/|     |/+——+——+", 3],
  ["┌──┬──┐/→  │  →/│  ╵  │/│     │/└─────┘", 3],
  [" _____/  |  _|/| |_  |/|_____ ", 4],
  ["#######/#S#  G#/# # ###/#   ###/#######", 8],
  ["XXXXX/  X  /X x X/X   X/XXXXX", 8],
  ["%%%%%/%P%.%/%   %/%%%%%", 4],
  ...[",", ";", "\t", " ", ", ", ""].map((separator) => [
    ["11111", "00100", "10001", "11111"].map((row) => [...row].join(separator)).join("/"),
    6,
  ]),
  ["S,1,G,/0,0,0,", 4],
  ["[[1,0,1],/[1,0,0],/[1,1,1]]", 2],
].map(([rows, moves]) => [rows, moves, file(rows)]);

const eachLine = (change) => (text) => text.split("\n").map(change).join("\n");
const SAVINGS = {
  "a byte order mark": (text) => `\ufeff${text}`,
  CRLF: (text) => `${text}\n`.replaceAll("\n", "\r\n"),
  "trailing spaces": eachLine((line) => `${line}   `),
  "trimmed lines": eachLine((line) => line.trimEnd()),
  "spaces before every row": eachLine((line) => `    ${line}`),
  "a tab before every row": eachLine((line) => `\t${line}`),
  "a title": (text) => `Level 12\n${text}`,
  "a short title": (text) => `## Map\n\n${text}`,
  comments: (text) => `#\n# Drawn on Monday\n#\n# 0 floor, 1 wall\n#\n${text}`,
  "a Markdown fence": (text) => `Try this:\n\n\`\`\`text\n${text}\n\`\`\`\nGood luck!\n`,
  "blank lines around": (text) => `\n \n${text}\n\n\n`,
  "blank lines between": (text) => text.replaceAll("\n", "\n\n"),
};

describe.each(SAMPLES)("%j", (_, moves, text) => {
  test(`takes ${moves} moves`, () => {
    expect(solveMaze(parseMaze(text)).length).toBe(moves);
  });

  test.each(Object.entries(SAVINGS))("is the same with %s", (_, save) => {
    expect(parseMaze(save(text)).toJSON()).toEqual(parseMaze(text).toJSON());
  });
});

test.each([
  ["S#G", { status: "unsolvable" }],
  ["S..../...../....G", { status: "solved", length: 6 }],
  ["G..s.e", { status: "solved", length: 2 }],
  ["###//###/###", { status: "solved", length: 2 }],
])("%s is %j", (rows, answer) => {
  expect(solveMaze(parse(rows))).toMatchObject(answer);
});

test.each([
  ["the left gap is the start", "### #/#   #/# ###", [1, 2], [[3, 0]]],
  ["the upper gap is the start in one column", "# #/# #/# #", [1, 0], [[1, 2]]],
  ["open cells side by side are one gap", "#  ##/#   #/### #", [1, 0], [[3, 2]]],
  ["an arrow in a gap is floor", "####/>  #/#  >/####", [0, 1], [[3, 2]]],
  ["three gaps are no ends", "# # #/#   #/## ##", null, []],
  ["a mark overrules the gaps", "# #/#S#/# #", [1, 1], []],
  ["a Moving AI map has none", "type octile/height 1/width 3/map/S.G", null, []],
])("ends: %s", (_, rows, start, goals) => {
  expect(parse(rows)).toMatchObject({ start, goals });
});

test.each([
  ["W~W/W:W", "W", "#.#/#.#"],
  ["#~~#/#..#/####", "#", "#..#/#..#/####"],
  ["WWkW/W..W/WWWW", "W", "##.#/#..#/####"],
  ["#.*/*.#", "#*", "#.#/#.#"],
  ["🌲🟫🌲/🌲🟫🌲", "🌲", "#.#/#.#"],
  ["2,1,0/0,1,2", "0,2", "#.#/#.#"],
  ["1.0,2.0,1.0/1.0,0.0,1.0", "1", "#.#/#.#"],
  ["1.0e+00 0.0e+00/1.0e+00 0.0e+00", undefined, "#./#."],
  ["type octile/height 2/width 3/map/@GT/WS.", undefined, "#.#/#.."],
])("%s with walls %s is %s", (rows, walls, blocks) => {
  expect(wallsOf(parse(rows, walls))).toEqual(wallsOf(blockMaze(blocks)));
});

test("a wall may be longer than 65,535 characters", () => {
  const across = `+${"-".repeat(65_536)}+`;
  expect(wallsOf(parse([across, "|", across, "|", across].join("/")))).toEqual([[0], [0]]);
});

test.each([
  ["####/#S?#/####", "Line 2, column 3", '"?"', "walls"],
  ["My maze//  ####/  #S?#/  ####", "Line 4, column 5"],
  ["####/#S*#/####", "Line 2, column 3", "wall or floor"],
  ["#SA#/#G #", "Line 1, column 3", "second start"],
  ["#S#/# #//#G#", "Line 3, column 1", "empty"],
  ["#S#/#\tG", "Line 2, column 2", "tab"],
  ["\t###/\t#SG/    ###", "Line 1, column 1", "tab"],
  [" v/# ##/#  #/## #", "Line 1, column 2", "outside"],
  [" ####/>   #/ ## #", "Line 2, column 1", "outside"],
  ["XXOXX/XS GX/XXXXX", "Line 1, column 3"],
  ["#SO #/#   #/###G#", "Line 1, column 3"],
  ["10l1/1001/1101", "Line 1, column 3"],
  ["1,0,NaN/1,0,1/1,0,1", "Line 1, column 5"],
  ["1,,1/1,0,1", "Line 1, column 3"],
  ["1,0,1/1,0/1,0,1", "Line 2", "2 entries"],
  ["9 9/1 0 1/1 0 1", "Line 1, column 1", "header"],
  ["[[1,0],[1,7]]", "Row 2, entry 2"],
  ["+---+---+/| S   G |/+- -+---+", "Line 3, column 2", "partly"],
  ["+--+--+/|S  G |/+--+--+/|     |", "Line 4", "cut short"],
  [" ___/|_?_|", "Line 2, column 3"],
  ["type octile/height 2/width 2/map/../.", "Line 6, column 2"],
  ["```/S.G/```/```/G.S/```", "Line 4", "one maze"],
  ["###/###", "all wall"],
  [" / ", "empty"],
])("refuses %j at %s", (rows, ...words) => {
  expectRefusal(() => parse(rows), ...words);
});

test.each([
  ["a header that claims too much", "type octile/height 60000/width 60000/map/.", "4,096"],
  ["a long line", "#".repeat(5000), "4,096"],
  ["ragged blocks", `${"#".repeat(4000)}${"/#".repeat(4000)}`, "would pad"],
  ["ragged underscores", `${" _".repeat(4000)}${"/|".repeat(4000)}`, "would pad"],
  ["ragged posts", `${"+-".repeat(2000)}+${"/|/+-+".repeat(2000)}/|/${"+-".repeat(2000)}+`, "would pad"],
])("refuses %s", (_, rows, word) => {
  expectRefusal(() => parse(rows), word);
});

test("a damaged drawing is a maze or an InputError", async () => {
  const edit = fc.record({
    at: between(0, 99),
    removed: fc.constantFrom(0, 1, 1, 2, 9, 99),
    added: fc.constantFrom("", ...'\n\n\t  #%+-|_o.,;"[]012SGPv?┼─│╵░🧱', "\ud83e", "\n\n", "```"),
  });
  const texts = [...SAMPLES.map(([, , text]) => text), file("type octile/height 2/width 2/map/.@/..")];
  const cases = fc.tuple(
    fc.constantFrom(...texts),
    fc.array(edit, { minLength: 1, maxLength: 4 }),
    fc.constantFrom(undefined, undefined, "#", "1"),
  );
  const damage = (text, { at, removed, added }) => {
    const index = at % (text.length + 1);
    return text.slice(0, index) + added + text.slice(index + removed);
  };
  const check = ([text, edits, walls]) => {
    let stored: unknown;
    try {
      stored = parseMaze(edits.reduce(damage, text), { walls }).toJSON();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return expect(error.message).not.toMatch(/undefined|NaN/);
    }
    // The stored form's reader refuses one-way passages, and ends that are not cells.
    expect(parseMaze(stored).toJSON()).toEqual(stored);
  };
  await forAll(cases, check, 2000);
});
