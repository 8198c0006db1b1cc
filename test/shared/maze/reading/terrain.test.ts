import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { generateMaze, parseMaze, solveMaze } from "../../../../shared/index.ts";
import { micromouse } from "../../../support/micromouse.ts";
import { expectRefusal } from "../../../support/refusal.ts";

const lines = (text) => text.replaceAll("/", "\n");

/** The cost of each cell, with 0 for a wall. */
function costsOf(file, options) {
  const { cells, costs } = parseMaze(file, options).toJSON();
  return cells.map((row, y) => row.map((cell, x) => (cell === null ? 0 : (costs?.[y][x] ?? 1))));
}

const drawn = (text, options) =>
  costsOf(lines(text), options)
    .map((row) => row.join(" "))
    .join("/");

test("a search goes round dear ground, unless it has too few moves", () => {
  const maze = parseMaze("S~G\n...", { terrain: "~:5" });
  expect(solveMaze(maze)).toMatchObject({ cost: 4, length: 4 });
  expect(solveMaze(maze, { maxDepth: 2 })).toMatchObject({ cost: 6, length: 2 });
  expect(solveMaze(parseMaze("131\n191\n111", { terrain: "numbers" }), { start: "0,0", goal: "2,2" }).cost).toBe(4);
});

test("the stored form keeps the costs, and is of version 1 where all are 1", () => {
  const maze = parseMaze("S~G\n.#.", { terrain: "~:2.5" });
  expect(drawn(JSON.stringify(maze))).toBe("1 2.5 1/1 0 1");
  expect(maze.toJSON().version).toBe(2);
  expect(parseMaze("S~G", { terrain: "~:1,^:9" }).toJSON()).toEqual(parseMaze("S.G").toJSON());
});

describe("the option", () => {
  test.each(["~:5,^:10", " ~: 5, ^: 1e1 ", "~:5 ^:10", "~:5,^:10,", '{"~": 5, "^": 10}', { "~": 5, "^": 10 }])(
    "may be %j",
    (terrain) => expect(drawn("S~^G", { terrain })).toBe("1 5 10 1"),
  );

  test.each([
    "",
    "~",
    "~:",
    "~:0",
    "~:0.5",
    "~:-1",
    "~:x",
    "~:5,^",
    "~:5,~:6",
    "~=5",
    "{",
    "[]",
    "number",
    5,
    null,
    [],
    {},
    { "~": Infinity },
    { "": 2 },
  ])("may not be %j", (terrain) => expectRefusal(() => parseMaze("S~G", { terrain }), "terrain must be numbers, or"));
});

test.each([
  ["a colon and a comma", "S:,G/,,,,", "::2,,:3", "1 2 3 1/3 3 3 3"],
  ["a space, also where it was trimmed", "S .G/.#", "~:2, :3", "1 3 1 1/1 0 3 3"],
  ["emoji", "S🌊⛰️G/.#🌊.", "🌊:5,⛰️:9", "1 5 9 1/1 0 5 1"],
  ["emoji between commas", "S,🌊,G/.,#,.", "🌊:5", "1 5 1/1 0 1"],
  ["signs between spaces", "S ~ G/. # .", "~:5", "1 5 1/1 0 1"],
  ["a usual wall", "S*G/.#.", "*:4", "1 4 1/1 0 1"],
  ["a usual mark", "SFFF/FpFG", "F:2,p:3", "1 2 2 2/2 3 2 1"],
  ["an arrow along the edge", "^^^/S#G", "^:7", "7 7 7/1 0 1"],
  ["a row that looks like a fence", "~~~/S#G/~~~", "~:5", "5 5 5/1 0 1/5 5 5"],
  ["a drawing in a fence", "```/~~~/S#G/```", "~:5", "5 5 5/1 0 1"],
  ["a post", "S+G/.#.", "+:3", "1 3 1/1 0 1"],
  ["an underscore", "__./S#G", "_:3", "3 3 1/1 0 1"],
  ["letters that look like a title", "mud/S#G", "m:2,u:3,d:4", "2 3 4/1 0 1"],
  ["letters that look like a note", "S#.G/mud", "m:2,u:3,d:4", "1 0 1 1/2 3 4 1"],
  ["digits among blocks", "S2G/.#.", "2:8", "1 8 1/1 0 1"],
  ["digits that look like a size line", "222/S#G", "2:8", "8 8 8/1 0 1"],
  ["a drawing with a title, a size and a note", "Level one/3 2/S~G/.#.//Made by hand", "~:5", "1 5 1/1 0 1"],
  ["entries of a matrix", "S,12,2.0/0,1,G", "12:3,2:4", "1 3 4/1 0 1"],
  ["the entries 0 and 1", "0 1/1 0", "0:2,1:3", "2 3/3 2"],
  ["signs in a matrix", "~,~,~/~,1,0", "~:5", "5 5 5/5 0 1"],
  ["words in a matrix", "mud mud mud/S 1 G", "mud:5", "5 5 5/1 0 1"],
  ["a Moving AI map", "type octile/height 2/width 3/map/.SW/T@G", "S:3,W:5,T:9", "1 3 5/9 0 1"],
  ["rooms", "+---+---+---+/| S  ~~~~ # |/+   +---+   +/| *   🌊  G |/+---+---+---+", "~:5,*:2,🌊:7", "1 5 0/2 7 1"],
  ["rooms with a post in them", "+---+---+/| o | o |/+   +   +/| o   o |/+---+---+", "o:2", "2 2/2 2"],
  ["digits", "S30/19G", "numbers", "1 3 0/1 9 1"],
  ["digits that agree as hex digits", "93/86", "numbers", "9 3/8 6"],
  ["digits above marks alone", "23/SG", "numbers", "2 3/1 1"],
  ["two columns", "2 3/4 5/6 7", "numbers", "2 3/4 5/6 7"],
  ["numbers under a header", "Level 3/3 2/1.5,20,0/1.0e+01,0.0,1", "numbers", "1.5 20 0/10 0 1"],
  ["a border of 0s", "01000/01110/01010/01110/00010", "numbers", "0 1 0 0 0/0 1 1 1 0/0 1 0 1 0/0 1 1 1 0/0 0 0 1 0"],
])("terrain may be %s", (_, text, terrain, costs) => {
  expect(drawn(text, { terrain })).toBe(costs);
});

