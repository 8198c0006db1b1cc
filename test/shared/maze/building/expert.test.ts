import { expect, test } from "vitest";
import { generateMaze, measureMaze, solveMaze } from "../../../../shared/index.ts";

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Walks down each wrong turn of a perfect maze. */
function trapsOf(maze) {
  const { path } = solveMaze(maze);
  const onWay = new Set(path.map(String));
  const onward = (cell, from) => maze.links(cell).filter((next) => String(next) !== String(from));
  const reaches = (cell, from, depth) =>
    depth === 1 || onward(cell, from).some((next) => reaches(next, cell, depth - 1));
  return path
    .slice(0, -1)
    .flatMap((cell) => maze.links(cell).filter((next) => !onWay.has(String(next)) && reaches(next, cell, 6))).length;
}

test.each([
  [{ size: 10 }, 4],
  [{ size: 20 }, 16],
  [{ size: 40 }, 40],
  [{ shape: "hex" }, 16],
  [{ shape: "triangle" }, 16],
  [{ mask: "heart", size: 24 }, 16],
  [{ ends: "edge-center" }, 16],
])("an expert maze of %j is perfect, keeps the hard one's way, and has a median of %i traps", (options, least) => {
  const traps = Array.from({ length: 15 }, (_, seed) => {
    const [hard, expert] = ["hard", "expert"].map((difficulty) => generateMaze({ ...options, seed, difficulty }));
    expect(solveMaze(expert).path).toEqual(solveMaze(hard).path);
    expect(measureMaze(expert)).toMatchObject({ loops: 0, traps: trapsOf(expert) });
    return trapsOf(expert);
  });
  expect(median(traps)).toBeGreaterThanOrEqual(least);
});

test.each([
  { weave: 1 },
  { weave: 1, wrap: "both", rooms: 3, sparse: 0.3 },
  { rooms: 4 },
  { sparse: 0.3 },
  { goalDistance: 30 },
  { start: "5,5", goal: "0,9;9,0" },
  { size: 1 },
])("with %j it keeps the hard maze's cells, loops and length, and its options give it again", (options) => {
  for (let seed = 0; seed < 4; seed++) {
    const [hard, expert] = ["hard", "expert"].map((difficulty) => generateMaze({ ...options, seed, difficulty }));
    const { cellCount, loops, solutionLength, traps } = measureMaze(hard);
    expect(measureMaze(expert)).toMatchObject({ cellCount, loops, solutionLength });
    expect(measureMaze(expert).traps).toBeGreaterThanOrEqual(traps);
    expect([...expert.allCells()].filter((cell) => cellCount > 1 && expert.links(cell).length === 0)).toEqual([]);
    expect(generateMaze(expert.options).toJSON()).toEqual(expert.toJSON());
  }
});

test("braid opens its dead ends, and goalDistance still holds", () => {
  const maze = generateMaze({ seed: 1, difficulty: "expert", braid: 1, goalDistance: 20 });
  expect(measureMaze(maze)).toMatchObject({ deadEnds: 0, solutionLength: 20 });
});
