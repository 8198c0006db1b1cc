import { expect, test } from "vitest";
import { generateMaze, parseMaze } from "../../../../shared/index.ts";

const parse = (rows) => () => parseMaze(rows.replaceAll("/", "\n"));

test.each(["D3/D6//0,0/0,1//97/C7//0,0/1,1", "D3/D6//0,0/0,1/ESW//D3/D6", "D3/D6//D3/D6", "Maze 1/D3/D6/Maze 2/97/C7"])(
  "%j has a second maze of hex digits",
  (rows) => expect(parse(rows)).toThrow("second maze"),
);

test.each([
  ["P1/3 3/1 0 1/1 0 1/1 0 1", "PBM"],
  ["P1/# a maze/3 3/101/101/101", "PBM"],
  ["hello", "prose"],
  ["TODO", "prose"],
  ["404: Not Found", "prose"],
  ["Buy milk./Call Bob.", "prose"],
])("%j is named as %s, with no advice to give walls", (rows, kind) => {
  expect(parse(rows)).toThrow(kind);
  expect(parse(rows)).not.toThrow("walls");
});

test("a drawing has at most 50,000 lines that are not blank, and JSON has any number", () => {
  const titled = (lines) => `${"A title\n\n".repeat(lines - 1)}S.G\n`;
  expect(parseMaze(titled(50_000)).cols).toBe(3);
  expect(() => parseMaze(titled(50_001))).toThrow(/lines that are not blank is 50,001/);
  const maze = generateMaze({ size: 230, seed: 1 });
  expect(JSON.stringify(parseMaze(JSON.stringify(maze, null, 1)))).toBe(JSON.stringify(maze));
});
