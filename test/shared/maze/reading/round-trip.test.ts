import * as fc from "fast-check";
import { expect, test } from "vitest";
import { generateMaze, parseMaze, solveMaze, toText } from "../../../../shared/index.ts";
import { anyMaze, between, forAll } from "../../../support/arbitraries.ts";
import { wallsOf } from "../../../support/mazes.ts";

const side = fc.oneof(fc.constant(1), between(2, 7));
const generated = fc
  .record({
    rows: side,
    cols: side,
    seed: between(0, 9999),
  })
  .map((options) => generateMaze(options));

const drawings = fc.tuple(fc.oneof(generated, anyMaze), fc.boolean()).map(([maze, solution]) => ({
  maze,
  solution: solution && solveMaze(maze).status === "solved",
}));

const endsOf = ({ start, goals }) => [String(start), new Set(goals.map(String))];

test.each(["ascii", "unicode"])("%s text reads back with the same passages and ends", async (style) => {
  const check = ({ maze, solution }) => {
    const read = parseMaze(toText(maze, { style, solution }));
    expect([wallsOf(read), endsOf(read)]).toEqual([wallsOf(maze), endsOf(maze)]);
  };
  await forAll(drawings, check, 600);
});

test("blocks text reads back a character a cell, so that lengths double", async () => {
  const tile = (cell) => cell.map((n) => 2 * n + 1);
  // A single character cannot be both start and goal.
  const withEndsApart = drawings.filter(({ maze }) => !maze.goals.map(String).includes(String(maze.start)));
  await forAll(withEndsApart, ({ maze, solution }) => {
    const read = parseMaze(toText(maze, { style: "blocks", solution }));
    expect(endsOf(read)).toEqual(endsOf({ start: tile(maze.start), goals: maze.goals.map(tile) }));
    const { status, length } = solveMaze(maze);
    expect(solveMaze(read)).toMatchObject(status === "solved" ? { length: 2 * length } : { status });
  });
});
