// A maze that is written in any layout, with changes that mean nothing, is read as itself. It is refused only for a
// reason that the manual gives, and never read as another maze.
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { generateMaze, InputError, parseMaze, toText } from "../../../../shared/index.ts";
import { between, forAll } from "../../../support/arbitraries.ts";

/** Set higher for a longer fuzz. */
const RUNS = Number(process.env.MAZEWRIGHT_RUNS ?? 400);

const linesOf = (maze, style) => toText(maze, { style }).trimEnd().split("\n");
const respell = (lines, spelling) => lines.map((line) => line.replace(/./g, (each) => spelling[each] ?? each));
const parted = (lines, separator) => lines.map((line) => [...line].join(separator));
const blocksOf = (maze) => linesOf(maze, "blocks").map((line) => line.padEnd(2 * maze.cols + 1));

const SEPARATORS = [",", ";", "\t", " ", ", "];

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
    SEPARATORS.map((separator) => [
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

/** The layouts with a character or an entry for each cell: their wall, and what parts the cells. */
const BLOCK_LAYOUTS = {
  blocks: ["#", ""],
  "full blocks": ["█", ""],
  dotted: ["X", ""],
  "spaced symbols": ["#", " "],
  "symbols in CSV": ["#", ","],
  digits: ["1", ""],
  ...Object.fromEntries(
    SEPARATORS.map((separator) => [`a matrix with ${JSON.stringify(separator)}`, ["1", separator]]),
  ),
};

const changes = fc.record({
  title: fc.subarray(PROSE, { maxLength: 2 }),
  footer: fc.subarray(PROSE, { maxLength: 2 }),
  apart: fc.boolean(),
  size: fc.constantFrom(undefined, undefined, "w h", "h w", "w,h", "wxh"),
  blankRow: fc.option(between(1, 20), { nil: undefined, freq: 2 }),
  indent: fc.constantFrom("", "", "  ", "\t"),
  trail: fc.constantFrom("", "", " "),
  end: fc.constantFrom("\n", "\r\n"),
  namesWalls: fc.boolean(),
});

const mazes = fc.record({
  rows: between(2, 6),
  cols: between(2, 6),
  braid: fc.constantFrom(0, 0.5),
  seed: between(0, 9999),
});

function changed(lines, { rows, cols }, { title, footer, apart, size, blankRow, indent, trail, end }) {
  const drawing = lines.map((line) => indent + line + trail);
  if (blankRow < drawing.length) drawing.splice(blankRow, 0, "");
  const gap = apart ? [""] : [];
  const sizeLine = size ? [size.replace("w", cols).replace("h", rows)] : [];
  return [...title, ...gap, ...sizeLine, ...drawing, ...gap, ...footer].join(end);
}

/** The manual's two reasons: an empty row in the drawing, and text that touches it and is as wide. */
function mayBeRefused(lines, { title, footer, apart, size, blankRow }) {
  const widths = [lines[0], lines.at(-1), ...lines].map((line) => line.trimEnd().length);
  const touching = apart ? [] : [size ? undefined : title.at(-1), footer[0]];
  const isAsWide = (text) => [widths[0], widths[1], Math.max(...widths)].includes(text?.length);
  return blankRow < lines.length || touching.some(isAsWide);
}

/** The stored form of what is read, or the error. */
function attempt(file, options) {
  try {
    return parseMaze(file, options).toJSON();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

test.each(Object.entries(LAYOUTS))("%s", { tags: "large" }, async (layout, write) => {
  const check = ([options, change]) => {
    const lines = write(generateMaze(options));
    const clean = parseMaze(lines.join("\n")).toJSON();
    expect([options.rows, 2 * options.rows + 1]).toContain(clean.rows);
    const file = changed(lines, clean, change);
    const read = attempt(file, { walls: change.namesWalls ? BLOCK_LAYOUTS[layout]?.[0] : undefined });
    if (!(read instanceof InputError && mayBeRefused(lines, change))) expect(read, file).toEqual(clean);
  };
  await forAll(fc.tuple(mazes, changes), check, RUNS);
});

describe.each(Object.entries(BLOCK_LAYOUTS))("%s", { tags: "large" }, (layout, [wall, separator]) => {
  const floor = wall === "1" ? "0" : ".";

  test("keeps a row of terrain above or below it", async () => {
    const terrain = fc.record({
      sign: fc.constantFrom(..."~w^:=-T"),
      cells: fc.array(fc.boolean(), { minLength: 13, maxLength: 13 }),
      isAbove: fc.boolean(),
      option: fc.constantFrom("walls", "terrain", "none"),
    });
    const check = ([options, change, { sign, cells, isAbove, option }]) => {
      const lines = LAYOUTS[layout](generateMaze(options));
      const withRow = (ground) => {
        const row = cells.slice(0, 2 * options.cols + 1).map((isTerrain, x) => (isTerrain || x === 1 ? ground : floor));
        return isAbove ? [row.join(separator), ...lines] : [...lines, row.join(separator)];
      };
      const clean = parseMaze(withRow(floor).join("\n"), { walls: wall }).toJSON();
      const file = changed(withRow(sign), clean, { ...change, apart: true, size: undefined, blankRow: undefined });
      const read = attempt(file, { walls: { walls: wall }, terrain: { terrain: { [sign]: 1 } } }[option]);
      // Without an option the sign is unknown, though an arrow may pass for floor.
      if (option !== "none" || !(read instanceof InputError)) expect(read, file).toEqual(clean);
    };
    await forAll(fc.tuple(mazes, changes, terrain), check, RUNS / 4);
  });

  test("never has a header of numbers for a row", async () => {
    const header = fc.array(fc.array(between(-20, 40), { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 2 });
    const check = ([options, numbers, namesWalls]) => {
      const lines = LAYOUTS[layout](generateMaze(options));
      const file = [...numbers.map((line) => line.join(" ")), ...lines].join("\n");
      const read = attempt(file, { walls: namesWalls ? wall : undefined });
      if (!(read instanceof InputError)) expect(read, file).toEqual(parseMaze(lines.join("\n")).toJSON());
    };
    await forAll(fc.tuple(mazes, header, fc.boolean()), check, RUNS / 4);
  });
});
