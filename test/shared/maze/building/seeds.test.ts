import { expect, onTestFinished, test, vi } from "vitest";
import { makeBook } from "../../../../shared/export/index.ts";
import { generateMaze, solveMaze } from "../../../../shared/index.ts";
import { expectRefusal } from "../../../support/refusal.ts";

/** About one seed in six has a way so long. */
const FAR = { size: 10, goalDistance: 80 };

test("a fresh seed is one that has a way as long as goalDistance, and makes its maze again", () => {
  for (let i = 0; i < 30; i++) {
    const maze = generateMaze(FAR);
    expect(solveMaze(maze).length).toBe(80);
    expect(generateMaze(maze.options).toJSON()).toEqual(maze.toJSON());
  }
});

test("so is each day's seed, which is the same all day", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  for (let day = 1; day <= 20; day++) {
    vi.setSystemTime(Date.UTC(2027, 0, day));
    const maze = generateMaze({ ...FAR, daily: true });
    expect(solveMaze(maze).length).toBe(80);
    expect(generateMaze({ ...FAR, daily: true }).options).toEqual(maze.options);
  }
});

test("so are the seeds of a book's mazes", async () => {
  expect((await makeBook({ ...FAR, count: 8, seed: 1 })).length).toBeGreaterThan(0);
});

test("a distance that no seed gives is refused", () => {
  expectRefusal(() => generateMaze({ size: 30, algo: "prim", goalDistance: 800 }), "goalDistance 800 is too far");
});
