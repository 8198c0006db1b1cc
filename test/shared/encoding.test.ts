import { describe, test } from "vitest";
import { generateMaze, parseMaze, toText } from "../../shared/index.ts";
import { generatePuzzle, parsePuzzle } from "../../shared/puzzle/index.ts";
import { expectRefusal } from "../support/refusal.ts";

const maze = generateMaze({ size: 3, seed: 1 });

describe.each([
  ["a drawn maze", toText(maze, { style: "unicode" }), parseMaze],
  ["a stored maze", JSON.stringify(maze), parseMaze],
  ["a mask", "X..\r\n...\r\n", (mask) => generateMaze({ mask })],
  ["a puzzle file", "2\n1 2\n0 3\n", parsePuzzle],
  ["a stored puzzle", JSON.stringify(generatePuzzle({ seed: 1 })), parsePuzzle],
])("%s in UTF-16", (_, text, read) => {
  test.each([
    ["little-endian", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["big-endian", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
    ["with no byte order mark", Buffer.from(text, "utf16le")],
  ])("%s, is refused by the name of its encoding", (_, bytes) => {
    expectRefusal(() => read(new TextDecoder().decode(bytes)), "UTF-16", "Save it as UTF-8");
  });
});
