import { describe, expect, test } from "vitest";
import { generateMaze, solveMaze } from "../../shared/index.ts";
import type { BuildRecording } from "../../shared/maze/building/generators/builder.ts";
import { dataOf } from "../../shared/maze/model/data-of.ts";
import { mazeOptions } from "../../shared/maze/options.ts";
import { readOptions } from "../../shared/options/read.ts";
import { Recording } from "../../shared/recording.ts";
import { generateMazeData, masks } from "../../widget/maze/content.ts";
import { BuildState } from "../../widget/maze/replay/build-state.ts";
import { browserPath, useBrowser } from "../support/browser.ts";

const OPTIONS = { mask: "heart", size: 16, reveal: true, seed: 1 };

test("the replay of a reveal maze opens each passage once, and ends in its walls", async () => {
  await masks.load();
  const recording: BuildRecording = new Recording();
  const { grid } = generateMazeData(readOptions(mazeOptions, OPTIONS), recording);
  const state = new BuildState(grid, recording);
  state.seek(recording.length);
  expect(recording.length).toBe(grid.cellCount - 1);
  expect(state.open).toEqual(dataOf(generateMaze(OPTIONS)).open);
});

describe.skipIf(!browserPath)("<maze-widget reveal>", () => {
  const world = useBrowser();

  test("the trail fills the cells that the player has passed", async () => {
    const page = await world.embed('<maze-widget mask="heart" size="16" reveal seed="1" play></maze-widget>');
    const maze = generateMaze(OPTIONS);
    const { path, moves } = solveMaze(maze);
    await page.locator('[part="board"]').focus();
    for (const move of moves.slice(0, 40)) await page.keyboard.press(`Arrow${move[0].toUpperCase()}${move.slice(1)}`);
    const filled = () =>
      page.locator('[part="trail"] path').evaluate(
        (trail, cells) =>
          getComputedStyle(trail).fill === "none"
            ? []
            : cells
                .filter(([x, y]) => trail.isPointInFill(new DOMPoint(20 * x + 2, 20 * y + 2)))
                .map(String)
                .sort(),
        [...maze.allCells()],
      );
    await expect.poll(filled).toEqual(path.slice(0, 41).map(String).sort());
  });
});
