import { describe, expect, test } from "vitest";
import { toPng } from "../../shared/export/index.ts";
import { generateMaze } from "../../shared/index.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { alertWith, drop, queryOf, set, shown } from "../support/site.ts";
import { press } from "../support/widgets.ts";

const SMALL_PHONE = { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" };
const IN_ROWS = JSON.stringify({ tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8], goal: "blank-last" });
const SNAIL = "3\n1 2 3\n0 8 4\n7 6 5";

async function solve(page, text) {
  await page.getByLabel("Puzzle file").fill(text);
  await press(page, "Solve this board");
}

const expectMoves = (page, moves) => expect.poll(() => page.locator("#moves").textContent()).toBe(moves);

async function expectOnScreen(locator) {
  const { y, height } = await locator.boundingBox();
  expect(y).toBeGreaterThanOrEqual(0);
  expect(y + height).toBeLessThanOrEqual(SMALL_PHONE.viewport.height + 1);
}

describe.skipIf(!browserPath)("the puzzle page", () => {
  const world = useBrowser();

  test("lends a file's goal to no other board, after a reload, Back, or in a link", async () => {
    const page = await world.visit("/puzzle");
    await solve(page, IN_ROWS);
    await expectMoves(page, "right right");
    const linked = await world.visit(page.url());
    await solve(linked, SNAIL);
    await expectMoves(linked, "right");
    for (const step of ["reload", "goBack"]) {
      await page[step]();
      await expectMoves(page, "right right");
      await solve(page, SNAIL);
      await expectMoves(page, "right");
    }
  });

  test("keeps a chosen goal through a reload, and Back undoes each choice", async () => {
    const page = await world.visit("/puzzle");
    const first = await shown(page, "puzzle");
    await press(page, "Gap first");
    await solve(page, IN_ROWS);
    await page.reload();
    await solve(page, "1 0 2\n3 4 5\n6 7 8");
    await expectMoves(page, "left");
    await set(page, "maxG", "0");
    await page.goBack();
    await expectMoves(page, "left");
    for (const _ of ["board", "file", "goal"]) await page.goBack();
    expect(await shown(page, "puzzle")).toEqual(first);
    await solve(page, SNAIL);
    await expectMoves(page, "right");
  });

  test("has the solution in the URL only while it is open", async () => {
    const page = await world.visit("/puzzle");
    await solve(page, SNAIL);
    await expectMoves(page, "right");
    await press(page, "Restart");
    await page.reload();
    await press(page, "Show the moves");
    await expectMoves(page, "right");
    await page.reload();
    await expectMoves(page, "right");
    await press(page, "New puzzle");
    expect(queryOf(page).solution).toBeUndefined();
  });

  test("keeps the solution open while a limit or the goal is mended", async () => {
    const page = await world.visit("/puzzle?tiles=1,2,3,4,5,6,0,7,8");
    await press(page, "Show the moves");
    await page.locator(".verdict.unsolvable").waitFor();
    await press(page, "In rows");
    await expectMoves(page, "right right");
    await set(page, "maxG", "many");
    await page.locator("#answer", { hasText: "no answer until maxG" }).waitFor();
    await set(page, "maxG", "5");
    await expectMoves(page, "right right");
  });

  test("spells a limit one way, and leaves it out of the link to play", async () => {
    const page = await world.visit("/puzzle?seed=1&maxG=3&maxExpanded=5000&search=astar&solution");
    await page.locator("#answer", { hasText: "within maxG 3" }).waitFor();
    await page.locator("puzzle-widget").getByText("limits: maxG 3").waitFor();
    expect(new URL(await page.locator("#play-link").textContent()).search).toBe("?seed=1");
  });

  test("groups a limit's digits alike on the board and in the card", async () => {
    const page = await world.visit("/puzzle?size=14&seed=1&maxF=1200&search=astar&solution");
    await page.locator("#answer", { hasText: "maxF 1,200" }).waitFor();
    await page.locator("puzzle-widget").getByText("maxF 1,200").waitFor();
  });

  test("keeps what was typed when it is given a file that is not text", async () => {
    const page = await world.visit("/puzzle");
    await page.getByLabel("Puzzle file").fill(SNAIL);
    for (const [bytes, message] of [
      [await toPng(generateMaze({ size: 3, seed: 1 })), "is a picture"],
      [[0x1f, 0x8b, 8, 8, 0xfe], "is not text"],
      [Buffer.from(SNAIL, "utf16le"), "UTF-16"],
    ]) {
      await drop(page, "board", bytes);
      await alertWith(page, message);
      expect(await page.getByLabel("Puzzle file").inputValue()).toBe(SNAIL);
    }
  });

  test("takes the board's shape from slashes", async () => {
    const page = await world.visit("/puzzle?tiles=1 2 3 4 5/6 7 8 0 9&goal=blank-last&solution");
    await expectMoves(page, "right");
    await set(page, "tiles", "1 2/3 4/0 5");
    expect(await shown(page, "puzzle")).toMatchObject({ rows: 3, cols: 2 });
  });

  test("brings the verdict and Stop on a small phone's screen, and the focus to the board", async () => {
    const page = await world.visit("/puzzle", SMALL_PHONE);
    await solve(page, SNAIL);
    await expectMoves(page, "right");
    await expectOnScreen(page.locator("puzzle-widget [role=status]").first());
    await expectOnScreen(page.locator("[part=board]"));
    expect(await page.locator("[part=board]:focus").count()).toBe(1);
    const hard = await world.visit("/puzzle?size=6&seed=x&search=idastar", SMALL_PHONE);
    await press(hard, "Show the moves");
    const stop = hard.getByRole("button", { name: "Stop" });
    await stop.waitFor();
    await expectOnScreen(stop);
    await stop.click();
    await hard.getByText("The search was stopped.").waitFor();
  });

  test("/docs gives the largest maxExpanded that each search and board takes", async () => {
    const { paths } = await (await world.worker.fetch("/v1/openapi.json")).json();
    const { description } = paths["/v1/puzzle/solution"].get.parameters.find(({ name }) => name === "maxExpanded");
    const listed = [...description.matchAll(/With search (\w+)([^.]+)/g)].flatMap(([, search, figures]) =>
      [...figures.matchAll(/([\d,]+) for (\d)/g)].map(([, most, size]) => [search, size, +most.replaceAll(",", "")]),
    );
    expect(listed).toHaveLength(6);
    for (const [search, size, most] of listed) {
      const url = `/v1/puzzle/solution?seed=1&shuffle=2&search=${search}&size=${size}&maxExpanded=`;
      expect((await world.worker.fetch(url + most)).status).toBe(200);
      expect((await world.worker.fetch(url + (most + 1))).status).toBe(400);
    }
  });
});
