import { describe, expect, test } from "vitest";
import { generateMaze } from "../../shared/index.ts";
import { pathMask } from "../../shared/maze/building/masks/path.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { alertWith, queryOf, shown } from "../support/site.ts";

const svg = (shapes) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${shapes}</svg>`;
const choose = (page, text) =>
  page.locator(".logo input").setInputFiles({ name: "logo.svg", mimeType: "image/svg+xml", buffer: Buffer.from(text) });

describe.skipIf(!browserPath)("a logo as the outline", () => {
  const world = useBrowser();

  test("takes a two-colour SVG without running it, trims it, inverts it, and keeps it over a reload", async () => {
    const page = await world.visit("/?seed=a&shape=circle");
    const shapes = '<path d="M20 20h20v20H20z" fill="navy"/><path d="M20 40h40v20H20z" fill="gold"/>';
    await choose(page, svg(`<script>throw new Error("It ran.")</script>${shapes}`));
    const outline = page.getByRole("img", { name: "The outline that was found" });
    await outline.waitFor();
    const { mask, smooth } = queryOf(page);
    const quarters = () =>
      [
        [25, 25],
        [75, 25],
        [25, 75],
        [75, 75],
        [2, 50],
      ].map((at) => +pathMask(queryOf(page).mask).covers(...at));
    expect([smooth, quarters()]).toEqual(["true", [1, 0, 1, 1, 1]]);
    await page.reload();
    await page.getByRole("button", { name: "Invert" }).click();
    expect(quarters()).toEqual([0, 1, 0, 0, 1]);
    await page.getByRole("button", { name: "Invert" }).click();
    expect(queryOf(page).mask).toBe(mask);
  });

  test("takes a level, can be hidden, and leaves nothing behind for the next outline", async () => {
    const page = await world.visit("/?seed=a");
    await choose(page, svg('<circle cx="50" cy="50" r="30"/>'));
    await page.locator(".logo > svg").waitFor();
    const before = queryOf(page);
    await page.getByRole("button", { name: "easy" }).click();
    expect(queryOf(page)).toEqual({ ...before, difficulty: "easy", size: "11" });
    await page.getByRole("button", { name: "Hidden picture" }).click();
    const hidden = generateMaze({ seed: "a", mask: before.mask, reveal: true, size: 20 });
    await expect.poll(() => shown(page, "maze")).toEqual(hidden.toJSON());
    await page.getByRole("button", { name: "Smooth", exact: true }).click();
    await page.getByRole("button", { name: "heart" }).first().click();
    expect(queryOf(page)).toEqual({ seed: "a", mask: "heart", smooth: "true", difficulty: "easy", size: "11" });
  });

  test("says why a picture is of no use, until a good one comes", async () => {
    const page = await world.visit("/?seed=a");
    await choose(page, "<svg");
    await alertWith(page, "Cannot read the picture");
    await choose(page, svg(""));
    await alertWith(page, "No shape was found");
    await choose(page, svg('<circle cx="50" cy="50" r="30" fill="white"/>'));
    await page.locator(".logo > svg").waitFor();
    expect(await page.getByRole("alert").count()).toBe(0);
  });
});
