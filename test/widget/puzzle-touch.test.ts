import { describe, expect, test } from "vitest";
import { browserPath, useBrowser } from "../support/browser.ts";
import { eventsOf, PHONE, press, statusOf, swipe } from "../support/widgets.ts";

const NEAR = 'goal="blank-last" tiles="1 2 3 4 5 6 0 7 8"';

/** Red grows to the right and green downwards in the middle square, and the sides that must be cropped are blue. */
const PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 0 5 3" shape-rendering="crispEdges">
  <rect x="-1" width="5" height="3" fill="blue"/>
  ${Array.from({ length: 9 }, (_, i) => `<rect x="${i % 3}" y="${Math.floor(i / 3)}" width="1" height="1" fill="rgb(${100 * (i % 3)},${100 * Math.floor(i / 3)},0)"/>`).join("")}
</svg>`;

const tile = (page, number) => page.locator(`[data-tile="${number}"]`);
const movesOf = async (page) => (await eventsOf(page, "puzzle-move")).map(({ move }) => move);

/** The point at `x`, `y` in tiles from the corner of a 3×3 board. */
async function pointsOn(page) {
  const box = await page.locator("[part=background]").boundingBox();
  const scale = box.width / 312;
  return (x, y) => ({ x: box.x + (6 + 100 * x) * scale, y: box.y + (6 + 100 * y) * scale });
}

/** Which ninth of the picture each place shows, or -1. A seam, a gap or a wrong crop would show as `blue`. */
async function look(page) {
  const at = await pointsOn(page);
  const places = Array.from({ length: 9 }, (_, i) => at((i % 3) + 0.1, Math.floor(i / 3) + 0.7));
  return page.evaluate(
    async ([bytes, places, from, to]) => {
      const shot = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(shot.width, shot.height).getContext("2d");
      pen.drawImage(shot, 0, 0);
      const inside = pen.getImageData(from.x, from.y, to.x - from.x, to.y - from.y).data;
      const pieces = places.map(({ x, y }) => {
        const [red, green, blue] = pen.getImageData(x, y, 1, 1).data;
        return blue ? -1 : red / 100 + (3 * green) / 100;
      });
      return { pieces, blue: inside.reduce((most, value, i) => (i % 4 === 2 ? Math.max(most, value) : most), 0) };
    },
    [[...(await page.screenshot())], places, at(0.03, 0.03), at(2.97, 2.97)],
  );
}

describe.skipIf(!browserPath)("<puzzle-widget> with a picture and a finger", () => {
  const world = useBrowser();
  const embed = (attributes, options = PHONE) =>
    world.embed(`<puzzle-widget ${attributes}></puzzle-widget>${"<p>More</p>".repeat(50)}`, options);

  async function embedPicture(attributes, answer) {
    const page = await world.embed("<p></p>", { ...PHONE, reducedMotion: "reduce" });
    await page.clock.install();
    await page.route("**/picture.svg", answer);
    await page.goto(world.publish(`<puzzle-widget image="/picture.svg" ${attributes}></puzzle-widget>`), {
      waitUntil: "commit",
    });
    return page;
  }

  test("a snail's pieces make the picture, which is whole and seamless under Goal and after a win", async () => {
    const whole = { pieces: [0, 1, 2, 3, 4, 5, 6, 7, 8], blue: 0 };
    const page = await embedPicture('tiles="1 2 3 0 8 4 7 6 5"', (route) =>
      route.fulfill({ body: PICTURE, contentType: "image/svg+xml" }),
    );
    await page.locator("[part~=goal] image").waitFor();
    expect((await look(page)).pieces).toEqual([0, 1, 2, -1, 3, 5, 6, 7, 8]);
    expect(await tile(page, 8).textContent()).not.toContain("8");
    await press(page, "Goal");
    expect(await look(page)).toEqual(whole);
    await press(page, "Goal");
    await page.getByRole("application").press("ArrowLeft");
    await page.locator("[part=result]").getByRole("button", { name: "Close" }).click();
    expect(await look(page)).toEqual(whole);
    await page.locator("puzzle-widget").evaluate((widget) => widget.setAttribute("numbers", ""));
    expect(await tile(page, 8).textContent()).toContain("8");
  });

  test.each([
    ["fails", (route) => route.fulfill({ status: 404 })],
    ["hangs", () => {}],
  ])("a picture that %s leaves a numbered game, and says so", async (_, answer) => {
    const page = await embedPicture(NEAR, answer);
    await tile(page, 7).getByText("7").tap();
    await page.clock.fastForward(21_000);
    await page.getByText("The picture did not load").waitFor();
    expect(await movesOf(page)).toEqual(["right"]);
  });

  test("numbers needs image", async () => {
    const page = await embed("numbers");
    expect(await page.getByRole("alert").textContent()).toMatch(/numbers.*without image/);
  });

  // biome-ignore format: a path reads best on one line
  test.each([
    ["a shaky tap", [[1.5, 2.5], [1.6, 2.35]], ["right"]],
    ["a short flick", [[1.5, 2.5], [1.35, 2.5], [1.2, 2.5]], ["right"]],
    ["a wobbling drag of two tiles that ends off the board", [[2.5, 2.5], [2.45, 2.2], [2.1, 2.8], [1.4, 3.3]], ["right", "right"]],
    ["a drag down a column", [[0.5, 0.5], [0.8, 0.8], [0.3, 1.4]], ["up", "up"]],
    ["a drag that is taken back", [[1.5, 2.5], [1.1, 2.5], [0.7, 2.5], [1.3, 2.5]], []],
    ["a drag away from the blank", [[0.5, 1.5], [0.5, 1], [0.5, 0.5]], []],
  ])("%s", async (_, path, moves) => {
    const page = await embed(NEAR);
    const at = await pointsOn(page);
    await swipe(page, path.map(([x, y]) => at(x, y)));
    await page.evaluate(() => new Promise(requestAnimationFrame));
    expect([await movesOf(page), await page.evaluate("scrollY")]).toEqual([moves, 0]);
  });

  test("a finger on a tile that cannot slide scrolls the page", async () => {
    const page = await embed(NEAR);
    const at = await pointsOn(page);
    await swipe(page, [at(2.5, 1.8), at(2.5, 1.2), at(2.5, 0.5)]);
    await page.waitForFunction(() => scrollY > 0);
    expect(await statusOf(page)).toContain("Slide the tiles");
  });

  test("a line of tiles follows the mouse, and stops at the blank", async () => {
    const page = await embed(NEAR, {});
    const at = await pointsOn(page);
    await page.mouse.move(at(2.5, 2.5).x, at(2.5, 2.5).y);
    await page.mouse.down();
    for (const [to, left] of [
      [2.1, 0.6],
      [0.2, 0],
    ]) {
      await page.mouse.move(at(to, 2.5).x, at(to, 2.5).y);
      const { x } = await tile(page, 7).locator("rect").boundingBox();
      expect(Math.abs(x - at(left + 0.04, 2).x)).toBeLessThan(3);
    }
    expect(await movesOf(page)).toEqual([]);
  });

  test.each(["no-preference", "reduce"])("bumps and a win, where reduced motion is %s", async (reducedMotion) => {
    const page = await embed(NEAR, { reducedMotion });
    const animates = (...keys) =>
      page.getByRole("application").evaluate(async (board, keys) => {
        const root = board.getRootNode();
        for (const key of keys) board.dispatchEvent(new KeyboardEvent("keydown", { key }));
        await root.host.updateComplete;
        const running = board.getAnimations({ subtree: true }).filter((each) => !(each instanceof CSSTransition));
        for (const animation of running) animation.finish();
        return running.length > 0;
      }, keys);
    const moves = reducedMotion !== "reduce";
    expect([await animates("ArrowUp"), await animates("ArrowLeft"), await animates("ArrowLeft")]).toEqual([
      moves,
      false,
      moves,
    ]);
  });

  test("a double click on Stop slides nothing", async () => {
    const tiles = "24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 0";
    const page = await embed(`tiles="${tiles}" goal="blank-last" search="idastar" max-expanded="1e12" solution`, {});
    await page.getByRole("button", { name: "Stop" }).dblclick();
    expect(await statusOf(page)).toContain("stopped");
    expect(await movesOf(page)).toEqual([]);
  });
});
