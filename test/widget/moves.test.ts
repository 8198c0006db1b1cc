import { describe, expect, test } from "vitest";
import { browserPath, useBrowser } from "../support/browser.ts";
import { eventsOf, press, statusOf } from "../support/widgets.ts";

describe.skipIf(!browserPath)("<maze-widget> with move options", () => {
  const world = useBrowser();

  function openMarsh(attributes) {
    world.files.set("/marsh.txt", "S~G\n...");
    return world.embed(`<maze-widget src="/marsh.txt" terrain="~:5" ${attributes}></maze-widget>`);
  }

  test.each([
    ["", "The way shown is the cheapest: 4 moves at a cost of 4."],
    ["diagonal", "The way shown is the cheapest: 2 moves at a cost of 2.83."],
    ['blocked="[[1,1]]"', "The way shown is the cheapest: 2 moves at a cost of 6."],
    ['search="bfs"', "The way shown has 2 moves at a cost of 6."],
    ['max-g="3" partial diagonal blocked="2,0"', /closest that it came, in 2 moves at a cost of 2\.41\.$/],
  ])("the solution with '%s' gives its cost", async (attributes, words) => {
    const page = await openMarsh(`solution ${attributes}`);
    await expect.poll(() => statusOf(page)).toMatch(words);
  });

  test("play goes by sides, and Hint and shortest ignore costs", async () => {
    const page = await openMarsh("diagonal");
    await press(page, "Hint");
    await expect.poll(() => statusOf(page)).toContain("go right");
    expect(await page.locator("[part=pad] button").count()).toBe(4);
    for (const move of ["right", "right"]) await press(page, move);
    expect(await eventsOf(page, "maze-complete")).toMatchObject([{ moves: 2, shortest: 2 }]);
  });

  test("the scores of a replay with diagonals fit their cells", async () => {
    const page = await world.embed(
      '<maze-widget size="7" seed="1" braid="1" diagonal cut-corners replay="search" readonly></maze-widget>',
      { reducedMotion: "reduce" },
    );
    const widthOf = (shapes) => Math.max(...shapes.map((shape) => shape.getBoundingClientRect().width));
    const scores = page.locator("[part=scores] text");
    await scores.first().waitFor();
    expect(await scores.evaluateAll(widthOf)).toBeLessThan(
      (await page.locator("[part=walls]").evaluateAll(widthOf)) / 7,
    );
  });
});
