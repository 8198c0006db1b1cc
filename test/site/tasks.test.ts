import { describe, expect, test } from "vitest";
import { generateMaze, parseMaze } from "../../shared/index.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { drop, queryOf, shown } from "../support/site.ts";
import { expectAccessible } from "../support/widgets.ts";

const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" };
const HALL = "#####\n#S G#\n#####";
const PATHS = { Make: "/", Print: "/print", Solve: "/solve", Study: "/study" };

const expectMaze = (page, maze) =>
  expect.poll(() => shown(page, "maze").catch(String), { timeout: 20_000 }).toEqual(maze.toJSON());

async function go(page, name) {
  await page.getByRole("navigation", { name: "Site" }).getByRole("link", { name }).click();
  await page.waitForURL(({ pathname }) => pathname === PATHS[name]);
}

async function expectInView(part) {
  await part.waitFor();
  const { top, bottom } = await part.evaluate((element) => element.getBoundingClientRect().toJSON());
  expect(top).toBeGreaterThanOrEqual(0);
  expect(bottom).toBeLessThanOrEqual(SMALL_PHONE.viewport.height);
}

describe.skipIf(!browserPath)("the page of each task", () => {
  const world = useBrowser();

  test.each([
    ["/", "[part=board] >> nth=0"],
    ["/print?count=2&size=5", "text=Download the book"],
    ["/solve", "text=Choose a maze to solve"],
    ["/study", ".stepper"],
    ["/puzzle", "[part=board]"],
  ])("%s has its main action in view on a phone, and fits 320 pixels", async (path, action) => {
    const page = await world.visit(path, SMALL_PHONE);
    await expectInView(page.locator(action));
    if (/print|solve/.test(path)) await expectAccessible(page);
    await page.setViewportSize({ width: 320, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect((await page.locator(".masthead").boundingBox()).height).toBeLessThan(60);
  });

  test("is given the maze, and /print gets its book back", async () => {
    const options = { seed: "x", size: "6", mask: "M0 0H9L5 9z" };
    const page = await world.visit(`/print?${new URLSearchParams({ ...options, count: "2" })}`);
    await expectMaze(page, generateMaze(options));
    for (const name of ["Make", "Solve", "Print", "Study", "Make"]) {
      await go(page, name);
      await expectMaze(page, generateMaze(options));
      expect(queryOf(page), name).toEqual({ ...options, ...(name === "Print" && { count: "2" }) });
    }
  });

  test("is given the open file, whose verdict comes into view", async () => {
    const page = await world.visit("/solve?seed=x", SMALL_PHONE);
    await page.locator("footer").scrollIntoViewIfNeeded();
    await drop(page, "hall.txt", HALL);
    await expectInView(page.locator("#answer", { hasText: "Solved in" }));
    for (const name of ["Print", "Study", "Make"]) {
      await go(page, name);
      await expectMaze(page, parseMaze(HALL));
    }
  });

  test.each([
    ["&count=2", "/print", "text=Download the book"],
    ["&paper=a5", "/print", "[aria-pressed=true]:text('A5')"],
    ["#print", "/print", "text=Download the sheet"],
    ["#solve-section", "/solve", ".drop-zone"],
    ["#study", "/study", ".stepper"],
    ["#share", "/", "#play-link"],
    ["&maxG=1", "/", "#maxG"],
  ])("is reached by a link to the home page with %s", async (rest, path, part) => {
    const page = await world.visit("/docs");
    await page.evaluate((url) => location.assign(url), `/?seed=x&size=5${rest}`);
    await page.locator(part).waitFor();
    expect(new URL(page.url()).pathname).toBe(path);
    await expectMaze(page, generateMaze({ seed: "x", size: 5 }));
  });
});
