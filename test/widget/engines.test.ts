import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { generateMaze, solveMaze } from "../../shared/index.ts";
import { generatePuzzle, solvePuzzle } from "../../shared/puzzle/index.ts";
import { ENGINES } from "../support/engines.ts";
import { recordEvents, useHost } from "../support/host.ts";
import { readPng } from "../support/pictures.ts";

const SIZE = 5;
const MAZE = `<maze-widget size="${SIZE}" seed="play"></maze-widget>`;
const { moves, path } = solveMaze(generateMaze({ size: SIZE, seed: "play" }));

/** Won by sliding 7 and 8 to the left. */
const PUZZLE = '<puzzle-widget goal="blank-last" tiles="1 2 3 4 5 6 0 7 8"></puzzle-widget>';

const arrowFor = (side) => side.replace(/./, (first) => `Arrow${first.toUpperCase()}`);
const eventually = (read) => expect.poll(read, { timeout: 15_000 });
const pointIn = (box, across, down) => ({
  x: Math.round(box.x + across * box.width),
  y: Math.round(box.y + down * box.height),
});

/** Runs in a page, and keeps in `faults` what it throws and what its policy blocks. */
function recordFaults() {
  window.faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
    // WebKit asks for the icon by itself, and blames the page.
    if (!blockedURI.endsWith("/favicon.ico")) faults.push(`${violatedDirective} ${blockedURI}`);
  });
}

/** Runs in a page, and describes what matches a selector in its element. */
function describeAll(selector) {
  const { shadowRoot } = document.querySelector("maze-widget, puzzle-widget");
  // Firefox's client rectangle of a shape has room for its stroke, and the others' has not.
  function boxOf(node) {
    if (!node.getBBox) return node.getBoundingClientRect().toJSON();
    const { x, y, width, height } = node.getBBox();
    const { a, d, e, f } = node.getScreenCTM();
    return { x: a * x + e, y: d * y + f, width: a * width, height: d * height };
  }
  return Array.from(shadowRoot?.querySelectorAll(selector) ?? [], (node) => ({
    name: node.getAttribute("aria-label") ?? node.textContent.trim(),
    box: boxOf(node),
    length: node.getTotalLength?.(),
    value: Number(node.value ?? 0),
  }));
}

