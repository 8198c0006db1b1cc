import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { browserPath, useBrowser } from "../support/browser.ts";
import { change, eventsOf, press, statusOf } from "../support/widgets.ts";

/** Down, right and up: three moves, with a wall between the ends. */
const HOOK = "+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+";
const WIN = ["ArrowDown", "ArrowRight", "ArrowUp"];
const SAVED = readFileSync(new URL("../fixtures/games-v1.json", import.meta.url), "utf8");

async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const says = (page, words) => expect.poll(() => statusOf(page)).toContain(words);
const hasSolution = async (page) => (await page.locator("[part=solution]").count()) > 0;
const buttonsOf = async (page) => (await page.locator("[part=actions] button").allTextContents()).join(" ");
const savedOf = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("mazewright:games")));

describe.skipIf(!browserPath)("a maze's game", () => {
  const world = useBrowser();

  async function open(attributes = 'src="/hook.txt"') {
    world.files.set("/hook.txt", HOOK).set("/copy.txt", HOOK);
    const page = await world.embed(`<maze-widget ${attributes}></maze-widget>`);
    await page.getByRole("application").focus();
    return page;
  }

  async function reload(page) {
    await page.reload();
    await page.getByRole("application").focus();
  }

  test.each([
    ['controls="solve hint goal"', "Hint Solve", 0],
    ["controls", "Hint Restart Solve New", 1],
    ['controls="pad"', "", 1],
    ['controls="none"', "", 0],
  ])("with %s has the buttons %j", async (attribute, buttons, pads) => {
    const page = await open(attribute);
    expect([await buttonsOf(page), await page.locator("[part=pad]").count()]).toEqual([buttons, pads]);
  });

  test("tells of each button, and of help at the end, which Restart does not undo", async () => {
    const page = await open();
    await type(page, ...WIN);
    for (const name of ["Restart", "Hint", "Restart"]) await press(page, name);
    await type(page, ...WIN);
    expect((await eventsOf(page, "maze-complete")).map(({ assisted }) => assisted)).toEqual([false, true]);
    expect([(await eventsOf(page, "maze-hint")).length, (await eventsOf(page, "maze-restart")).length]).toEqual([1, 2]);
  });

  test("keeps its score through Solve and Solve again", async () => {
    const page = await open();
    await type(page, ...WIN);
    await press(page, "Solve");
    await says(page, "The way shown");
    await press(page, "Solve");
    await expect.poll(() => hasSolution(page)).toBe(false);
    await says(page, "You made it in 3 moves");
    expect(await eventsOf(page, "maze-solve")).toHaveLength(1);
  });

  test.each(["New", "Restart"])("has no solution drawn after %s", async (name) => {
    const page = await open("size=5");
    await press(page, "Solve");
    await expect.poll(() => hasSolution(page)).toBe(true);
    await press(page, name);
    expect(await hasSolution(page)).toBe(false);
  });

  test("shows the way when Solve is pressed during a search replay", async () => {
    const page = await open('size=12 seed=1 replay="search"');
    await press(page, "Solve");
    await expect.poll(() => hasSolution(page)).toBe(true);
  });

  test.each([
    ["readonly on and off", 'src="/hook.txt"', [{ readonly: true }, { readonly: false }]],
    ["another src with the same maze", 'src="/hook.txt"', [{ src: "/copy.txt" }]],
    ["another algo that gives the same corridor", "rows=3 cols=1 seed=1", [{ algo: "prim" }]],
  ])("outlasts %s, with the keys still working", async (_, attributes, changes) => {
    const page = await open(attributes);
    await type(page, "ArrowDown");
    for (const properties of changes)
      await change(page, (widget, given) => void Object.assign(widget, given), properties);
    await says(page, "Moves: 1");
    await type(page, "ArrowUp");
    await says(page, "Moves: 2");
  });

  test("says the second bump too, and a new maze", async () => {
    const page = await open("size=4");
    const heard = new Set();
    for (let bump = 0; bump < 2; bump++) {
      await type(page, "ArrowLeft");
      heard.add(await page.getByRole("status").textContent());
    }
    expect(heard.size).toBe(2);
    await press(page, "New");
    await says(page, "A new maze.");
  });

  test("is timed from the first move, but not while the page is hidden", async () => {
    const page = await open('src="/hook.txt" timer');
    await page.clock.install();
    const hide = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    await page.clock.runFor(100_000);
    await type(page, WIN[0]);
    await page.clock.runFor(61_000);
    expect(await page.getByRole("timer").textContent()).toMatch(/^1:0\d$/);
    await hide(true);
    await page.clock.runFor(100_000);
    await hide(false);
    await type(page, ...WIN.slice(1));
    const [{ seconds }] = await eventsOf(page, "maze-complete");
    expect(Math.floor(seconds / 20)).toBe(3);
  });

  test("of the day turns over on Restart, and not in the middle", async () => {
    const page = await open("daily rows=3 cols=1");
    const seed = () => page.locator("maze-widget").evaluate((widget) => widget.maze.options.seed);
    const today = await seed();
    await type(page, "ArrowDown");
    await page.clock.setSystemTime(new Date("2040-02-03T04:00Z"));
    await type(page, "ArrowUp");
    expect(await seed()).toBe(today);
    await press(page, "Restart");
    expect(await seed()).toBe("2040-02-03");
  });

  describe("with remember", () => {
    test("goes on after a reload, and is not finished twice", async () => {
      const page = await open('src="/hook.txt" remember');
      await press(page, "Hint");
      await type(page, "ArrowDown", "ArrowUp", "ArrowDown");
      await reload(page);
      await type(page, ...WIN.slice(1));
      expect(await eventsOf(page, "maze-complete")).toMatchObject([{ moves: 5, assisted: true }]);
      await reload(page);
      await says(page, "You made it in 5 moves");
      expect(await eventsOf(page, "maze-complete")).toEqual([]);
    });

    test("opens a game of version 1", async () => {
      const page = await open('src="/hook.txt" remember');
      await page.evaluate((text) => localStorage.setItem("mazewright:games", text), SAVED);
      await reload(page);
      await type(page, "ArrowUp");
      const [{ moves, seconds }] = await eventsOf(page, "maze-complete");
      expect([moves, seconds > 90]).toEqual([5, true]);
    });

    test.each([
      ["no JSON", "{"],
      ["a path through a wall", SAVED.replace('"21"', '"1"')],
      ["a later version", SAVED.replace('"version": 1', '"version": 2')],
    ])("starts afresh from %s", async (_, text) => {
      const page = await open('src="/hook.txt" remember');
      await page.evaluate((text) => localStorage.setItem("mazewright:games", text), text);
      await reload(page);
      await type(page, ...WIN);
      await says(page, "You made it in 3 moves");
      expect((await savedOf(page)).version).toBe(text.includes('"version": 2') ? 2 : 1);
    });

    test("is played to its end where storage is blocked", async () => {
      const page = await open('src="/hook.txt" remember');
      await page.evaluate(() => Object.defineProperty(window, "localStorage", { get: () => null.blocked }));
      await type(page, ...WIN);
      await says(page, "You made it");
    });

    test("keeps only the latest games", async () => {
      const page = await open("cols=1 rows=3 remember");
      for (let rows = 3; rows < 36; rows++) {
        await change(page, (widget, rows) => void Object.assign(widget, { rows }), rows);
        await type(page, "ArrowDown");
      }
      expect((await savedOf(page)).games).toHaveLength(30);
    });
  });
});
