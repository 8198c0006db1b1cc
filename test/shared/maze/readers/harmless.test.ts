// A maze that is written in any layout, with changes that mean nothing, is read as itself or refused: never as another.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { generateMaze, InputError, parseMaze, toText } from "../../../../shared/index.ts";
import { between, forAll } from "../../../support/arbitraries.ts";

/** Set higher for a longer fuzz. */
const RUNS = Number(process.env.MAZEWRIGHT_RUNS ?? 400);

const linesOf = (maze, style) => toText(maze, { style }).trimEnd().split("\n");
const respell = (lines, spelling) => lines.map((line) => line.replace(/./g, (each) => spelling[each] ?? each));
const parted = (lines, separator) => lines.map((line) => [...line].join(separator));
const blocksOf = (maze) => linesOf(maze, "blocks").map((line) => line.padEnd(2 * maze.cols + 1));

const LAYOUTS = {
  ascii: (maze) => linesOf(maze, "ascii"),
  unicode: (maze) => linesOf(maze, "unicode"),
  stars: (maze) => respell(linesOf(maze, "ascii"), { "+": "*" }),
  underscores: (maze) => [
    " _".repeat(maze.cols).replace("_", " "),
    ...maze.toJSON().cells.map((row, y) => {
      const isExit = (x) => x === maze.cols - 1 && y === maze.rows - 1;
      return `|${row.map((sides, x) => (sides & 4 || isExit(x) ? " " : "_") + (sides & 2 ? " " : "|")).join("")}`;
    }),
  ],
  blocks: blocksOf,
  "full blocks": (maze) => respell(blocksOf(maze), { "#": "█", S: " ", G: " " }),
  dotted: (maze) => respell(blocksOf(maze), { "#": "X", " ": "." }),
  "spaced symbols": (maze) => parted(respell(blocksOf(maze), { " ": "." }), " "),
  "symbols in CSV": (maze) => parted(respell(blocksOf(maze), { " ": "." }), ","),
  digits: (maze) => respell(blocksOf(maze), { "#": "1", " ": "0", S: "0", G: "0" }),
  ...Object.fromEntries(
    [",", ";", "\t", " ", ", "].map((separator) => [
      `a matrix with ${JSON.stringify(separator)}`,
      (maze) => parted(respell(blocksOf(maze), { "#": "1", " ": "0" }), separator),
    ]),
  ),
  hex: (maze) => [
    ...maze.toJSON().cells.map((row) => row.map((sides) => (15 - sides).toString(16)).join("")),
    "",
    `${maze.start}`,
    `${maze.goals}`,
  ],
};

const PROSE = [
  "Level 3",
  "My maze",
  "# Drawn on Monday",
  "// 1 is a wall",
  "Shortest way: 12 moves",
  "Labyrinthe n° 4",
  "Good luck!",
  "(c) 2020 The Maze Club",
];

const changes = fc.record({
  title: fc.subarray(PROSE, { maxLength: 2 }),
  footer: fc.subarray(PROSE, { maxLength: 2 }),
  apart: fc.boolean(),
  size: fc.constantFrom(undefined, undefined, "w h", "h w", "w,h", "wxh"),
  blankRow: fc.option(between(1, 20), { nil: undefined, freq: 2 }),
  indent: fc.constantFrom("", "", "  ", "\t"),
  trail: fc.constantFrom("", "", " "),
  end: fc.constantFrom("\n", "\r\n"),
});

function changed(lines, { rows, cols }, { title, footer, apart, size, blankRow, indent, trail, end }) {
  const drawing = lines.map((line) => indent + line + trail);
  if (blankRow < drawing.length) drawing.splice(blankRow, 0, "");
  const gap = apart ? [""] : [];
  const sizeLine = size ? [size.replace("w", cols).replace("h", rows)] : [];
  return [...title, ...gap, ...sizeLine, ...drawing, ...gap, ...footer].join(end);
}

test.each(Object.entries(LAYOUTS))("%s", async (_, write) => {
  let refused = 0;
  const options = fc.record({
    rows: between(2, 6),
    cols: between(2, 6),
    braid: fc.constantFrom(0, 0.5),
    seed: between(0, 9999),
  });
  const check = ([options, change]) => {
    const lines = write(generateMaze(options));
    const clean = parseMaze(lines.join("\n")).toJSON();
    expect([options.rows, 2 * options.rows + 1]).toContain(clean.rows);
    const file = changed(lines, clean, change);
    try {
      expect(parseMaze(file).toJSON(), file).toEqual(clean);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (change.blankRow === undefined) refused++;
    }
  };
  await forAll(fc.tuple(options, changes), check, RUNS);
  // Only an empty row is a fair reason.
  expect(refused).toBeLessThan(RUNS / 20);
});