for (const engine of ENGINES) {
  describe.skipIf(!engine.isInstalled)(`the elements in ${engine.name}`, () => {
    const world = useHost();
    world.files.set("/record.js", `(${recordEvents})(); (${recordFaults})();`);

    const driver = {};
    beforeAll(async () => {
      Object.assign(driver, await engine.start());
    });
    afterEach(async () => expect(await driver.evaluate(() => faults)).toEqual([]));
    afterAll(() => driver.close?.());

    const all = (selector) => driver.evaluate(describeAll, selector);

    /** Waits for the first match of a selector, or for the one with a name. */
    const find = (selector, name = undefined) =>
      vi.waitUntil(async () => (await all(selector)).find((node) => !name || node.name === name), 15_000);

    const centreOf = async (...query) => pointIn((await find(...query)).box, 0.5, 0.5);
    const click = async (name) => driver.drag([await centreOf("button", name)]);
    const tile = (number) => centreOf(`[data-tile="${number}"]`);
    const expectSaid = (words) => eventually(async () => (await find("[role=status]")).name).toContain(words);
    const heard = (type) => driver.evaluate((type) => events.filter((event) => event.type === type), type);
    const scrolled = () => driver.evaluate(() => scrollY);

    async function lengthOf(part) {
      const lines = await all(`path[part~=${part}], [part~=${part}] path`);
      return lines.reduce((sum, { length }) => sum + length, 0);
    }

    /** The page is long enough to scroll. */
    async function open(tag) {
      await driver.goto(world.publish(`<script src="/record.js"></script>${tag}${"<p>More</p>".repeat(60)}`));
      await find("[part~=board] svg");
    }

    async function onScreen(cells) {
      const { box } = await find("[part~=walls]");
      return cells.map(([x, y]) => pointIn(box, (x + 0.5) / SIZE, (y + 0.5) / SIZE));
    }

    async function expectWalked() {
      await eventually(() => heard("maze-complete")).toMatchObject([{ moves: moves.length, shortest: moves.length }]);
      expect((await heard("maze-move")).map(({ cell }) => cell)).toEqual(path.slice(1));
      expect(await scrolled()).toBe(0);
    }

    const expectSlidHome = () => eventually(() => heard("puzzle-complete")).toMatchObject([{ moves: 2, shortest: 2 }]);

    /** The colours on the screen at some points, as `#rrggbb`. */
    async function coloursAt(points) {
      const picture = readPng(await driver.screenshot());
      return points.map(({ x, y }) => `#${Buffer.from(picture.at(x, y)).toString("hex", 0, 3)}`);
    }

    const setScheme = (scheme) =>
      driver.evaluate((scheme) => {
        for (const node of document.querySelectorAll(":root, maze-widget, puzzle-widget"))
          node.style.colorScheme = scheme;
      }, scheme);

    describe.each([
      { scheme: "light", ink: "#1f2a44", paper: "#ffffff", accent: "#1c5fd4", face: "#ffffff" },
      { scheme: "dark", ink: "#e3e9f7", paper: "#161c2d", accent: "#82b1ff", face: "#46516e" },
    ])("the manual's $scheme colours", ({ scheme, ink, paper, accent, face }) => {
      test("are those of a maze's walls, floor and player", async () => {
        await open(MAZE);
        await setScheme(scheme);
        const wall = pointIn((await find("[part~=walls]")).box, 0.5, 0);
        const [floor, player] = await onScreen([[2, 2], path[0]]);
        await eventually(() => coloursAt([wall, floor, player])).toEqual([ink, paper, accent]);
      });

      test("tell a tile that is home from one that is not", async () => {
        await open(PUZZLE);
        await setScheme(scheme);
        const faces = [];
        for (const number of [1, 7]) faces.push(pointIn((await find(`[data-tile="${number}"] rect`)).box, 0.2, 0.5));
        await eventually(() => coloursAt(faces)).toEqual([accent, face]);
      });
    });

    describe("a maze", () => {
      test("is won by keyboard", async () => {
        await open(MAZE);
        for (const key of ["Tab", ...moves.map(arrowFor)]) await driver.press(key);
        await expectWalked();
      });

      test("is won by dragging the dot with a mouse", async () => {
        await open(MAZE);
        await driver.drag(await onScreen(path));
        await expectWalked();
      });

      test.runIf(engine.canTouch)("is won by dragging the dot with a finger", async () => {
        await open(MAZE);
        await driver.touch(await onScreen(path));
        await expectWalked();
      });

      test.runIf(engine.canScrollByTouch)("lets a finger away from the dot scroll the page", async () => {
        await open(MAZE);
        await driver.touch(await onScreen([4, 3, 2, 1].map((y) => [3, y])));
        await eventually(scrolled).toBeGreaterThan(50);
        expect(await heard("maze-move")).toEqual([]);
      });

      test("has Hint, Restart and Solve", async () => {
        await open(MAZE);
        await click(moves[0]);
        await expectSaid("Moves: 1");
        const step = await lengthOf("trail");
        expect(step).toBeGreaterThan(0);
        await click("Hint");
        await expectSaid(`Hint: go ${moves[1]}.`);
        expect(await lengthOf("hint")).toBeGreaterThan(0);
        await click("Restart");
        await eventually(() => lengthOf("trail")).toBe(0);
        await click("Solve");
        await expectSaid(`The way shown has ${moves.length} moves.`);
        await eventually(() => lengthOf("solution")).toBeCloseTo(moves.length * step, 0);
      });

      test("comes from a file", async () => {
        world.files.set("/hook.txt", "+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+");
        await open('<maze-widget src="/hook.txt"></maze-widget>');
        for (const key of ["Tab", "ArrowDown", "ArrowRight", "ArrowUp"]) await driver.press(key);
        await expectSaid("You made it in 3 moves.");
      });

      test("comes from the API on another origin", async () => {
        await open(`<maze-widget src="${world.worker.origin}/v1/maze.svg?size=${SIZE}&seed=play"></maze-widget>`);
        await driver.drag(await onScreen(path));
        await expectWalked();
      });

      test.each(["build", "search"])("replays its %s, pauses and steps", async (replay) => {
        const step = async () => (await find("[part~=progress]")).value;
        await open(`<maze-widget size="10" seed="1" replay="${replay}"></maze-widget>`);
        await eventually(step).toBeGreaterThan(0);
        await click("Pause");
        await find("button", "Play");
        const paused = await step();
        await click("Step");
        await eventually(step).toBe(paused + 1);
        expect(await lengthOf(replay === "build" ? "unvisited" : "closed")).toBeGreaterThan(0);
      });
    });

    describe("a puzzle", () => {
      test("is won by keyboard", async () => {
        await open(PUZZLE);
        for (const key of ["Tab", "ArrowLeft", "ArrowLeft"]) await driver.press(key);
        await expectSlidHome();
      });

      test("is won by one click that slides two tiles", async () => {
        await open(PUZZLE);
        await driver.drag([await tile(8)]);
        await expectSlidHome();
      });

      test.runIf(engine.canTouch)("is won by taps", async () => {
        await open(PUZZLE);
        for (const number of [7, 8]) await driver.touch([await tile(number)]);
        await expectSlidHome();
      });

      test.runIf(engine.canScrollByTouch)("lets a swipe over its tiles scroll the page", async () => {
        await open(PUZZLE);
        await driver.touch([await tile(8), await tile(6), await tile(3)]);
        await eventually(scrolled).toBeGreaterThan(50);
        expect(await heard("puzzle-move")).toEqual([]);
      });

      test("has Hint and Restart", async () => {
        await open(PUZZLE);
        await driver.drag([await tile(7)]);
        await click("Hint");
        await expectSaid("Hint: slide 8 left.");
        await click("Restart");
        await eventually(async () => (await all("[aria-label=Board] li"))[2].name).toBe("Row 3: blank, 7, 8.");
      });

      test("is solved as the library solves it, with the pattern tables, and steps through the solution", async () => {
        const { length } = await solvePuzzle(generatePuzzle({ size: 4, seed: 1 }));
        await open('<puzzle-widget size="4" seed="1"></puzzle-widget>');
        await click("Solve");
        await expectSaid(`The shortest solution has ${length} moves.`);
        await click("Next");
        await eventually(async () => (await find("[part~=progress]")).value).toBe(1);
      });
    });
  });
}
