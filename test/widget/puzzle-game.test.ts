import { describe, expect, test } from "vitest";
import { generatePuzzle } from "../../shared/puzzle/index.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { change, eventsOf, press, statusOf } from "../support/widgets.ts";

const NEAR = 'goal="blank-last" tiles="1 2 3 4 5 6 0 7 8"';
const START = [1, 2, 3, 4, 5, 6, 0, 7, 8];
const MOVED = [1, 2, 3, 4, 5, 6, 7, 0, 8];
const HARD = 'size="4" seed="4" heuristic="manhattan" max-expanded="1e12"';

const said = (page, words) => page.getByRole("status").filter({ hasText: words }).waitFor();
const set = (page, properties) => change(page, (w, given) => void Object.assign(w, given), properties, "puzzle-widget");
const puzzleOf = (page) => page.locator("puzzle-widget").evaluate((w) => w.puzzle);
const buttons = async (page) =>
  (await page.getByRole("button").allTextContents()).map((text) => text.match(/[a-z]+/i)[0]);

async function slide(page, ...sides) {
  for (const side of sides) await page.getByRole("application").press(`Arrow${side}`);
}

async function tilesOf(page) {
  const rows = await page.getByRole("list", { name: "Board" }).getByRole("listitem").allTextContents();
  return rows.flatMap((row) => row.match(/(?<=[:,] )\w+/g).map((word) => Number(word) || 0));
}

