import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { browserPath, useBrowser } from "../support/browser.ts";
import { change } from "../support/widgets.ts";

const WHITE_PAGE = { background: "#fff", color: "#000" };
const DARK_PAGE = { background: "#111", color: "#eee" };

/** As WCAG defines it. */
function contrast(...colors) {
  const linear = (value) => (value <= 10 ? value / 3295 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const levels = colors.map(([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

/** The colours on the screen at some points of a square picture, given as shares of its side. */
async function pixelsAt(page, points) {
  const { data, width, height } = PNG.sync.read(await page.locator("[part=board] svg").first().screenshot());
  const starts = points.map(
    ([x, y]) => 4 * (Math.floor(y * height) * width + Math.floor(width / 2 + (x - 0.5) * height)),
  );
  return starts.map((start) => [...data.subarray(start, start + 3)]);
}

/** Of a maze of 3 by 3 cells: its left wall, and the two corner cells that have no marker. */
async function mazeColors(page) {
  const [wall, ...floors] = await pixelsAt(page, [
    [0.125, 0.5],
    [0.75, 0.25],
    [0.25, 0.75],
  ]);
  return { wall, floors, least: Math.min(...floors.map((floor) => contrast(wall, floor))) };
}

/** Makes the styles mean as little to this browser as they do to one that lacks `light-dark()` and `:has()`. */
function forgetNewCss() {
  const { replaceSync } = CSSStyleSheet.prototype;
  CSSStyleSheet.prototype.replaceSync = function (text) {
    replaceSync.call(this, text.replaceAll("light-dark(", "unknown(").replaceAll(":has(", ":unknown("));
  };
}

describe.skipIf(!browserPath)("colours", () => {
  const world = useBrowser();

  async function show(attributes, colorScheme, pageStyle, isOld = false) {
    const page = await world.embed(`<maze-widget size="3" seed="1" ${attributes}></maze-widget>`, { colorScheme });
    if (isOld) await reloadAsOld(page);
    await page.evaluate((style) => void Object.assign(document.body.style, style), pageStyle);
    return page;
  }

  async function reloadAsOld(page) {
    await page.addInitScript(forgetNewCss);
    await page.reload();
  }

  test.each([
    ['background-color="transparent"', "dark", WHITE_PAGE, [255, 255, 255]],
    ['background-color="transparent"', "light", DARK_PAGE, [17, 17, 17]],
    ['background-color="transparent" wall-color="white"', "light", DARK_PAGE, [17, 17, 17]],
    ['wall-color="white"', "light", DARK_PAGE, [22, 28, 45]],
    ['wall-color="black"', "dark", DARK_PAGE, [255, 255, 255]],
    ['background-color="navy"', "light", WHITE_PAGE, [0, 0, 128]],
    ['background-color="yellow"', "dark", DARK_PAGE, [255, 255, 0]],
  ])("with %s in a %s scheme on %o, the walls stand out, in old browsers too", async (given, scheme, style, floor) => {
    const page = await show(given, scheme, style);
    const { floors, least } = await mazeColors(page);
    expect(floors[0]).toEqual(floor);
    expect(least).toBeGreaterThan(7);
    expect((await mazeColors(await show(given, scheme, style, true))).least).toBeGreaterThan(7);
  });

  test("shade has the picture's own colours on white, and is dark on dark paper", async () => {
    const page = await show("shade", "light", WHITE_PAGE);
    const own = await page
      .locator("[part=shade]")
      .evaluateAll((paths) => paths.map((path) => path.getAttribute("fill")));
    for (const floor of (await mazeColors(page)).floors)
      expect(own).toContain(`#${Buffer.from(floor).toString("hex")}`);
    await page.emulateMedia({ colorScheme: "dark" });
    const { wall, least } = await mazeColors(page);
    expect(wall).toEqual([227, 233, 247]);
    expect(least).toBeGreaterThan(4.5);
    await page.emulateMedia({ colorScheme: "light" });
    await change(page, ({ style }) => {
      style.cssText = "--mazewright-ink: #fff; --mazewright-paper: #000";
    });
    expect((await mazeColors(page)).least).toBeGreaterThan(4.5);
  });

  test("terrain is dark in a dark scheme", async () => {
    world.files.set("/marsh.txt", "#####\n#S~G#\n#####");
    const page = await world.embed('<maze-widget src="/marsh.txt" terrain="~:5"></maze-widget>', {
      colorScheme: "dark",
    });
    await page.locator("[part=terrain]").waitFor();
    const [marsh] = await pixelsAt(page, [[0.5, 0.5]]);
    expect(marsh).not.toEqual([22, 28, 45]);
    expect(contrast(marsh, [227, 233, 247])).toBeGreaterThan(4.5);
  });

  test("without light-dark(), both elements are dark on light", async () => {
    const { wall, floors } = await mazeColors(await show("", "dark", WHITE_PAGE, true));
    expect([wall, floors[0]].map(String)).toEqual(["31,42,68", "255,255,255"]);
    const page = await world.embed('<puzzle-widget tiles="8,6,7,0,4,5,2,3,1"></puzzle-widget>', {
      colorScheme: "dark",
    });
    await reloadAsOld(page);
    const tile = page.locator("[part=board] [part=tile]").first();
    const colors = await tile.evaluate((tile) => [getComputedStyle(tile).fill, getComputedStyle(tile).color]);
    expect(colors).toEqual(["rgb(255, 255, 255)", "rgb(31, 42, 68)"]);
  });
});
