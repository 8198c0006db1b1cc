import { expect, test } from "vitest";
import { makeBook, toPng } from "../../shared/export/index.ts";
import { generateMaze, InputError, parseMaze, solveMaze, toSvg, toText } from "../../shared/index.ts";
import { kebab } from "../../shared/words.ts";

const maze = generateMaze({ size: 5, seed: 1 });
const errorOf = (act) =>
  Promise.resolve()
    .then(act)
    .then(expect.unreachable, (error) => error);

test.each([
  [() => generateMaze({ colums: 3 }), { code: "unknown-option", option: "colums" }],
  [() => generateMaze({ rows: 0 }), { code: "bad-value", option: "rows", value: 0 }],
  [() => generateMaze({ size: 3, start: [5, 0] }), { code: "bad-value", option: "start", value: [5, 0] }],
  [() => generateMaze({ maskText: "?" }), { code: "bad-value", option: "maskText", value: "?" }],
  [() => generateMaze({ mask: "..\n.?" }), { code: "bad-value", option: "mask", line: 2, column: 2 }],
  [() => generateMaze({ size: 3, rows: 4 }), { code: "conflict", option: "rows", value: 4 }],
  [() => generateMaze({ pick: "oldest" }), { code: "conflict", option: "pick", value: "oldest" }],
  [() => generateMaze({ shape: "circle", cols: 4 }), { code: "conflict", option: "cols", value: 4 }],
  [
    () => generateMaze({ shape: "triangle", algo: "binary-tree" }),
    { code: "conflict", option: "algo", value: "binary-tree" },
  ],
  [() => generateMaze({ shape: "circle", size: 2000 }), { code: "too-large" }],
  [() => solveMaze(maze, { search: "greedy", weight: 2 }), { code: "conflict", option: "weight", value: 2 }],
  [() => toSvg(maze, { wallWidth: 30 }), { code: "bad-value", option: "wallWidth", value: 30 }],
  [() => toText(generateMaze({ shape: "hex" })), { code: "conflict", option: "shape", value: "hex" }],
  [() => toPng(generateMaze(), { cellSize: 1000 }), { code: "too-large", option: "cellSize", value: 1000 }],
  [() => makeBook({ title: "迷" }), { code: "bad-value", option: "title", value: "迷" }],
  [() => parseMaze("#####\n#S?G#\n#####"), { code: "ambiguous-file", option: "walls", line: 2, column: 3 }],
  [() => parseMaze("1,0,1\n1,0\n1,0,1"), { code: "bad-file", line: 2, column: 3 }],
  [() => parseMaze(""), { code: "bad-file" }],
  [() => parseMaze({ ...maze.toJSON(), rows: 0 }), { code: "bad-file" }],
  [() => parseMaze({ ...maze.toJSON(), rows: 5000 }), { code: "too-large" }],
])("%s has the fields %o, and no others", async (act, fields) => {
  const error = await errorOf(act);
  expect(error).toBeInstanceOf(InputError);
  expect({ ...error }).toStrictEqual({ name: "InputError", ...fields });
});

test("an error made from a message alone is a bad value", () => {
  expect(new InputError("No.")).toMatchObject({ message: "No.", code: "bad-value" });
});

test("a message spells options as its user does, and leaves the user's own words alone", async () => {
  const error = await errorOf(() => toSvg(maze, { wallWidth: "cellSize" }));
  expect(error.spelled(kebab)).toMatch(/^wall-width must be .* not "cellSize"\.$/);
});
