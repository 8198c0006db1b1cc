import { describe, expect, test } from "vitest";
import { generateMaze, solveMaze } from "../../shared/index.ts";
import { generators } from "../../shared/maze/building/generators/index.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { breadthFirst, isLinked } from "../support/mazes.ts";
import { change, PHONE, press, statusOf } from "../support/widgets.ts";

/** A replay then opens at its end, and stays there. */
const STILL = { reducedMotion: "reduce" };

const stepOf = async (page) => Number(await page.getByRole("slider").inputValue());
const legendOf = async (page) => (await page.locator("[part=legend]").innerText()).replace(/\s+/g, " ");

/** Which of some points, given in cells, are painted by the paths in a part. */
function painted(page, part, points, test = "isPointInFill") {
  return page
    .locator(`g[part=${part}]`)
    .evaluate(
      (group, [points, test]) =>
        points.filter(([x, y]) => [...group.children].some((path) => path[test](new DOMPoint(20 * x, 20 * y)))),
      [points, test],
    );
}

async function cellsIn(page, part, maze) {
  const centres = Array.from(maze.allCells(), ([x, y]) => [x + 0.5, y + 0.5]);
  return (await painted(page, part, centres)).map((centre) => centre.map(Math.floor));
}

describe.skipIf(!browserPath)("replays", () => {
  const world = useBrowser();

  test.each(Object.keys(generators))(
    "one step before the end, %s has built all but one wall of its maze",
    async (algo) => {
      const maze = generateMaze({ algo, size: 6, seed: 1 });
      const page = await world.embed(
        `<maze-widget algo="${algo}" size="6" seed="1" replay="build"></maze-widget>`,
        STILL,
      );
      await page.getByRole("slider").fill(String((await stepOf(page)) - 1));
      const pairs = [...maze.allCells()].flatMap(([x, y]) => [
        [
          [x, y],
          [x + 1, y],
        ],
        [
          [x, y],
          [x, y + 1],
        ],
      ]);
      const inner = pairs.filter(([, to]) => Math.max(...to) < 6);
      const middleOf = ([[x, y], [toX, toY]]) => [(x + toX + 1) / 2, (y + toY + 1) / 2];
      const drawn = await painted(page, "walls", inner.map(middleOf), "isPointInStroke");
      const standing = inner.filter(([from, to]) => !isLinked(maze, from, to)).map(middleOf);
      expect(drawn).toEqual(expect.arrayContaining(standing));
      expect(drawn.length - standing.length).toBeLessThanOrEqual(1);
    },
  );

  test("plays at once, pauses, steps, and speeds to the end", async () => {
    const page = await world.embed('<maze-widget seed="1" replay="build"></maze-widget>');
    await expect.poll(() => stepOf(page)).toBeGreaterThan(0);
    await press(page, "Pause");
    const paused = await stepOf(page);
    await press(page, "Step");
    expect(await stepOf(page)).toBe(paused + 1);
    expect(await page.locator("[part=goal]").count()).toBe(0);
    await page.getByRole("combobox", { name: "Speed" }).selectOption("16");
    await press(page, "Play");
    await page.locator("[part=goal]").waitFor();
    expect(await legendOf(page)).toMatch(/^Step (\d+) of \1$/);
  });

  test("a search shows g, h and f, and has a step for each state expanded", async () => {
    const maze = generateMaze({ size: 6, seed: 1 });
    const { stats, length } = solveMaze(maze);
    const page = await world.embed('<maze-widget size="6" seed="1" replay="search"></maze-widget>', STILL);
    expect(await legendOf(page)).toContain(`Closed ${stats.expanded} Cut off 0 Row 6, column 6: g ${length} + h 0`);
    expect(await statusOf(page)).toContain(`${length} moves`);
    await page.getByRole("slider").fill("1");
    expect(await cellsIn(page, "closed", maze)).toEqual([maze.start]);
    expect(await cellsIn(page, "open", maze)).toEqual(maze.links(maze.start));
    expect(await page.locator("g.closed text").textContent()).toBe("100+10");
    expect(await page.locator("[part=solution]").count()).toBe(0);
  });

  test("max-g cuts off the cells one move beyond it", async () => {
    const maze = generateMaze({ size: 8, seed: 2, algo: "prim" });
    const distances = breadthFirst(maze, maze.start);
    const where = (is) => [...maze.allCells()].filter((cell) => is(distances.get(String(cell))));
    const page = await world.embed('<maze-widget size="8" seed="2" algo="prim" replay="search"></maze-widget>', STILL);
    await change(page, (widget) => widget.setAttribute("max-g", "6"));
    expect(await cellsIn(page, "cut", maze)).toEqual(where((g) => g === 7));
    expect(await cellsIn(page, "closed", maze)).toEqual(where((g) => g <= 6));
    expect(await statusOf(page)).toContain("no solution within the limits: max-g 6");
  });

  test("a move skips to the end", async () => {
    const page = await world.embed('<maze-widget size="50" seed="1" replay="build"></maze-widget>');
    await press(page, solveMaze(generateMaze({ size: 50, seed: 1 })).moves[0]);
    expect(await legendOf(page)).toMatch(/^Step (\d{1,3},\d{3}) of \1$/);
  });

  test.each([
    ['algo="aldous-broder" size="250" seed="1"', "over a million events"],
    ['src="/drawn.txt"', "came from a file"],
  ])("with %s there is no build to show, and the element says so", async (attributes, words) => {
    world.files.set("/drawn.txt", "#####\n#S G#\n#####");
    const page = await world.embed(`<maze-widget ${attributes} replay="build"></maze-widget>`);
    await page.locator("[part=goal]").waitFor();
    expect(await statusOf(page)).toContain(words);
  });

  test("asks for no frames once it is removed, and goes on when it is put back", async () => {
    const page = await world.embed('<maze-widget size="50" replay="build"></maze-widget>', STILL);
    await page.getByRole("slider").fill("0");
    // Frames come only when the test gives them, so the machine's speed plays no part.
    await page.locator("maze-widget").evaluate((widget) => {
      const pending = new Map();
      let [id, now] = [0, 0];
      Object.assign(window, {
        widget,
        pending,
        requestAnimationFrame(callback) {
          pending.set(++id, callback);
          return id;
        },
        cancelAnimationFrame: (id) => pending.delete(id),
        async giveFrame() {
          const due = [...pending.values()];
          pending.clear();
          now += 100;
          for (const callback of due) callback(now);
          await widget.updateComplete;
        },
      });
      widget.shadowRoot.querySelector(".toggle").click();
    });
    const playOn = async () => {
      await expect.poll(() => page.evaluate("pending.size"), { timeout: 20_000 }).toBe(1);
      await page.evaluate("giveFrame().then(giveFrame)");
      return stepOf(page);
    };
    const step = await playOn();
    expect(step).toBeGreaterThan(0);
    await page.evaluate("widget.remove(); widget.requestUpdate(); widget.updateComplete");
    expect(await page.evaluate("pending.size")).toBe(0);
    await page.evaluate("document.body.append(widget)");
    expect(await playOn()).toBeGreaterThan(step);
  });

  test("Step stays at the end", async () => {
    const page = await world.embed('<maze-widget size="4" replay="build"></maze-widget>', STILL);
    await page.getByRole("button", { name: "Step", disabled: true }).press("Enter");
    expect(await legendOf(page)).toMatch(/^Step (\d+) of \1$/);
  });

  test("the speed menu goes back to 1 with the speed, for another maze", async () => {
    const page = await world.embed('<maze-widget size="4" replay="build"></maze-widget>', STILL);
    await page.getByRole("combobox").selectOption("16");
    await change(page, (widget) => widget.setAttribute("size", "5"));
    expect(await page.getByRole("combobox").inputValue()).toBe("1");
  });

  test.each([
    ["maze-widget", 'size="50" replay="build"'],
    ["puzzle-widget", 'tiles="8,6,7,0,4,5,2,3,1" solution'],
  ])("a %s plays only while it is in sight", async (tag, attributes) => {
    const page = await world.embed(`<${tag} ${attributes}></${tag}>${"<br>".repeat(200)}`);
    if (tag === "puzzle-widget") await press(page, "Play");
    const frames = (count) =>
      page.evaluate(async (count) => {
        for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
      }, count);
    await expect.poll(() => stepOf(page)).toBeGreaterThan(0);
    await page.evaluate("scrollTo(0, 3000)");
    await frames(5);
    const left = await stepOf(page);
    await frames(30);
    expect(await stepOf(page)).toBe(left);
    await page.evaluate("scrollTo(0, 0)");
    await expect.poll(() => stepOf(page)).toBeGreaterThan(left);
  });

  test("Wilson's walk is the way that the current cell has come, less its loops", async () => {
    const page = await world.embed('<maze-widget algo="wilson" size="5" seed="1" replay="build"></maze-widget>', STILL);
    const drawn = (part) =>
      page.locator(`[part=${part}]`).evaluate((path, part) => {
        const cells = Array.from({ length: 25 }, (_, cell) => cell);
        const centre = (cell) => new DOMPoint(20 * (cell % 5) + 10, 20 * Math.floor(cell / 5) + 10);
        return cells.filter((cell) => path[part === "walk" ? "isPointInStroke" : "isPointInFill"](centre(cell)));
      }, part);
    await page.getByRole("slider").fill("0");
    const grey = (await cellsIn(page, "unvisited", generateMaze({ size: 5 }))).map(([x, y]) => 5 * y + x);
    expect(grey).toHaveLength(24);
    const walk = await drawn("current");
    let loops = 0;
    for (let step = 1; grey.includes(walk.at(-1)); step++) {
      await page.getByRole("slider").fill(String(step));
      const [cell] = await drawn("current");
      if (walk.includes(cell)) loops += walk.splice(walk.indexOf(cell)).length;
      walk.push(cell);
      expect(await drawn("walk")).toEqual(walk.length > 1 ? walk.toSorted((a, b) => a - b) : []);
    }
    expect(loops).toBeGreaterThan(0);
  });

  test("on a phone, every g, h and f on show is at least 11 pixels high", async () => {
    const page = await world.embed('<maze-widget size="20" seed="1" replay="search"></maze-widget>', {
      ...STILL,
      ...PHONE,
    });
    await page.getByRole("slider").fill("30");
    const sizes = await page
      .locator("tspan:visible")
      .evaluateAll((all) => all.map((one) => Number.parseFloat(getComputedStyle(one).fontSize) * one.getScreenCTM().a));
    expect(sizes.length).toBeGreaterThan(1);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(11);
  });
});
