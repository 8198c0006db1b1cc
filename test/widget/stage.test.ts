import { describe, expect, test } from "vitest";
import { elementIcon } from "../../shared/elements/icon.ts";
import { generateMaze, solveMaze } from "../../shared/index.ts";
import { readValue } from "../../shared/options/read.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { change, expectAccessible, PHONE, press, trailLength } from "../support/widgets.ts";

const STILL = { ...PHONE, reducedMotion: "reduce" };
const WHOLE = "Show the whole maze";

test("an icon is a name, one emoji or a URL", () => {
  const read = (icon) => readValue("startIcon", elementIcon, icon);
  for (const icon of ["cat", "🧀", "❤️", "👩🏽‍🚀", "🇧🇷", "1️⃣", "/a", "cat.png"]) expect(read(icon)).toBe(icon);
  for (const icon of ["moose", "", "7", "🧀🧀", "a🧀", 3]) expect(() => read(icon)).toThrow("must be one emoji");
});

describe.skipIf(!browserPath)("how a game in <maze-widget> looks", () => {
  const world = useBrowser();

  async function open(size, attributes, context = STILL) {
    const page = await world.embed(`<maze-widget size="${size}" seed="1" ${attributes}></maze-widget>`, context);
    await page.locator("[part=board]").focus();
    const maze = generateMaze({ size, seed: 1 });
    return { page, maze, ...solveMaze(maze) };
  }

  /** With an update after each move, as with a keyboard, but faster. */
  const walk = (page, moves) =>
    page.locator("[part=board]").evaluate(async (board, moves) => {
      for (const move of moves) {
        const key = move === "back" ? "Backspace" : `Arrow${move[0].toUpperCase()}${move.slice(1)}`;
        board.dispatchEvent(new KeyboardEvent("keydown", { key }));
        await board.getRootNode().host.updateComplete;
      }
    }, moves);

  const cellPixels = (page) =>
    page
      .locator("[part=board] svg")
      .last()
      .evaluate((overlay) => 20 * overlay.getScreenCTM().a);

  const seenCells = async (page, maze) =>
    (
      await page
        .locator("mask path")
        .evaluateAll(
          (holes, cells) =>
            cells.filter(([x, y]) => holes.some((hole) => hole.isPointInFill(new DOMPoint(20 * x + 10, 20 * y + 10)))),
          [...maze.allCells()],
        )
    )
      .map(String)
      .sort();

  test("the player glides along the cells that it passed, and a win throws confetti", async () => {
    const { page, path, moves } = await open(5, "", PHONE);
    await page.locator("[part=player]").evaluate((player) => {
      window.points = [];
      new MutationObserver(() => {
        const { e, f } = player.transform.baseVal[0].matrix;
        points.push([e / 20 - 0.5, f / 20 - 0.5]);
      }).observe(player, { attributes: true });
    });
    await walk(page, moves);
    await page.locator(".won + g rect").first().waitFor({ state: "attached" });
    const points = await page.evaluate("points");
    const away = ([x, y], [cx, cy]) => Math.abs(x - cx) + Math.abs(y - cy);
    const isOnPath = (point) => path.slice(1).some((cell, i) => away(point, cell) + away(point, path[i]) < 1.001);
    expect(points.filter((point) => !isOnPath(point))).toEqual([]);
    expect(points.some(([x, y]) => (x + y) % 1 !== 0)).toBe(true);
    expect(points.at(-1)).toEqual(path.at(-1));
  });

  test.each([
    ["no-preference", 1],
    ["reduce", 0],
  ])("with reduced motion at %s, a bump starts %d animations", async (reducedMotion, count) => {
    const { page } = await open(5, "", { reducedMotion });
    const started = await page.locator("[part=board]").evaluate(async (board) => {
      board.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
      await board.getRootNode().host.updateComplete;
      return board.getAnimations({ subtree: true }).length;
    });
    expect(started).toBe(count);
  });

  test("an arrow in the close view points to a goal that is outside it", async () => {
    const { page, moves } = await open(30, "");
    const arrow = page.locator(".arrow path");
    await arrow.waitFor();
    const [box, board] = [await arrow.boundingBox(), await page.locator("[part=board]").boundingBox()];
    for (const gap of [board.x + board.width - box.x, board.y + board.height - box.y]) {
      expect(Math.abs(gap - 25)).toBeLessThan(10);
    }
    await walk(page, moves.slice(0, -1));
    await arrow.waitFor({ state: "hidden" });
  });

  test("a long trail is whole, and a move redraws only its end", async () => {
    const { page, moves } = await open(60, "");
    await walk(page, moves.slice(0, 300));
    expect(await trailLength(page)).toBe(20 * 300);
    await page
      .locator("[part=trail] path")
      .first()
      .evaluate((path) => path.setAttribute("d", "M0 0"));
    await walk(page, Array(45).fill("back"));
    expect(await trailLength(page)).toBe(20 * (255 - 128));
    await press(page, "Restart");
    expect(await trailLength(page)).toBe(0);
  });

  test("fog shows what is near and what was visited, until Solve or a win", async () => {
    const { page, maze, path, moves } = await open(8, 'fog="2"');
    const near = (start) => [...maze.allCells()].filter((goal) => solveMaze(maze, { start, goal }).length <= 2);
    const union = (...lists) => [...new Set(lists.flat().map(String))].sort();
    await walk(page, [...moves.slice(0, 10), ...Array(4).fill("back")]);
    expect(await seenCells(page, maze)).toEqual(union(path.slice(0, 11), near(path[6])));
    expect(await page.locator(".fog ~ svg [part=goal]").isVisible()).toBe(true);
    const isFoggy = () => page.locator("[part=fog]").isVisible();
    await press(page, "Solve");
    await expect.poll(isFoggy).toBe(false);
    await press(page, "Restart");
    expect(await isFoggy()).toBe(true);
    expect(await seenCells(page, maze)).toEqual(union(near(path[0])));
    await walk(page, moves);
    expect(await isFoggy()).toBe(false);
  });

  test("the view closes in on small cells and follows, but for the button, Solve and print", async () => {
    const { page, moves } = await open(60, "");
    const board = await page.locator("[part=board]").boundingBox();
    for (let i = 0; i < 400; i += 100) {
      await walk(page, moves.slice(i, i + 100));
      const { x, y } = await page.locator("[part=player]").boundingBox();
      expect(Math.min(x - board.x, y - board.y, board.x + board.width - x, board.y + board.height - y)).toBeGreaterThan(
        14,
      );
    }
    await expectAccessible(page);
    const whole = board.width / 61;
    const expectCells = (pixels) => expect.poll(() => cellPixels(page)).toBeCloseTo(pixels, 1);
    for (const button of [WHOLE, "Solve"]) {
      await expectCells(28);
      await press(page, button);
      await expectCells(whole);
      expect(await page.locator("[part=board]").boundingBox()).toEqual(board);
      await press(page, button);
    }
    await page.emulateMedia({ media: "print" });
    await expectCells(whole);
    await page.emulateMedia({ media: "screen" });
    for (const off of [{ zoom: "none" }, { zoom: null, readonly: true }, { readonly: null, replay: "search" }]) {
      await change(page, (widget, off) => void Object.assign(widget, off), off);
      await expectCells(whole);
      expect(await page.getByRole("button", { name: WHOLE }).count()).toBe(0);
    }
  });

  test("icons stand for the player and the goal, and blocked cells are crossed", async () => {
    const { page } = await open(5, 'start-icon="cat" goal-icon="🧀" blocked="[[4,0]]"');
    expect(await page.locator("[part=player] .icon path").count()).toBeGreaterThan(0);
    expect(await page.locator("[part=goal]").textContent()).toBe("🧀");
    const [cross, goal] = await Promise.all(
      ["blocked", "goal"].map((part) => page.locator(`[part=${part}]`).boundingBox()),
    );
    expect(cross.x + cross.width / 2).toBeCloseTo(goal.x + goal.width / 2, 0);
    await change(page, (widget) => widget.setAttribute("goal-icon", "moose"));
    expect(await page.getByRole("alert").textContent()).toMatch(/^goal-icon must be one emoji.*not "moose"/);
  });

  test("a search replay in a 480×600 frame has the close-up, in view", async () => {
    const page = await world.visit("/embed?size=10&seed=1&replay=search", { viewport: { width: 480, height: 600 } });
    await page.locator("[part=close-up] text").first().waitFor();
    expect(await page.locator("maze-widget").evaluate((widget) => widget.offsetHeight)).toBe(600);
  });
});
