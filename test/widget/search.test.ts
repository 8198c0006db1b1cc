import { describe, expect, test } from "vitest";
import { generateMaze, solveMaze } from "../../shared/index.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { statusOf } from "../support/widgets.ts";

const STILL = { reducedMotion: "reduce" };

describe.skipIf(!browserPath)("search options", () => {
  const world = useBrowser();

  test.each(["bfs", "dfs", "dijkstra"])("a replay of %s has a step for each state expanded", async (search) => {
    const { stats } = solveMaze(generateMaze({ size: 8, seed: 2, braid: 0.5 }), { search });
    const page = await world.embed(
      `<maze-widget size="8" seed="2" braid="0.5" replay="search" search="${search}" readonly></maze-widget>`,
      STILL,
    );
    expect(Number(await page.getByRole("slider").inputValue())).toBe(stats.expanded);
  });

  test("a maze shows the partial way", async () => {
    const page = await world.embed(
      `<maze-widget size="5" seed="1" max-depth="5" partial solution></maze-widget>`,
      STILL,
    );
    await expect.poll(() => statusOf(page)).toMatch(/no solution within.*closest that it came, in 5 moves/);
    expect(await page.locator("[part=solution]").count()).toBe(1);
  });

  test.each([
    ['max-expanded="10"', /stopped at 10 states, and a beam search followed/],
    ['search="bfs" max-depth="26"', /no solution within the limits.*26/],
  ])("a puzzle with %s tells how its search ended", async (attributes, words) => {
    const page = await world.embed(
      `<puzzle-widget tiles="8,6,7,0,4,5,2,3,1" ${attributes} solution></puzzle-widget>`,
      STILL,
    );
    await expect.poll(() => statusOf(page), { timeout: 15_000 }).toMatch(words);
  });
});
