import { describe, expect, test } from "vitest";
import { browserPath, useBrowser } from "../support/browser.ts";
import { change } from "../support/widgets.ts";

describe.skipIf(!browserPath)("<maze-widget> with terrain", () => {
  const world = useBrowser();

  test("reads src with it, and again only when its costs change", async () => {
    world.files.set("/marsh.txt", "S~^G\n....");
    const page = await world.embed('<maze-widget src="/marsh.txt" terrain="~:5,^:9"></maze-widget>');
    const widget = page.locator("maze-widget");
    const costs = () => widget.evaluate(({ maze }) => maze?.toJSON().costs[0]);
    await expect.poll(costs).toEqual([1, 5, 9, 1]);

    const first = await widget.evaluateHandle(({ maze }) => maze);
    const setTerrain = (terrain) => change(page, (element, terrain) => Object.assign(element, { terrain }), terrain);
    await setTerrain({ "^": 9, "~": 5 });
    await setTerrain({ "~": 5, "^": 9 });
    expect(await widget.evaluate(({ maze }, first) => maze === first, first)).toBe(true);

    await setTerrain({ "~": 2, "^": 9 });
    await expect.poll(costs).toEqual([1, 2, 9, 1]);
  });
});