test.each([
  ["S~G/=?.", "=", "~:5", "1 5 1/0 1 1"],
  ["~ 7 0/S 3 G", "7", "~:5", "5 0 1/1 1 1"],
  ["3,-1,0/9,2,1", "-1,9", "numbers", "3 0 0/0 2 1"],
  ["131/S#G", "#", "numbers", "1 3 1/1 0 1"],
])("%s is read with walls %s and terrain %s", (text, walls, terrain, costs) => {
  expect(drawn(text, { walls, terrain })).toBe(costs);
});

test("terrain is neither an end nor Pacman's food, and labels still tell the ends", () => {
  expect(parseMaze("SEG", { terrain: "E:2" }).goals).toEqual([[2, 0]]);
  expect(parseMaze("%%%%%\n%P.G%\n%%%%%", { terrain: ".:2" }).goals).toEqual([[3, 1]]);
  expect(parseMaze("     ####\nExit .~~. Start\n     ####", { terrain: "~:2" }).start).toEqual([3, 1]);
});

test("any table of costs reads back, however it is written", async () => {
  const tables = fc
    .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 2, max: 6 }))
    .chain(([rows, cols]) => {
      const row = fc.array(fc.nat(9), { minLength: cols, maxLength: cols });
      return fc.array(row, { minLength: rows, maxLength: rows });
    })
    .filter((table) => table.flat().some(Boolean));
  const SIGNS = "#.~^*o+_Ev";
  const signs = Object.fromEntries([...SIGNS].map((sign, cost) => [sign, cost]).slice(2));
  const readsBack = fc.property(tables, fc.constantFrom("", " ", ",", ";", "\t"), (table, separator) => {
    const written = (spell, between) => table.map((row) => row.map(spell).join(between)).join("\n");
    expect(costsOf(table, { terrain: "numbers" })).toEqual(table);
    expect(costsOf(written(String, separator), { terrain: "numbers" })).toEqual(table);
    expect(
      costsOf(
        written((cost) => SIGNS[cost], separator.trim()),
        { terrain: signs },
      ),
    ).toEqual(table);
  });
  await fc.assert(readsBack, { seed: 1, numRuns: 500 });
});

test.each([
  ["S~G", { terrain: "~:5", walls: "~#" }, 'terrain "~:5" cannot be used with walls that name "~" too'],
  ["S~?G/.#..", { terrain: "~:5" }, "column 3", '"?"'],
  ["S~G", {}, "walls", "terrain"],
  ["0,2/3,1", { terrain: "2:5" }, '"3"', "terrain"],
  ["S~^G", { terrain: "~^:5" }, '"~^" is more than one character'],
  ["1,0.5/1,1", { terrain: "numbers" }, "Line 1, column 3", '"0.5" is not a cost'],
  ["1,-1/1,x", { terrain: "numbers", walls: "-1" }, '"x" is not a cost'],
  ["3,NaN,4/1,2,3/4,5,6", { terrain: "numbers" }, "Line 1", '"NaN" is not a cost'],
  ["1 2 3/4 5 6/3 inf 4", { terrain: "numbers" }, "Line 3", '"inf" is not a cost'],
  ["S.G/.#.", { terrain: "numbers" }, '"." is not a cost'],
  ["+---+/|~ ^|/+---+", { terrain: "~:2,^:3" }, "Line 2, column 4", "two kinds of terrain"],
  ["+---+/| 3 |/+---+", { terrain: "numbers" }, "only with a matrix"],
  ["+---+/|   |/+---+", { terrain: " :2" }, "terrain", "spaces"],
  ["type octile/height 1/width 2/map/12", { terrain: "numbers" }, "Moving AI"],
  [" ___/|_ _|", { terrain: "~:5" }, "terrain", "underscores"],
  ["D3/D6", { terrain: "~:5" }, "terrain", "hex digits"],
  ["D3/D6", { terrain: "numbers" }, "terrain", "hex digits"],
])("%s is refused with %j", (text, options, ...words) => {
  expectRefusal(() => parseMaze(lines(text), options), ...words);
});

test("terrain is refused for a stored form and a .maz file", () => {
  expectRefusal(
    () => parseMaze(generateMaze({ size: 2, seed: 1 }), { terrain: { "~": 5 } }),
    'terrain "~:5"',
    "stored",
  );
  expectRefusal(() => parseMaze(micromouse.bytes, { terrain: "numbers" }), "terrain", ".maz");
});
