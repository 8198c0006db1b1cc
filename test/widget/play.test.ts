import { describe, expect, test } from "vitest";
import { generateMaze, solveMaze } from "../../shared/index.ts";
import { geometryOf } from "../../shared/maze/drawing/geometry/index.ts";
import { dataOf } from "../../shared/maze/model/data-of.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { breadthFirst, SHAPES } from "../support/mazes.ts";
import { change, eventsOf, PHONE, press, statusOf, swipe, trailLength } from "../support/widgets.ts";

/** Down, right and up: three moves, with a wall between the ends. */
const HOOK = "+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+";

const cellsMovedTo = async (page) => (await eventsOf(page, "maze-move")).map(({ cell }) => cell);

/** Where cells lie on the screen, going by the walls that are drawn around them. */
async function onScreen(page, maze, places) {
  const { grid } = dataOf(maze);
  const geometry = geometryOf(grid);
  const box = await page.locator("[part=walls]").evaluate((walls) => walls.getBoundingClientRect().toJSON());
  return places.map((place) => {
    const { x, y } = geometry.centre(grid.cellAt(...place));
    return { x: box.x + (x * box.width) / geometry.width, y: box.y + (y * box.height) / geometry.height };
  });
}

describe.skipIf(!browserPath)("playing a maze", () => {
  const world = useBrowser();

  async function open(shape, context = {}) {
    const maze = generateMaze({ shape, size: 5, seed: "play" });
    const tag = `<maze-widget shape="${shape}" size="5" seed="play"></maze-widget>`;
    const page = await world.embed(`${tag}${"<p>More</p>".repeat(60)}`, context);
    return { page, maze, ...solveMaze(maze) };
  }

  async function openHook() {
    world.files.set("/hook.txt", HOOK);
    const page = await world.embed('<maze-widget src="/hook.txt"></maze-widget>');
    await page.getByRole("application").focus();
    return page;
  }

  async function expectWalked(page, path) {
    expect(await cellsMovedTo(page)).toEqual(path.slice(1));
    const moves = path.length - 1;
    expect(await eventsOf(page, "maze-complete")).toMatchObject([{ type: "maze-complete", moves, shortest: moves }]);
  }

  describe.each(SHAPES)("%s", (shape) => {
    test("by the direction buttons", async () => {
      const { page, moves, path } = await open(shape);
      for (const move of moves) await press(page, move);
      await expectWalked(page, path);
    });

    test("by mouse", async () => {
      const { page, maze, path } = await open(shape);
      const [first, ...others] = await onScreen(page, maze, path);
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of others) await page.mouse.move(x, y, { steps: 2 });
      await expectWalked(page, path);
    });

    test("by finger, and the page stays where it is", async () => {
      const { page, maze, path } = await open(shape, PHONE);
      await swipe(page, await onScreen(page, maze, path));
      await expectWalked(page, path);
      expect(await page.evaluate("scrollY")).toBe(0);
    });

    test("by the arrow that points nearest, with Shift where that takes another way", async () => {
      const { page, maze, path } = await open(shape);
      const points = await onScreen(page, maze, path);
      await page.keyboard.press("Tab");
      for (let i = 1; i < path.length; i++) {
        const [dx, dy] = [points[i].x - points[i - 1].x, points[i].y - points[i - 1].y];
        const arrow = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "Right" : "Left") : dy > 0 ? "Down" : "Up";
        await page.keyboard.press(`Arrow${arrow}`);
        const reached = (await cellsMovedTo(page)).at(-1);
        if (String(reached) === String(path[i])) continue;
        const { sides } = maze.toJSON();
        expect(sides.length).toBeGreaterThan(4);
        const [undo] = solveMaze(maze, { start: reached, goal: path[i - 1] }).moves;
        await page.keyboard.press(String(sides.indexOf(undo) + 1));
        await page.keyboard.press(`Shift+Arrow${arrow}`);
      }
      expect(await eventsOf(page, "maze-complete")).toHaveLength(1);
    });

    test("unseen, by what the live region says", async () => {
      const { page, maze } = await open(shape);
      await page.keyboard.press("Tab");
      const tried = new Set();
      for (let said = await statusOf(page); !said.includes("made it"); said = await statusOf(page)) {
        const [, place, list] = said.match(/^(.*?)\. Open: (.*?)\./);
        const way = list.split(", ").find((each) => !each.includes("(back)") && !tried.has(place + each));
        tried.add(place + way);
        const key = way?.match(/key (\d)/)?.[1] ?? way?.replace(/./, (first) => `Arrow${first.toUpperCase()}`);
        await page.keyboard.press(key ?? "Backspace");
      }
      const [{ moves, shortest }] = await eventsOf(page, "maze-complete");
      expect(shortest).toBe(breadthFirst(maze, maze.start).get(String(maze.goals[0])));
      expect(await statusOf(page)).toContain(`in ${moves} moves. The shortest way has ${shortest}.`);
    });
  });

  test("a touch away from the player scrolls the page", async () => {
    const { page, maze } = await open("square", PHONE);
    await swipe(
      page,
      await onScreen(
        page,
        maze,
        [4, 3, 2, 1, 0].map((y) => [3, y]),
      ),
    );
    await page.waitForFunction("scrollY > 50");
    expect(await cellsMovedTo(page)).toEqual([]);
  });

  test("a wall stops a key and a drag", async () => {
    const page = await openHook();
    await page.keyboard.press("ArrowRight");
    expect(await statusOf(page)).toBe("Row 1, column 1. Open: down. A wall is in the way.");
    await page.locator("[part=player]").dragTo(page.locator("[part=goal]"), { force: true });
    expect(await cellsMovedTo(page)).toEqual([]);
  });

  test("the trail retracts, every move counts, and Restart begins again", async () => {
    const page = await openHook();
    const trailAfter = async (key) => {
      await page.keyboard.press(key);
      return trailLength(page);
    };
    const cell = await trailAfter("ArrowDown");
    expect(cell).toBeGreaterThan(0);
    expect([await trailAfter("ArrowRight"), await trailAfter("ArrowLeft")]).toEqual([2 * cell, cell]);
    for (const key of ["ArrowRight", "ArrowUp", "ArrowDown"]) await page.keyboard.press(key);
    expect(await eventsOf(page, "maze-complete")).toMatchObject([{ moves: 5, shortest: 3 }]);
    await press(page, "Restart");
    await press(page, "down");
    expect((await eventsOf(page, "maze-move")).slice(5)).toMatchObject([{ cell: [0, 1], moves: 1 }]);
  });

  test("hints lead along the shortest way", async () => {
    const { page, path } = await open("square");
    for (let i = 1; i < path.length; i++) {
      await press(page, "Hint");
      expect(await page.locator("[part=hint]").getAttribute("d")).not.toBe("");
      await press(page, (await statusOf(page)).match(/Hint: go (\w+)/)[1]);
    }
    await expectWalked(page, path);
  });

  test("a new colour keeps the game, and a new seed ends it", async () => {
    const { page, moves } = await open("square");
    await press(page, moves[0]);
    await change(page, (widget) => widget.setAttribute("wall-color", "teal"));
    expect(await statusOf(page)).toContain("Moves: 1");
    await change(page, (widget) => widget.setAttribute("seed", "other"));
    expect(await statusOf(page)).toMatch(/Row 1, column 1\..*Reach the star/);
  });

  test("a file without ends is a picture that says what it lacks", async () => {
    world.files.set("/closed.txt", "###\n# #\n###");
    const page = await world.embed('<maze-widget src="/closed.txt"></maze-widget>');
    await page.getByRole("img").waitFor();
    expect(await statusOf(page)).toBe("This maze needs a start and a separate goal to be played.");
  });

  test.each(['size="1"', 'start="1,1" goal="3,3;1,1"'])(
    "with %s it starts on a goal, and is a picture",
    async (ends) => {
      const page = await world.embed(`<maze-widget ${ends}></maze-widget>`);
      await page.getByRole("img").waitFor();
      expect(await statusOf(page)).toContain("a separate goal");
    },
  );

  test("a second finger neither ends a drag nor steers it", async () => {
    const { page, maze, path } = await open("square", PHONE);
    const [first, ...others] = await onScreen(page, maze, path);
    const device = await page.context().newCDPSession(page);
    const send = (type, ...points) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
    await send("touchStart", first);
    await send("touchStart", first, others.at(-1));
    for (const [i, point] of others.entries()) await send("touchMove", point, others.at(-1 - i));
    await send("touchEnd");
    await expectWalked(page, path);
  });

  test("on a right-to-left page the left button is still on the left", async () => {
    const page = await world.embed('<maze-widget dir="rtl"></maze-widget>');
    const [left, right] = await Promise.all(["left", "right"].map((name) => page.getByLabel(name).boundingBox()));
    expect(left.x).toBeLessThan(right.x);
  });

  test("a search that is asked for in mid-game tells its answer", async () => {
    const { page, moves } = await open("square");
    await press(page, moves[0]);
    await change(page, (widget) => void Object.assign(widget, { solution: true, maxG: 1 }));
    expect(await statusOf(page)).toContain("no solution within the limits: max-g 1.");
  });

  test.each([
    ["maze", 'rows="1" cols="5" goal="3,0"'],
    ["puzzle", 'tiles="0,1,2,3,4,5,6,7,8"'],
  ])("setting the same %s again, or the one on show, keeps the game", async (thing, attributes) => {
    const tag = `${thing}-widget`;
    const page = await world.embed(`<${tag} ${attributes}></${tag}>`);
    const assign = (name) =>
      change(page, (widget, [thing, name]) => Reflect.set(widget, thing, window[name]), [thing, name], tag);
    const keep = (widget, thing) => {
      window.stored ??= JSON.parse(JSON.stringify(widget[thing]));
      window.shown = widget[thing];
    };
    await change(page, keep, thing, tag);
    await assign("stored");
    await change(page, keep, thing, tag);
    await page.getByRole("application").press(thing === "maze" ? "ArrowRight" : "ArrowLeft");
    for (const name of ["stored", "shown"]) await assign(name);
    expect(await statusOf(page)).toContain("Moves: 1");
    expect(await eventsOf(page, `${thing}-ready`)).toHaveLength(2);
  });
});
