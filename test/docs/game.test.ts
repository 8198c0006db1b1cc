// The game of docs/guides/games.md, bundled as the guide says, and played with keys.
import { buildSync } from "esbuild";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { parseMaze, solveMaze } from "../../shared/index.ts";
import { browserPath } from "../support/browser.ts";
import { root } from "../support/environment.ts";
import { examplesOf, pageOf, readGuide } from "./guides.ts";

const KEYS = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" };
const [BLUE, RED, ORANGE, IVORY, GREEN] = ["65,105,225", "220,20,60", "255,165,0", "255,255,240", "144,238,144"];

/** All that is added to the guide's code. It only reads. */
const PEEK = `
  window.peek = () => ({ maze: maze.toJSON(), player, chaser, key, door, exit });
  window.colorBetween = (...cells) => {
    const [[x, y], [toX, toY]] = cells.map((cell) => shapeOf(cell).center);
    return context.getImageData((x + toX) / 2, (y + toY) / 2, 1, 1).data.slice(0, 3).join();
  };`;

describe.skipIf(!browserPath)("the game of the guide", () => {
  const faults = [];
  const files = new Map();
  let browser: Browser;
  let page: Page;

  const peek = () => page.evaluate("peek()");
  const colorAt = (cell, other = cell) => page.evaluate((cells) => colorBetween(...cells), [cell, other]);
  const status = () => page.getByRole("status").textContent();
  const wayOf = (maze, start, goal) => solveMaze(maze, { start, goal });

  async function walkTo(cell) {
    const { maze, player } = await peek();
    for (const move of wayOf(maze, player, cell).moves) await page.keyboard.press(KEYS[move]);
    expect((await peek()).player).toEqual(cell);
  }

  function pushDoor([[x, y], [toX, toY]]) {
    return page.keyboard.press(toX === x ? KEYS[toY > y ? "down" : "up"] : KEYS[toX > x ? "right" : "left"]);
  }

  beforeAll(async () => {
    const guide = readGuide("games.md");
    const contents = [...examplesOf(guide).map(({ code }) => code), PEEK].join("\n");
    const { outputFiles } = buildSync({
      stdin: { contents, resolveDir: root },
      bundle: true,
      format: "esm",
      write: false,
      logLevel: "error",
    });
    files.set("/", { contentType: "text/html", body: pageOf(guide) });
    files.set("/bundle.js", { contentType: "text/javascript", body: outputFiles[0].text });
    browser = await chromium.launch({ executablePath: browserPath });
  });
  beforeEach(async () => {
    page = await browser.newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    await page.route("**/*", (route) =>
      route.fulfill(files.get(new URL(route.request().url()).pathname) ?? { status: 404 }),
    );
    await page.goto("http://localhost/");
  });
  afterEach(async () => {
    await page.close();
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  it("draws its pieces, with the key where it costs most to get to", async () => {
    const { maze, player, chaser, key } = await peek();
    expect([await colorAt(player), await colorAt(chaser), await colorAt(key)]).toEqual([BLUE, RED, ORANGE]);
    const costs = [...parseMaze(maze).allCells()].map((cell) => wayOf(maze, player, cell).cost ?? 0);
    expect(wayOf(maze, player, key).cost).toBe(Math.max(...costs));
  });

  it("has a chaser that takes a cheapest way, at half speed, and catches a player who waits", async () => {
    const { maze, player, chaser } = await peek();
    const { cost } = wayOf(maze, chaser, player);
    const costsLeft = [];
    for (let turn = 0; turn < 2 * cost; turn++) {
      expect(await status()).toMatch(/^Fetch the key/);
      await page.keyboard.press("Space");
      costsLeft.push(wayOf(maze, (await peek()).chaser, player).cost);
    }
    expect(costsLeft).toEqual(costsLeft.toSorted((one, other) => other - one));
    expect(await status()).toMatch(/^Caught/);
    for (const key of Object.values(KEYS)) {
      await page.keyboard.press(key);
      expect((await peek()).player).toEqual(player);
    }
  });

  it("keeps the door shut to a player without the key", async () => {
    const { door } = await peek();
    await walkTo(door[0]);
    await pushDoor(door);
    expect((await peek()).player).toEqual(door[0]);
    expect(await colorAt(...door)).toBe(ORANGE);
    expect(await status()).toMatch(/^Fetch the key/);
  });

  it("opens the door for the key, and can be won", async () => {
    const { key, door, exit } = await peek();
    await walkTo(key);
    expect(await status()).toMatch(/^The door is open/);
    expect([IVORY, GREEN]).toContain(await colorAt(...door));
    await walkTo(door[0]);
    await pushDoor(door);
    expect((await peek()).player).toEqual(exit);
    expect(await status()).toBe("You are out!");
  });
});
