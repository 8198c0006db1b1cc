import { describe, expect, test } from "vitest";
import { solveMaze } from "../../shared/index.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { change, eventsOf, expectAccessible, PHONE, press, statusOf } from "../support/widgets.ts";

const KEYS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };

async function mazeOf(page) {
  await page.getByRole("application").waitFor();
  return page.locator("maze-widget").evaluate((widget) => widget.maze.toJSON());
}

async function win(page) {
  const { moves } = solveMaze(await mazeOf(page));
  await page.getByRole("application").focus();
  for (const move of moves) await page.keyboard.press(KEYS[move]);
  return moves.length;
}

const figuresOf = (page) => page.locator("[part=result] dl > div").allTextContents();

describe.skipIf(!browserPath)("a win", () => {
  const world = useBrowser();
  const embed = (body, options = {}) => world.embed(body, { reducedMotion: "reduce", ...options });

  test("shows a result, which can be shared and closed", async () => {
    const page = await embed("<maze-widget size=3 seed=1></maze-widget>", {
      permissions: ["clipboard-read", "clipboard-write"],
    });
    const moves = await win(page);
    await page.getByRole("group", { name: "Perfect!" }).waitFor();
    expect(await figuresOf(page)).toEqual([
      `Moves${moves}`,
      `Shortest${moves}`,
      expect.stringMatching(/^Time0:0\d$/),
      "HelpNone",
    ]);
    await expectAccessible(page);
    await press(page, "Share");
    await page.getByText("Copied.").waitFor();
    const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
    expect([lines[1], lines[2], lines.at(-1)]).toEqual(["⭐⭐⭐", `Moves: ${moves}`, page.url()]);
    await page.keyboard.press("Escape");
    expect(await page.locator("[part=result]").count()).toBe(0);

    await press(page, "Restart");
    await press(page, "Hint");
    await win(page);
    await page.getByRole("group", { name: "You did it!" }).waitFor();
    expect(await figuresOf(page)).toContain("HelpUsed");
  });

  test.each([
    ["maze", "rows=1 cols=9", 8, "ArrowRight"],
    ["puzzle", 'tiles="1 2 3 4 5/6 7 8 0 9" rows=2 cols=5 goal=blank-last', 1, "ArrowLeft"],
  ])("on a short %s shows all of its card, and leaves the board as it was", async (tag, attributes, moves, key) => {
    const page = await embed(`<${tag}-widget ${attributes}></${tag}-widget>`, PHONE);
    const board = page.locator("[part=board] svg").first();
    const before = await board.boundingBox();
    for (let i = 0; i < moves; i++) await page.getByRole("application").press(key);
    const card = await page.locator("[part=result]").boundingBox();
    expect(card.y).toBeGreaterThanOrEqual((await page.locator("[part=frame]").boundingBox()).y);
    expect(await board.boundingBox()).toEqual(before);
  });

  test("of a puzzle shows one too, with its text where nothing can be copied", async () => {
    const page = await embed('<puzzle-widget tiles="1 2/0 3" goal="blank-last"></puzzle-widget>');
    await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await page.getByRole("application").press("ArrowLeft");
    await press(page, "Share");
    expect(await page.getByRole("textbox").inputValue()).toContain("Shortest: 1");
  });

  test("counts the days in a row, once each", async () => {
    const page = await embed("<maze-widget size=3 daily remember></maze-widget>");
    const streaks = [];
    for (const day of ["03-01", "03-02", "03-02", "03-04"]) {
      await page.clock.setFixedTime(new Date(`2030-${day}T12:00:00Z`));
      await page.reload();
      await press(page, "Restart");
      await win(page);
      streaks.push((await eventsOf(page, "maze-complete"))[0].streak);
    }
    expect(streaks).toEqual([1, 2, 2, 1]);
    expect(await figuresOf(page)).toContain("Day streak1");
  });

  test("or New ends the memory of a maze that has no seed", async () => {
    const page = await embed("<maze-widget size=5 remember></maze-widget>");
    const seedAfterReload = async () => {
      await page.reload();
      return (await mazeOf(page)).options.seed;
    };
    const { seed } = (await mazeOf(page)).options;
    expect(await seedAfterReload()).toBe(seed);
    await press(page, "New");
    const second = (await mazeOf(page)).options.seed;
    expect([second === seed, await seedAfterReload()]).toEqual([false, second]);
    await win(page);
    expect(await seedAfterReload()).not.toBe(second);
  });
});

describe.skipIf(!browserPath)("the buttons", () => {
  const world = useBrowser();

  test("New gives another maze if there is one, and else begins again", async () => {
    const page = await world.embed("<maze-widget size=2></maze-widget>");
    for (let presses = 0; presses < 6; presses++) {
      const { cells } = await mazeOf(page);
      await press(page, "New");
      expect((await mazeOf(page)).cells).not.toEqual(cells);
    }
    await change(page, (widget) => void Object.assign(widget, { size: null, rows: 1, cols: 2 }));
    await win(page);
    await press(page, "New");
    expect(await statusOf(page)).not.toContain("You made it");
  });

  test.each(["solution", "replay=search"])("Restart leaves a hidden answer hidden, with %s", async (attribute) => {
    const page = await world.embed(`<maze-widget size=4 seed=1 ${attribute}></maze-widget>`, {
      reducedMotion: "reduce",
    });
    await page.locator("[part=solution]").waitFor();
    await press(page, "Solve");
    await press(page, "Restart");
    expect(await page.locator("[part=solution]").count()).toBe(0);
  });

  test("suit a finger in a page with a small root size", async () => {
    const page = await world.embed("<maze-widget size=4></maze-widget>", PHONE);
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "62.5%"));
    const button = page.getByRole("button", { name: "Hint" });
    expect((await button.boundingBox()).height).toBeGreaterThanOrEqual(40);
    expect(await button.evaluate((element) => getComputedStyle(element).fontSize)).toBe("14px");
  });

  test("and the status line leave the arrows to the game", async () => {
    const page = await world.embed("<maze-widget rows=1 cols=9 replay=build></maze-widget>");
    await press(page, "Pause");
    await page.keyboard.press("ArrowRight");
    await page.locator("[part=status]").click();
    await page.keyboard.press("ArrowRight");
    expect(await eventsOf(page, "maze-move")).toHaveLength(2);
  });
});
