import { describe, expect, test } from "vitest";
import { editMaze, generateMaze, solveMaze } from "../../shared/index.ts";
import { geometryOf } from "../../shared/maze/drawing/geometry/index.ts";
import { heldData } from "../../shared/maze/model/maze.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { change, eventsOf, expectAccessible, PHONE, press, statusOf, swipe } from "../support/widgets.ts";

const stored = (maze) => JSON.parse(JSON.stringify(maze));

describe.skipIf(!browserPath)("<maze-widget editable>", () => {
  const world = useBrowser();

  const cells = [...generateMaze({ size: 8 }).allCells()];
  const pairs = cells
    .flatMap(([x, y]) => [
      x < 7 && [
        [x, y],
        [x + 1, y],
      ],
      y < 7 && [
        [x, y],
        [x, y + 1],
      ],
    ])
    .filter(Boolean);
  const blank = editMaze(generateMaze({ size: 8, seed: 1 }), { open: pairs, start: [0, 0], goal: [7, 7] });

  async function open(attributes, maze = undefined) {
    const page = await world.embed(`<maze-widget editable ${attributes}></maze-widget>`, PHONE);
    await page.locator("[part=tools]").waitFor();
    if (maze) await change(page, (widget, maze) => Object.assign(widget, { maze }), stored(maze));
    await page.evaluate(() => {
      window.changes = [];
      addEventListener("maze-change", ({ detail, target }) => changes.push(detail.maze === target.maze));
    });
    return page;
  }

  const shown = (page) => page.locator("maze-widget").evaluate(({ maze }) => JSON.parse(JSON.stringify(maze)));

  /** A finger's stroke through points that are given in cells. */
  async function draw(page, ...points) {
    const { a, e, f } = await page.locator(".surface").evaluate((surface) => {
      const { a, e, f } = surface.getScreenCTM();
      return { a, e, f };
    });
    await swipe(
      page,
      points.map(([x, y]) => ({ x: e + 20 * a * x, y: f + 20 * a * y })),
    );
  }

  test("a fast, wobbling stroke draws one straight wall, which is one step to undo and redo", async () => {
    const page = await open("solution", blank);
    await press(page, "Wall");
    await draw(page, [3.2, 0.1], [2.7, 2.4], [3.35, 2.9], [3.1, 7.1]);
    const walled = editMaze(blank, {
      close: [0, 1, 2, 3, 4, 5, 6].map((y) => [
        [2, y],
        [3, y],
      ]),
    });
    await expect.poll(() => shown(page)).toEqual(stored(walled));
    await draw(page, [3.1, 7.5]);
    await expect.poll(() => statusOf(page)).toContain("This maze has no solution.");
    await press(page, "Undo");
    await press(page, "Undo");
    expect(await shown(page)).toEqual(stored(blank));
    await press(page, "Redo");
    expect(await shown(page)).toEqual(stored(walled));
    await press(page, "Erase");
    await draw(page, [3.1, 0.1], [2.9, 7.5]);
    await expect.poll(() => shown(page)).toEqual(stored(blank));
    expect(new Set(await page.evaluate("changes"))).toEqual(new Set([true]));
    expect(await eventsOf(page, "maze-ready")).toHaveLength(2);
    await expectAccessible(page);
  });

  test("blocks and mud leave no gaps, the ends are dragged, and the search follows", async () => {
    const page = await open('replay="search" start="0,0"', blank);
    await draw(page, [0.5, 2.5], [6.5, 2.5]);
    await press(page, "Mud");
    await draw(page, [0.5, 4.5], [7.5, 4.5]);
    await draw(page, [0.5, 0.5], [1.5, 1.5]);
    await draw(page, [7.5, 7.5], [2.5, 6.5]);
    const remove = [0, 1, 2, 3, 4, 5, 6].map((x) => [x, 2]);
    const expected = editMaze(blank, { remove, costs: ([, y]) => (y === 4 ? 5 : 1), start: [1, 1], goal: [2, 6] });
    await expect.poll(() => shown(page)).toEqual({ ...stored(expected), rock: remove });
    const { length, cost } = solveMaze(expected);
    expect(await statusOf(page)).toContain(`${length} moves at a cost of ${cost}`);
    await change(page, (widget) => widget.setAttribute("goal", "3,7"));
    expect(await shown(page)).toMatchObject({ start: [1, 1], rock: remove });
    await change(page, (widget) => Object.assign(widget, { editable: false, replay: null }));
    await page.locator("[part=board]").press("ArrowUp");
    expect(await statusOf(page)).toContain("Row 1, column 2.");
  });

  test("the keyboard draws, and the live region tells what is there", async () => {
    const page = await open("", blank);
    const type = async (...keys) => {
      for (const key of keys) await page.locator("[part=board]").press(key);
      return statusOf(page);
    };
    expect(await type("Space")).toContain("That needs a free cell");
    expect(await type("ArrowRight", "Space")).toContain("Row 1, column 2, Block.");
    await type("Delete");
    await press(page, "Wall");
    expect(await type("Shift+ArrowDown")).toContain("Row 1, column 2. Open: right, left.");
    expect(await type("Control+z")).toContain("Undone. Row 1, column 2. Open: right, down, left.");
    await press(page, "Goal");
    expect(await type("ArrowDown", "Enter")).toContain("Row 2, column 2, Goal.");
    expect(await shown(page)).toEqual(stored(editMaze(blank, { goal: [1, 1] })));
  });

  test.each([{ shape: "hex" }, { shape: "triangle" }, { shape: "circle" }, { wrap: "both" }])(
    "with %o, a tap beside a wall switches that wall",
    async (options) => {
      const maze = generateMaze({ size: 5, seed: 1, ...options });
      const page = await open("", maze);
      const { grid } = heldData(maze);
      const pair = solveMaze(maze).path.slice(1, 3);
      const [from, to] = pair.map(([x, y]) => geometryOf(grid).centre(grid.cellAt(x, y)));
      const share = grid.wrapsBetween(...pair.map(([x, y]) => grid.cellAt(x, y))) ? -0.1 : 0.45;
      await draw(page, [from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)]);
      await expect.poll(() => shown(page)).toEqual(stored(editMaze(maze, { close: [pair] })));
    },
  );

  test("refuses a crossing, and an option that it cannot honour", async () => {
    const maze = generateMaze({ size: 8, seed: 1, weave: 1 });
    const { grid } = heldData(maze);
    const [x, y] = grid.placeOf(grid.topology.weave.under.findIndex(Boolean));
    const page = await open("", maze);
    await draw(page, [x + 0.5, y + 0.1]);
    await expect.poll(() => statusOf(page)).toContain("A crossing and its passages cannot be edited.");
    expect(await page.evaluate("changes")).toEqual([]);
    await press(page, "Block");
    await draw(page, [x + 0.5, y + 0.5], [x + 0.5, y + 2.5], [x + 0.5, y + 3.5]);
    await expect.poll(() => statusOf(page)).toContain("A crossing and its passages cannot be edited.");
    await change(page, (widget) => widget.setAttribute("readonly", ""));
    expect(await page.getByRole("alert").textContent()).toMatch(/readonly.*editable/);
  });

  test("/embed relays the change", async () => {
    const page = await world.visit("/embed?size=5&seed=1&editable=true");
    await page.locator("[part=tools]").waitFor();
    await page.evaluate(() => addEventListener("message", ({ data }) => Object.assign(window, { [data.type]: data })));
    await press(page, "Mud");
    await page.locator("[part=board]").press("Space");
    await expect.poll(() => page.evaluate(() => window["maze-change"]?.detail.maze)).toEqual(await shown(page));
  });
});
