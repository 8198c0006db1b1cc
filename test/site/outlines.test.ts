import { describe, expect, test } from "vitest";
import { generateMaze } from "../../shared/index.ts";
import { OUTLINE_NAMES } from "../../shared/maze/building/masks/options.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { queryOf, set, shown } from "../support/site.ts";
import { press } from "../support/widgets.ts";

/** The URL has these options and no other but the seed and size, and the page shows their maze. */
async function expectMaze(page, options) {
  const { seed: _, size: __, rows: ___, ...rest } = queryOf(page);
  expect(rest).toEqual(options);
  await expect.poll(() => shown(page, "maze"), { timeout: 10_000 }).toEqual(generateMaze(queryOf(page)).toJSON());
}

describe.skipIf(!browserPath)("outlines and styles on the site", () => {
  const world = useBrowser();
  const visit = (query) => world.visit(`/?seed=x&${query}`, { reducedMotion: "reduce" });

  test("opens a link as it is, and makes a chosen outline smooth until told otherwise", async () => {
    const page = await visit("mask=heart");
    await expectMaze(page, { mask: "heart" });
    await page.getByText("More shapes").click();
    await press(page, "snowman");
    expect((await page.locator(".outlines span").allTextContents()).sort()).toEqual(["plain", ...OUTLINE_NAMES].sort());
    await expectMaze(page, { mask: "snowman", smooth: "true" });
    await press(page, "Triangles");
    await expectMaze(page, { mask: "snowman", shape: "triangle" });
    await press(page, "Squares");
    await expectMaze(page, { mask: "snowman", smooth: "true" });
    await press(page, "Stepped");
    await press(page, "dinosaur");
    await expectMaze(page, { mask: "dinosaur", smooth: "false" });
  });

  test("hides a picture or a word, and keeps the level on the way back", async () => {
    const page = await visit("shape=hex");
    await page.getByRole("button", { name: "expert adults" }).click();
    await expectMaze(page, { shape: "hex", difficulty: "expert" });
    await page.getByRole("button", { name: "easy" }).click();
    await press(page, "Hidden picture");
    await press(page, "butterfly");
    await expectMaze(page, { mask: "butterfly", reveal: "true" });
    await press(page, "Hidden word");
    await set(page, "maskText", "a".repeat(31));
    await set(page, "maskText", "Zoë");
    await expectMaze(page, { maskText: "Zoë", reveal: "true" });
    await press(page, "Hexagons");
    await expectMaze(page, { maskText: "Zoë", shape: "hex", smooth: "true", difficulty: "easy" });
  });
});
