import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { browserPath, useBrowser } from "../support/browser.ts";
import { heightsOf } from "../support/widgets.ts";

const heightOf = async (page) => (await page.locator("puzzle-widget").boundingBox()).height;

describe.skipIf(!browserPath)("<puzzle-widget> as a guest", () => {
  const world = useBrowser();

  test.each([{ colorScheme: "light" }, { colorScheme: "dark" }, { forcedColors: "active" }])(
    "has no axe-core violations with %o",
    async (look) => {
      const widgets = ["", "solution", "readonly", "solution unsolvable", 'size="1"'];
      const page = await world.embed(widgets.map((each) => `<puzzle-widget ${each}></puzzle-widget>`).join(""), look);
      await page.getByText("The shortest solution has").waitFor();
      await page.evaluate(axe.source);
      expect(await page.evaluate("axe.run({ preload: false }).then((found) => found.violations)")).toEqual([]);
    },
  );

  test("fits 200 pixels at every size", async () => {
    const sizes = ['size="2"', 'size="32"', 'rows="2" cols="32"', 'rows="32" cols="2"', 'cell-size="200"'];
    const widgets = sizes.map((size) => `<puzzle-widget ${size} shuffle="9" solution></puzzle-widget>`);
    const page = await world.embed(widgets.join(""), { viewport: { width: 216, height: 600 } });
    await page.getByText("The shortest solution has").nth(4).waitFor();
    const outside = await page
      .locator("puzzle-widget :is(svg, button, input, p)")
      .evaluateAll((parts) =>
        parts.map((part) => part.getBoundingClientRect()).filter(({ left, right }) => left < 8 || right > 208),
      );
    expect(outside).toEqual([]);
  });

  test.each([216, 1200])("keeps its height from loading through solving to the finish, at %i pixels", async (width) => {
    const file = Promise.withResolvers();
    world.files.set("/slow.txt", file.promise);
    const page = await world.embed('<puzzle-widget src="/slow.txt" solution></puzzle-widget>', {
      viewport: { width, height: 700 },
    });
    await page.getByText("Loading…").waitFor();
    const loading = await heightOf(page);
    file.resolve("1 2 3\n0 8 4\n7 6 5");
    await page.getByText("Step 0 of 1").waitFor();
    expect(await heightOf(page)).toBeCloseTo(loading, 0);
    await page.getByRole("button", { name: "Solve" }).click();
    const playing = await heightOf(page);
    await page.getByRole("application").press("ArrowLeft");
    await page.getByText("You made it").waitFor();
    expect(await heightOf(page)).toBe(playing);
  });

  test("keeps its height at any width when an open solution turns out to be a beam's", async () => {
    const page = await world.embed('<puzzle-widget size="5" seed="1"></puzzle-widget>');
    await page.getByRole("application").waitFor();
    // The search goes on only when the clock does.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.getByRole("button", { name: "Solve" }).click();
    await page.getByText("Solving…").waitFor();
    const heights = await heightsOf(page);
    await page.clock.resume();
    await page.getByText("a beam search followed").waitFor();
    expect(await heightsOf(page)).toEqual(heights);
  });

  test("tiles glide unless motion is reduced, and only the board prints", async () => {
    const page = await world.embed('<puzzle-widget tiles="1 2 3 0 8 4 7 6 5"></puzzle-widget>');
    const glidesOn = (key) =>
      page.getByRole("application").evaluate(async (board, key) => {
        board.getAnimations({ subtree: true });
        board.dispatchEvent(new KeyboardEvent("keydown", { key }));
        await board.getRootNode().host.updateComplete;
        return board.getAnimations({ subtree: true }).some((each) => each.transitionProperty === "transform");
      }, key);
    await page.emulateMedia({ reducedMotion: "reduce" });
    expect(await glidesOn("ArrowUp")).toBe(false);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    expect(await glidesOn("ArrowLeft")).toBe(true);
    await page.emulateMedia({ media: "print" });
    expect([await page.getByRole("button").count(), await page.getByRole("application").count()]).toEqual([0, 1]);
  });
});
