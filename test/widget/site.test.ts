import { describe, expect, test } from "vitest";
import { generators } from "../../shared/maze/generators/index.ts";
import { browserPath, useBrowser } from "../support/browser.ts";

describe.skipIf(!browserPath)("the home page", () => {
  const world = useBrowser();

  test("shows every algorithm, and a snippet that works on another site", async () => {
    const page = await world.visit("/");
    const algorithms = await page.evaluate(() => events.map(({ maze }) => maze.options.algo));
    expect(algorithms).toEqual(Object.keys(generators));

    world.files.set("/pasted.html", await page.locator("#snippet").textContent());
    const pasted = await world.visit(`${world.hostOrigin}/pasted.html`);
    expect(await pasted.locator("[part=walls]").isVisible()).toBe(true);
  });
});
