import { describe, expect, test } from "vitest";
import { generateMaze } from "../../shared/index.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { press } from "../support/widgets.ts";

describe.skipIf(!browserPath)("<maze-widget> whose ends decide its walls", () => {
  const world = useBrowser();

  test.each([{ difficulty: "hard" }, { sparse: 1 }])(
    "shows the library's maze for %j as the start moves",
    async (extra) => {
      const [[name, value]] = Object.entries(extra);
      const page = await world.embed(`<maze-widget size="9" seed="1" ${name}="${value}" start="8,0"></maze-widget>`);
      const element = page.locator("maze-widget");
      for (const start of ["8,0", "0,8", null]) {
        await element.evaluate((widget, start) => Object.assign(widget, { start }).updateComplete, start);
        const expected = generateMaze({ size: 9, seed: 1, ...extra, start: start ?? undefined }).toJSON();
        await expect.poll(() => element.evaluate((widget) => widget.maze?.toJSON())).toEqual(expected);
      }
    },
  );

  test("New always finds a maze with a way as long as goal-distance", async () => {
    const page = await world.embed('<maze-widget size="10" goal-distance="80"></maze-widget>');
    const seeds = new Set();
    for (let i = 1; i <= 8; i++) {
      const seed = () => page.locator("maze-widget").evaluate((widget) => widget.maze?.options.seed);
      await expect.poll(async () => seeds.add(await seed()).size).toBe(i);
      await press(page, "New");
    }
    expect(seeds).not.toContain(undefined);
  });
});
