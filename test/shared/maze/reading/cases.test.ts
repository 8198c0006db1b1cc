import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { generateMaze, parseMaze, solveMaze, toSvg, toText } from "../../../../shared/index.ts";
import { parsePuzzle, solvePuzzle } from "../../../../shared/puzzle/index.ts";
import { findData } from "../../../support/environment.ts";
import { expectRefusal } from "../../../support/refusal.ts";

const data = findData("the tests of binary micromouse files");
const parse = (rows, walls = undefined) => parseMaze(rows.replaceAll("/", "\n"), { walls });

function errorOf(act) {
  try {
    act();
  } catch (error) {
    return error;
  }
  return expect.unreachable();
}

describe.each(["\n", "\r\n"])("with lines that end in %j", (end) => {
  test.each([
    ["S . ./# # #/. . G", undefined],
    ["S . ./# # ./G . .", 6],
    ["S,.,./#,#,./G,.,.", 6],
    ['"S"; "."; "."/"X"; "X"; "."/"G"; "."; "."', 6],
    ["S\t.\t./#\t#\t./G\t.\t.", 6],
    ["S   G", 4],
    ["S . G", 4],
    ["7 5/#######/#S#  G#/# # ###/#   ###/#######", 8],
    ["5,7/#######/#S#  G#/# # ###/#   ###/#######", 8],
    ["5/7/#######/#S#  G#/# # ###/#   ###/#######", 8],
    ["2/4/S 1 0 G/0 0 0 1", 5],
    ["%%%%%%%/%PG  .%/%%%%%%%", 4],
    ["%%%%%%%/%P o .%/%%%%%%%", 4],
    ["%P G%", 2],
    ["1,0,1,1,1,1/1,0,0,0,0,1/1,1,1,1,0,1/1,0,0,0,0,1/1,0,0,0,0,1", 7],
    ["S,1,0,G//0,0,0,1/1,1,1,1", 5],
    ["S,1,0,G/   /0,0,0,1/1,1,1,1", 5],
    ["sep=;/S;1;0;G/0;0;0;1", 5],
    ["sep=|/S|1|0|G/0|0|0|1", 5],
    ["#####/#S.G#/#####//Shortest way: two moves", 2],
    ["#####/#S.G#/#####/Moves:/2", 2],
    ["*--*--*/|S | G|/*  *  */|     |/*--*--*", 3],
    [".--.--./|S | G|/.  .  ./|     |/.--.--.", 3],
    ["Start/+  +--+/|     |/+--+  +/    End", 1],
    ["         +--+--+/Start ->       |/         +--+  +/         |       Exit/         +--+--+", 2],
    ["D3/D6//0,0/0,1/ESW", 3],
    ["d3/d6//0,0/0,1", 3],
  ])("%j takes %s moves", (rows, moves) => {
    const { status, length } = solveMaze(parseMaze(rows.replaceAll("/", end)));
    expect([status, length]).toEqual([moves ? "solved" : "unsolvable", moves]);
  });
});

test.each([
  ["S . ./# # #/. . G", undefined, { rows: 3, cols: 3 }],
  ["S . ./# # #/. . G", "#", { rows: 3, cols: 3 }],
  ["7 5/#######/#S#  G#/# # ###/#   ###/#######", "#", { rows: 5, cols: 7, start: [1, 1] }],
  ["#####/#S~G#/#####//Shortest way: two moves", "#", { rows: 3, cols: 5 }],
  ["End/+  +--+/|     |/+--+  +/   Start", undefined, { start: [1, 0], goals: [[0, 0]] }],
  ["SFFF/FHFH/FFFH/HFFG", "H", { goals: [[3, 3]] }],
  ["D3/D6//0,0/0,1/ESW", undefined, { rows: 2, cols: 2 }],
])("%j with walls %s is %j", (rows, walls, maze) => {
  expect(parse(rows, walls)).toMatchObject(maze);
});

test("a matrix with no outer wall has no ends", () => {
  const maze = parse("0,0,0,0/1,1,1,0/0,0,0,0/0,1,1,1/0,0,0,0");
  expectRefusal(() => solveMaze(maze), "start", "goal");
  expect(solveMaze(maze, { start: [0, 0], goal: [3, 4] }).length).toBe(13);
});

test.each([
  ["####/#S*#/####", "walls", "wall or floor"],
  ["0,1,0,0,0/0,1,1,1,0/0,0,0,1,0/0,1,1,1,0/0,1,0,0,0", "walls", "1s or the 0s"],
  ["....../.S  G./......", "walls", "dots may be floor"],
  ["# # # # #/# S # G #/#       #/# # # # #", "walls", "spaces may be floor"],
  ["SFFF/F#F#/FFF#/#FFG", "walls", "goal or the floor"],
  ["1,0,1/1,0,1/1,0,1//1,0,1/1,0,1/1,0,1/1,0,1", undefined, "two mazes"],
  ["# ###/#   #//### #", undefined, "floor or nothing"],
])("%j has two readings", (rows, option, words) => {
  const error = errorOf(() => parse(rows));
  expect([error.code, error.option]).toEqual(["ambiguous-file", option]);
  expect(error.message).toContain(words);
});

test.each([
  ["9 9/#####/#S.G#/#####", "header"],
  ["D3/D7//0,0/0,1/ESW", "disagree"],
  ["D3/D6//0,0/5,1", "outside"],
  ["D3/D//0,0/0,1", "hex digits"],
])("%j is refused for its %s", (rows, word) => {
  expectRefusal(() => parse(rows), "Line", word);
});

