import { describe, expect, test } from "vitest";
import { generateMaze, solveMaze } from "../../shared/index.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { change, eventsOf, PHONE, press, statusOf, swipe, trailLength } from "../support/widgets.ts";

const SIZE = 9;
const OPTIONS = { size: SIZE, weave: 1, wrap: "both", rooms: 1, roomSize: 2, sparse: 0.3 };
const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

/** The solution's moves, each with what the places of its cells tell of it. */
function stridesOf(maze) {
  const { path, moves } = solveMaze(maze);
  return moves.map((side, i) => {
    const [from, to, [dx, dy]] = [path[i], path[i + 1], STEPS[side]];
    const ahead = (to[0] - from[0]) * dx + (to[1] - from[1]) * dy;
    return { side, from, to, wraps: ahead < 0, isUnder: (ahead + SIZE) % SIZE === 2 };
  });
}

/** The first maze whose solution goes under, round the edge, and both in one move. */
function findMaze() {
  for (let seed = 0; ; seed++) {
    const strides = stridesOf(generateMaze({ ...OPTIONS, seed }));
    if (new Set(strides.map(({ wraps, isUnder }) => `${wraps} ${isUnder}`)).size === 4) return { seed, strides };
  }
}

describe.skipIf(!browserPath)("a maze that is woven, wrapped and sparse, with a room", () => {
  const world = useBrowser();
  const { seed, strides } = findMaze();
  const attributes = `size="${SIZE}" weave="1" wrap="both" rooms="1" room-size="2" sparse="0.3" seed="${seed}"`;
  const open = (more = "", context = {}) => world.embed(`<maze-widget ${attributes} ${more}></maze-widget>`, context);
  const arrowFor = (side) => side.replace(/./, (first) => `Arrow${first.toUpperCase()}`);

  async function expectWalked(page) {
    expect((await eventsOf(page, "maze-move")).map(({ cell }) => cell)).toEqual(strides.map(({ to }) => to));
    expect(await eventsOf(page, "maze-complete")).toMatchObject([{ shortest: strides.length }]);
  }

  /** The drags that walk the solution, as points on the screen. Each but the last ends just over an edge. */
  async function dragsOn(page) {
    const box = await page.locator("[part=background]").boundingBox();
    const cell = box.width / (SIZE + 1);
    const pointAt = ([x, y]) => ({ x: box.x + (x + 1) * cell, y: box.y + (y + 1) * cell });
    const drags = [[strides[0].from]];
    for (const { side, from, to, wraps } of strides) {
      drags.at(-1).push(wraps ? from.map((at, axis) => at + 0.8 * STEPS[side][axis]) : to);
      if (wraps) drags.push([to]);
    }
    return drags.map((places) => places.map(pointAt));
  }

  test("is played by the arrows, and tells which ways go out of sight", async () => {
    const page = await open();
    for (const { side, wraps, isUnder } of strides) {
      const way = `${side}${isUnder ? " (under a crossing)" : ""}${wraps ? " (round the edge)" : ""}`;
      await press(page, "Hint");
      const said = await statusOf(page);
      expect(said.match(/Open: (.*?)\./)[1].split(", ")).toContain(way);
      expect(said).toContain(`Hint: go ${way}.`);
      await page.getByRole("application").press(arrowFor(side));
    }
    await expectWalked(page);
  });

  test("is played by the buttons, and the trail is drawn only where the player was in sight", async () => {
    const page = await open();
    for (const { side } of strides) await press(page, side);
    await expectWalked(page);
    expect(await trailLength(page)).toBe(20 * strides.length);
  });

  test("is played by mouse", async () => {
    const page = await open();
    for (const [first, ...others] of await dragsOn(page)) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of others) await page.mouse.move(x, y, { steps: 6 });
      await page.mouse.up();
    }
    await expectWalked(page);
  });

  test("is played by finger", async () => {
    const page = await open("", PHONE);
    for (const points of await dragsOn(page)) await swipe(page, points);
    await expectWalked(page);
  });

  test("is remembered, and Backspace leads all the way back", async () => {
    const page = await open("remember");
    const walked = strides.slice(0, -1);
    for (const { side } of walked) await page.getByRole("application").press(arrowFor(side));
    await page.reload();
    for (const _ of walked) await page.getByRole("application").press("Backspace");
    const cells = (await eventsOf(page, "maze-move")).map(({ cell }) => cell);
    expect(cells).toEqual(walked.map(({ from }) => from).reverse());
  });

  test.each([
    ["", "light"],
    ["", "dark"],
    ['wall-color="teal"', "dark"],
  ])("with '%s' in a %s scheme, marks its wraps in the colour of its walls", async (more, colorScheme) => {
    const page = await open(more, { colorScheme });
    const styleOf = (part, name) =>
      page.locator(`[part=${part}]`).evaluate((path, name) => getComputedStyle(path)[name], name);
    expect(await styleOf("wraps", "fill")).toBe(await styleOf("walls", "stroke"));
  });

  test("comes alike from attributes, from properties, and on /embed and /play", async () => {
    const expected = generateMaze({ ...OPTIONS, seed }).toJSON();
    const bare = await world.embed("<maze-widget></maze-widget>");
    await bare.getByRole("application").waitFor();
    await change(bare, (widget, options) => void Object.assign(widget, options), { ...OPTIONS, seed });
    const query = new URLSearchParams({ ...OPTIONS, seed });
    for (const page of [
      bare,
      await open(),
      await world.visit(`/embed?${query}`),
      await world.visit(`/play?${query}`),
    ]) {
      await page.locator("[part=wraps]").waitFor();
      expect(await page.locator("maze-widget").evaluate((widget) => widget.maze.toJSON())).toEqual(expected);
    }
  });

  test("has no option that hides a property of HTML elements", async () => {
    const page = await open();
    await page.getByRole("application").waitFor();
    const hidden = await page
      .locator("maze-widget")
      .evaluate((widget) => [...widget.constructor.elementProperties.keys()].filter((name) => name in document.head));
    expect(hidden).toEqual([]);
  });
});
