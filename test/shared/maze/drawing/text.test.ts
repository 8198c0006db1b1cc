import { expect, test } from "vitest";
import { generateMaze, solveMaze, toText } from "../../../../shared/index.ts";
import { anyMaze, forAll } from "../../../support/arbitraries.ts";
import { blockMaze, isLinked, outsideOf, squareMaze } from "../../../support/mazes.ts";
import { expectRefusal } from "../../../support/refusal.ts";

const isOpen = (x, y, side) => (side === "down" ? x !== 1 : x === 0 || y === 1);
const maze = squareMaze({ rows: 2, cols: 3, start: [0, 0], goals: [[2, 1]], isOpen });

const PICTURES = {
  ascii: `
+   +---+---+
| S     |   |
+ * +---+   +
| * * * * G |
+---+---+   +
`,
  unicode: `
╷   ╶───┬───┐
│ S     │   │
│ • ╶───┘   │
│ • • • • G │
└───────╴   ╵
`,
  blocks: `
# #####
#S  # #
#.### #
#....G#
##### #
`,
};

test.each(Object.entries(PICTURES))("draws the style %s, with and without the way", (style, picture) => {
  expect(`\n${toText(maze, { style, solution: true })}`).toBe(picture);
  expect(`\n${toText(maze, { style })}`).toBe(picture.replace(/[*•.]/g, " "));
});

test("the default style is ascii", () => {
  expect(toText(maze)).toBe(toText(maze, { style: "ascii" }));
});

test("in blocks, cell x,y is tile 2x + 1, 2y + 1, and the tile between two cells is their wall", async () => {
  await forAll(anyMaze, (maze) => {
    const lines = toText(maze, { style: "blocks" }).split("\n").slice(0, -1);
    expect(lines.map((line) => line.length)).toEqual(Array(2 * maze.rows + 1).fill(2 * maze.cols + 1));
    // An end may have a gap toward the paper around a mask.
    const ends = [maze.start, ...maze.goals].map(String);
    const outside = outsideOf(maze);
    const wallTile = (cell, next) => {
      if (isLinked(maze, cell, next)) return / /;
      return ends.includes(String(cell)) && outside.includes(String(next)) ? /[ #]/ : /#/;
    };
    for (const [x, y] of maze.allCells()) {
      const isGoal = maze.goals.some((goal) => String(goal) === `${x},${y}`);
      expect(lines[2 * y + 1][2 * x + 1]).toBe(String(maze.start) === `${x},${y}` ? "S" : isGoal ? "G" : " ");
      if (x + 1 < maze.cols) expect(lines[2 * y + 1][2 * x + 2]).toMatch(wallTile([x, y], [x + 1, y]));
      if (y + 1 < maze.rows) expect(lines[2 * y + 2][2 * x + 1]).toMatch(wallTile([x, y], [x, y + 1]));
    }
  });
});

test("an answer for other ends is drawn between those", () => {
  const solution = solveMaze(maze, { start: [2, 0], goal: [1, 1] });
  expect(toText(maze, { style: "blocks", solution }).split("\n").slice(1, 4)).toEqual([
    "#   #S#",
    "# ###.#",
    "#  G..#",
  ]);
});

test("a start that is also the goal shows both marks", () => {
  expect(toText(generateMaze({ size: 1 }), { solution: true })).toBe("+   +\n|S G|\n+   +\n");
});

test("refuses a solution that cannot be drawn", () => {
  expectRefusal(() => toText(blockMaze("S#G"), { solution: true }), "solution", "Unsolvable");
  expectRefusal(() => toText(maze, { solution: solveMaze(maze, { maxG: 1 }) }), "solution", "maxG");
  expectRefusal(() => toText(maze, { solution: solveMaze(blockMaze("S.G")) }), "solution", "this maze", "2,0");
});