describe.skipIf(!browserPath)("a game in <puzzle-widget>", () => {
  const world = useBrowser();
  const embed = (attributes) => world.embed(`<puzzle-widget ${attributes}></puzzle-widget>`);

  /** With a clock that stands still until the test moves it. */
  async function embedAt(time, attributes) {
    const page = await world.embed("<p></p>");
    await page.clock.install({ time: new Date(time) - 60_000 });
    await page.clock.pauseAt(time);
    await page.goto(world.publish(`<puzzle-widget ${attributes}></puzzle-widget>`));
    return page;
  }

  test("controls chooses the buttons", async () => {
    const page = await embed("controls");
    expect(await buttons(page)).toEqual(["Goal", "Hint", "Restart", "Solve", "New"]);
    await press(page, "Goal");
    await set(page, { controls: "new pad hint" });
    expect([await buttons(page), await tilesOf(page)]).toEqual([["Hint", "New"], (await puzzleOf(page)).tiles]);
    await set(page, { controls: "none" });
    expect(await page.locator("[part=toolbar]").count()).toBe(0);
  });

  test("the buttons send their events, keys work after each, and help is not forgotten", async () => {
    const page = await embed(NEAR);
    await page.evaluate(() => {
      window.acts = [];
      for (const name of ["hint", "solve", "restart"])
        addEventListener(`puzzle-${name}`, ({ detail }) => acts.push([name, detail]));
    });
    await slide(page, "Left", "Left");
    await said(page, "You made it");
    for (const name of ["Restart", "Hint", "Solve", "Solve", "Restart"]) await press(page, name);
    for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
    await said(page, "You made it");
    expect(await page.evaluate("acts")).toEqual(["restart", "hint", "solve", "restart"].map((name) => [name, {}]));
    expect(await eventsOf(page, "puzzle-complete")).toMatchObject([{ assisted: false }, { assisted: true }]);
  });

  test("the timer runs from the first move to the last", async () => {
    const page = await embedAt("2030-01-01T12:00Z", `${NEAR} timer`);
    await page.clock.runFor(5000);
    await slide(page, "Left");
    await page.clock.runFor(62_000);
    await slide(page, "Left");
    await page.clock.runFor(5000);
    expect(await page.getByRole("timer").textContent()).toBe("1:02");
    expect(await eventsOf(page, "puzzle-complete")).toMatchObject([{ seconds: 62 }]);
  });

  test("remember resumes a game and a score, keeps a short path, and drops one that leaves the board", async () => {
    const page = await embed(`${NEAR} remember`);
    await slide(page, "Left", "Down", "Up");
    const stored = await page.evaluate(() => JSON.parse(localStorage["mazewright:games"]));
    expect(stored.games).toMatchObject([{ path: "3", moves: 3 }]);
    await page.reload();
    expect(await tilesOf(page)).toEqual(MOVED);
    await slide(page, "Left");
    await page.reload();
    await said(page, "You made it in 4 moves. The shortest solution has 2.");
    expect(await eventsOf(page, "puzzle-complete")).toEqual([]);
    for (const path of ["333", "x"]) {
      await page.evaluate(
        (text) => localStorage.setItem("mazewright:games", text),
        JSON.stringify({ ...stored, games: [{ ...stored.games[0], path }] }),
      );
      await page.reload();
      expect(await tilesOf(page)).toEqual(START);
    }
  });

  test("a saved game is back before the solution opens", async () => {
    const page = await embed(`${NEAR} remember`);
    await slide(page, "Left");
    await page.goto(world.publish(`<puzzle-widget ${NEAR} remember solution></puzzle-widget>`));
    await said(page, "The shortest solution has 1 move.");
  });

  test("it outlasts whatever leaves the board alone", async () => {
    for (const name of ["/a.txt", "/b.txt"]) world.files.set(name, "1 2 3\n4 5 6\n0 7 8");
    const page = await embed(NEAR);
    await slide(page, "Left");
    const changes = [{ readonly: true }, { readonly: false }, { tiles: null, src: "/a.txt" }, { src: "/b.txt" }];
    for (const properties of [...changes, { src: "/b.txt" }, { seed: 5 }]) {
      await set(page, properties);
      await said(page, "Moves: 1");
      expect(await tilesOf(page)).toEqual(MOVED);
    }
    await set(page, { goal: "snail" });
    await expect.poll(() => tilesOf(page)).toEqual(START);
  });

  test.each(["New", "Restart"])("Solve and then %s gives a fresh board", async (name) => {
    const page = await embed("");
    for (const each of ["Solve", "Next", name]) await press(page, each);
    expect([await page.getByRole("slider").count(), await tilesOf(page)]).toEqual([0, (await puzzleOf(page)).tiles]);
  });

  test("a won game keeps its score", async () => {
    const page = await embed(NEAR);
    await slide(page, "Left", "Left");
    for (const name of ["Solve", "Solve", "Hint"]) await press(page, name);
    await said(page, "You made it in 2 moves");
  });

  test("a daily board turns over, but not in the middle of a game", async () => {
    const page = await embedAt("2030-01-01T23:59:30Z", "daily");
    const first = await puzzleOf(page);
    await page.clock.runFor(60_000);
    const second = await puzzleOf(page);
    expect(second.tiles).not.toEqual(first.tiles);
    await page.locator(".free").first().click({ force: true });
    await page.clock.fastForward("24:00:00");
    expect(await puzzleOf(page)).toEqual(second);
    await press(page, "Restart");
    const third = await puzzleOf(page);
    expect(third.options.seed).toContain("2030-01-03");
    expect(await tilesOf(page)).toEqual(generatePuzzle({ seed: third.options.seed }).tiles);
  });

  test("the live region speaks of a second bump, and of New", async () => {
    const page = await embed(NEAR);
    await slide(page, "Up");
    const first = await page.getByRole("status").textContent();
    await slide(page, "Up");
    expect(await page.getByRole("status").textContent()).not.toBe(first);
    expect(await statusOf(page)).toContain("No tile can slide");
    await set(page, { tiles: null });
    await press(page, "New");
    await said(page, "Here is a new puzzle.");
  });

  test.each([
    ["Solve", HARD],
    ["Hint", HARD],
    ["Retry", `${HARD} readonly solution`],
  ])("a search can be stopped, and %s begins it again", async (name, attributes) => {
    const page = await embed(attributes);
    await page.route("**/*.bin", () => {});
    if (name === "Retry") await press(page, "Stop");
    for (const _ of [1, 2]) {
      await press(page, name);
      await said(page, "Solving…");
      await press(page, "Stop");
      await said(page, "was stopped");
    }
    expect(await buttons(page)).not.toContain("Stop");
  });

  test("tables that hang are given up in the page's own words, and Retry fetches them again", async () => {
    const labels = `labels='{"noTables": "Keine Tabellen"}'`;
    const page = await embedAt("2030-01-01T12:00Z", `size="4" seed="1" shuffle="9" ${labels}`);
    await page.route("**/*.bin", () => {});
    await press(page, "Hint");
    await page.clock.runFor(19_000);
    expect(await statusOf(page)).toContain("Solving…");
    await page.clock.runFor(1000);
    await said(page, "Keine Tabellen");
    await page.clock.resume();
    await page.route("**/*.bin", (route) => route.continue());
    await press(page, "Retry");
    await said(page, "Hint: slide");
  });
});
