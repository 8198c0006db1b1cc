import { describe, expect, test } from "vitest";
import { generateMaze, solveMaze } from "../../shared/index.ts";
import { topologies } from "../../shared/maze/model/topology/index.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { change, eventsOf, expectAccessible, heightsOf, press, statusOf } from "../support/widgets.ts";

const KINDS = ["", 'shape="hex" solution', 'shape="circle" readonly', 'size="6" replay="search"', 'algo="none"'];
const EVERY_KIND = KINDS.map((attributes) => `<maze-widget ${attributes}></maze-widget>`).join("");

const styleOf = (page, part, name) =>
  page.locator(`[part=${part}]`).evaluate((element, name) => getComputedStyle(element)[name], name);

describe.skipIf(!browserPath)("<maze-widget> as a guest", () => {
  const world = useBrowser();

  /** A file that the host sends only when the returned function is called. */
  function holdBack(path, options) {
    const { promise, resolve } = Promise.withResolvers();
    world.files.set(path, promise);
    return () => resolve(JSON.stringify(generateMaze(options)));
  }

  test.each([{ colorScheme: "light" }, { colorScheme: "dark" }, { forcedColors: "active" }])(
    "has no axe-core violations with %o",
    async (context) => {
      const page = await world.embed(EVERY_KIND, { ...context, reducedMotion: "reduce" });
      await page.getByRole("slider").waitFor();
      await expectAccessible(page);
    },
  );

  test("the board is the first tab stop and a single one, and shows its focus", async () => {
    const page = await world.embed("<maze-widget></maze-widget>");
    const focused = () => page.evaluate(() => document.activeElement.shadowRoot.activeElement.getAttribute("part"));
    await page.keyboard.press("Tab");
    expect(await focused()).toBe("board");
    const ring = await page.getByRole("application").evaluate((board) => getComputedStyle(board, "::after").outline);
    expect(ring).toMatch(/solid 3px/);
    await page.keyboard.press("Tab");
    expect(await focused()).toBe("button direction");
  });

  test("follows the colour scheme, prints dark on light without controls, and yields to the page's colours", async () => {
    const page = await world.embed("<maze-widget></maze-widget>", { colorScheme: "dark" });
    expect(await styleOf(page, "walls", "stroke")).toBe("rgb(227, 233, 247)");
    await page.emulateMedia({ media: "print" });
    expect(await styleOf(page, "walls", "stroke")).toBe("rgb(31, 42, 68)");
    expect(await page.getByRole("button").count()).toBe(0);
    await change(page, (widget) => widget.style.setProperty("--mazewright-ink", "rgb(1, 2, 3)"));
    expect(await styleOf(page, "walls", "stroke")).toBe("rgb(1, 2, 3)");
    await page.emulateMedia({ media: "screen", forcedColors: "active" });
    expect(await styleOf(page, "walls", "stroke")).toBe(await styleOf(page, "frame", "color"));
  });

  test("forced colours also replace the wall colour of a block maze", async () => {
    world.files.set("/blocks.txt", "####\n#SG#\n####");
    const context = { forcedColors: "active", colorScheme: "dark" };
    const page = await world.embed('<maze-widget src="/blocks.txt" wall-color="black"></maze-widget>', context);
    expect(await styleOf(page, "solid", "fill")).toBe(await styleOf(page, "frame", "color"));
  });

  test("a replay brings its styles, also to an element that is already on show", async () => {
    const page = await world.embed("<maze-widget></maze-widget>");
    await change(page, (widget) => widget.setAttribute("replay", "search"));
    expect(await styleOf(page, "open", "fill")).toBe("rgb(31, 179, 107)");
  });

  test("nothing sticks out of 200 pixels", async () => {
    const page = await world.embed(EVERY_KIND, { viewport: { width: 216, height: 600 } });
    await page.getByRole("slider").waitFor();
    const boxes = await page
      // A zoomed board clips its pictures.
      .locator("button, select, input, p, [part=board], svg:not([part=board] *)")
      .evaluateAll((elements) => elements.map((element) => element.getBoundingClientRect().toJSON()));
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(216);
    expect(boxes.filter(({ left, right }) => left < 8 || right > 208)).toEqual([]);
  });

  test("keeps its height at any width, from loading to finish", async () => {
    const release = holdBack("/slow.json", { size: 2, seed: 1 });
    const page = await world.embed('<maze-widget src="/slow.json"></maze-widget>');
    const heights = await heightsOf(page);
    release();
    for (const name of ["Solve", "left", "Hint", "hinted", "Hint", "hinted"]) {
      await press(page, name === "hinted" ? (await statusOf(page)).match(/go (\w+)/)[1] : name);
      expect(await heightsOf(page)).toEqual(heights);
    }
    expect(await statusOf(page)).toContain("You made it");
  });

  test.each([
    { shape: "hex", size: 20 },
    { shape: "circle", size: 14 },
    { shape: "square", size: 75 },
  ])("keeps its height at any width through a game of %o", async ({ shape, size }) => {
    const page = await world.embed(`<maze-widget shape="${shape}" size="${size}" seed="1"></maze-widget>`);
    await page.getByRole("application").waitFor();
    const heights = await heightsOf(page);
    for (const name of ["Restart", "Restart", "Solve"]) {
      await press(page, name);
      expect(await heightsOf(page)).toEqual(heights);
    }
    const { moves } = solveMaze(generateMaze({ shape, size, seed: 1 }));
    const keys = moves.map((move) => String(topologies[shape].sides.indexOf(move) + 1));
    await page.getByRole("application").evaluate((board, keys) => {
      for (const key of keys) board.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }, keys);
    await expect.poll(() => statusOf(page)).toMatch(/You made it.*The way shown/);
    expect(await heightsOf(page)).toEqual(heights);
  });

  test("ignores a stale reply, and gives up a request when it is removed", async () => {
    const [releaseOld, releaseNew] = [holdBack("/old.json", { size: 3 }), holdBack("/new.json", { size: 4 })];
    holdBack("/never.json");
    const page = await world.embed('<maze-widget src="/old.json"></maze-widget>');
    await change(page, (widget) => widget.setAttribute("src", "/new.json"));
    releaseOld();
    releaseNew();
    await page.getByRole("application").waitFor();
    expect(await eventsOf(page, "maze-ready")).toMatchObject([{ maze: { rows: 4 } }]);

    const asked = page.waitForRequest("**/never.json");
    await change(page, (widget) => widget.setAttribute("src", "/never.json"));
    await asked;
    const failed = page.waitForEvent("requestfailed", (request) => request.url().endsWith("/never.json"));
    await page.locator("maze-widget").evaluate((widget) => widget.remove());
    expect((await failed).failure().errorText).toBe("net::ERR_ABORTED");
  });

  test("with every label replaced, no English is left", async () => {
    const page = await world.embed('<maze-widget shape="circle" size="3" replay="search"></maze-widget>');
    await page.getByRole("slider").waitFor();
    await change(page, (widget) => {
      const entries = Object.entries(widget.labels).map(([name, text]) => [
        name,
        `Ω${(text.other?.other ?? text.other ?? text).match(/\{\w+\}/g) ?? ""}`,
      ]);
      widget.labels = Object.fromEntries(entries);
    });
    await page.locator("[part=actions] button").first().click();
    const words = await page.locator("maze-widget").evaluate(({ shadowRoot }) => {
      const names = Array.from(shadowRoot.querySelectorAll("[aria-label]"), (each) => each.ariaLabel + each.title);
      const rooms = [...shadowRoot.querySelectorAll("[data-room]")].map(({ dataset }) => dataset.room);
      return [shadowRoot.textContent, ...rooms, ...names].join();
    });
    expect(words).toContain("Ω");
    expect(words).not.toMatch(/[a-z]/i);
  });

  test("labels can be an attribute, stay text, and are refused if they are not texts", async () => {
    const page = await world.embed(`<maze-widget labels='{"solve": "<b>Lösen</b>"}'></maze-widget>`);
    await press(page, "<b>Lösen</b>");
    await change(page, (widget) => widget.setAttribute("labels", "solve: Lösen"));
    expect(await page.getByRole("alert").textContent()).toContain("labels must be an object of texts");
  });
});
