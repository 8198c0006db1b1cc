import { describe, expect, test } from "vitest";
import { generateMaze } from "../../shared/index.ts";
import { browserPath, useBrowser } from "../support/browser.ts";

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
});
