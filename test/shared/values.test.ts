import { describe, expect, test } from "vitest";
import { toPdf, toPng, toTiled } from "../../shared/export/index.ts";
import { generateMaze, measureMaze, parseMaze, solveMaze, toSvg, toText } from "../../shared/index.ts";

const OPTIONS = { size: 6, seed: 1, braid: 0.5, start: [1, 1], goal: [[4, 4]] };

const all = (maze) => JSON.stringify([maze, solveMaze(maze), toSvg(maze), maze.links([0, 0]), [...maze.allCells()]]);

/** Changes every number and text in a value, however deep, and then empties it. */
function spoil(value) {
  for (const [key, field] of Object.entries(value)) {
    if (typeof field === "object" && field !== null) spoil(field);
    value[key] = 3;
  }
}

describe("what the library hands out is the caller's", () => {
  test.each([
    ["the maze's fields", (maze) => maze],
    ["its stored form", (maze) => maze.toJSON()],
    ["an answer", (maze) => solveMaze(maze)],
    ["its links", (maze) => maze.links([0, 0])],
    ["its cells", (maze) => [...maze.allCells()]],
  ])("%s", (_, take) => {
    const maze = generateMaze(OPTIONS);
    spoil(take(maze));
    expect(all(maze)).toBe(all(generateMaze(OPTIONS)));
  });

  test("and so is what it was given", () => {
    const options = structuredClone(OPTIONS);
    const stored = generateMaze(OPTIONS).toJSON();
    const mazes = [generateMaze(options), parseMaze(stored)];
    spoil(options);
    spoil(stored);
    for (const maze of mazes) expect(all(maze)).toBe(all(generateMaze(OPTIONS)));
  });
});

test.each([solveMaze, measureMaze, toText, toSvg, toPng, toPdf, toTiled])("%o takes a stored form", async (use) => {
  const maze = generateMaze({ ...OPTIONS, size: 12, mask: "disc", start: undefined, goal: undefined });
  expect(await use(JSON.parse(JSON.stringify(maze)))).toEqual(await use(maze));
  // As from another copy of the library.
  expect(await use({ toJSON: () => maze.toJSON() })).toEqual(await use(maze));
});

test.each([{ mask: "heart" }, { mask: "ring", shape: "hex" }, { maskText: "Hi" }, { mask: "disc", sparse: 0.3 }])(
  "the drawing of %o does not depend on its options",
  (outline) => {
    const { options: _, ...bare } = generateMaze({ ...outline, seed: 1 }).toJSON();
    expect(toSvg(bare)).toBe(toSvg(generateMaze({ ...outline, seed: 1 })));
  },
);

test("missing cells are drawn as walls in a maze of blocks, and as paper around a mask", () => {
  expect(toSvg(parseMaze("#####\n#S#G#\n#   #\n#####"))).toContain('class="solid"');
  expect(toSvg(generateMaze({ mask: "heart" }))).not.toContain('class="solid"');
});