test.each([
  ["SVG", Buffer.from(`<?xml version="1.0"?>\n${toSvg(generateMaze())}`)],
  ["is a picture", Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 16, ...Buffer.from("JFIF")])],
  ["PDF", Buffer.from("%PDF-1.4\n%%%%\n1 0 obj")],
  ["is a picture", Buffer.from("\x89PNG\r\n\x1a\n\0\0", "latin1")],
  ["archive", Buffer.from("PK\x03\x04\x14\0")],
  ["is a TIFF picture", Buffer.from("II*\0\x08\0\0\0")],
  ["not text", Buffer.from("\x7fELF\x02\0\0\0")],
  ["HTML", Buffer.from("<!DOCTYPE html><title>404</title>")],
  ["scenario", Buffer.from("version 1\n0\tarena.map\t49\t49\t1\t11\t1\t12\t1")],
  ["prose or code", Buffer.from("def solve(maze):\n    return find_path(maze)\n")],
  ["sliding puzzle", Buffer.from("8 1 4\n3 2 0\n7 6 5")],
])("%s is named, as bytes and as text, and walls is not advised", (format, bytes) => {
  for (const file of [bytes, bytes.toString()]) {
    const { code, message } = errorOf(() => parseMaze(file));
    expect([code, message]).toEqual(["bad-file", expect.stringContaining(format)]);
    expect(message).not.toContain("walls");
  }
});

describe("bytes", () => {
  test.each([256, 1024, 300])("of a text of %i bytes are that text", (length) => {
    const text = "#####\n#S.G#\n#####".padEnd(length, "\n");
    expect(parseMaze(new TextEncoder().encode(text).buffer).toJSON()).toEqual(parseMaze(text).toJSON());
  });

  test.each([16, 32])(
    "of a micromouse maze of %i cells a side are read from the bottom left, column by column",
    (size) => {
      const { cells } = generateMaze({ size, seed: 1 }).toJSON();
      const bytes = Uint8Array.from(
        { length: size * size },
        (_, i) => 15 - cells[size - 1 - (i % size)][Math.floor(i / size)],
      );
      expect(parseMaze(bytes).toJSON()).toMatchObject({ cells, start: [0, size - 1] });
      bytes[20] ^= 1;
      expect(errorOf(() => parseMaze(bytes)).code).toBe("ambiguous-file");
    },
  );

  test.skipIf(!data).each([
    ["apec2018", 86],
    ["japan2017ef", 99],
  ])("of %s take %i moves", (name, moves) => {
    expect(solveMaze(parseMaze(readFileSync(join(data, `mazes/maz/${name}.maz`)))).length).toBe(moves);
  });
});

test("a puzzle that was written for another goal is told which", async () => {
  const answer = await solvePuzzle(parsePuzzle("3\n0 1 3\n4 2 5\n7 8 6"));
  expect(answer).toMatchObject({ status: "unsolvable", hint: expect.stringContaining("blank-last") });
  expect(answer.hint).not.toContain("snail");
});

test("a puzzle may begin with Excel's line for the separator", () => {
  expect(parsePuzzle("sep=;\n1;2\n3;0").tiles).toEqual([1, 2, 3, 0]);
});

test.each([1, 16, 17, 40])("on a circle, h means the same for %i goals", (count) => {
  const maze = generateMaze({ shape: "circle", size: 4, seed: 1 });
  expect(solveMaze(maze, { start: [0, 3], goal: Array(count).fill([5, 3]), maxH: 3 }).length).toBe(14);
});

test.each([".XX/.XX", "XX./XX./XX.", "../XX/XX", "XX/XX/.."])(
  "the corridor %s reads back from unicode text",
  (mask) => {
    const maze = generateMaze({ mask });
    expect(parseMaze(toText(maze, { style: "unicode" })).toJSON().cells).toEqual(maze.toJSON().cells);
  },
);

test("a winding corridor with no outer wall has no ends, however often it touches the edge", () => {
  for (let turns = 1; turns <= 6; turns++) {
    const maze = parse(`0,0,0,0${"/1,1,1,0/0,0,0,0/0,1,1,1/0,0,0,0".repeat(turns)}`);
    expect([maze.start, maze.goals]).toEqual([null, []]);
  }
});

test.each([
  ["Exit here", "Start here"],
  ["[End]", " [Start]"],
  ["The end", "(Begin)"],
  ["Goal!", "Enter"],
])("the labels %j and %j give the ends", (above, below) => {
  expect(parse(`${above}/# ###/#   #/### #/${below}`)).toMatchObject({ start: [3, 2], goals: [[1, 0]] });
});

test.each(["D3/D6//0 0/0 1", "D 3/D 6//0 0/0 1", "D3/D6/0;0/0;1"])("%j is hex digits with ends", (rows) => {
  expect(solveMaze(parse(rows)).length).toBe(3);
});

test.each([
  ["S,NaN,0,G/0,0,0,1/1,1,1,1", undefined, "NaN"],
  ["0;0;0;1/1;1;0;1//S;error;0;G", undefined, "error"],
  ["7 5 1/#######/#S#  G#/# # ###/#   ###/#######", "#", "header"],
  ["D3/D6//0,0", undefined, "no goal"],
  ["D3/D6//0,0/0,1", "D", "hex digits"],
])("no row of %j is dropped or made floor in silence", (rows, walls, cause) => {
  expectRefusal(() => parse(rows, walls), cause);
});

test.each(["S|.|./#|#|./G|.|.", "S . ./# #/G . .", "~~~~/.###./S#..G", "#####/#S.G#/Level two/#####"])(
  "the refusal of %j does not advise walls, which would not help",
  (rows) => {
    const { message, option } = errorOf(() => parse(rows));
    expect([message.includes("option walls"), option]).toEqual([false, undefined]);
  },
);
