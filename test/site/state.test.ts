import { describe, expect, test } from "vitest";
import { generateMaze, solveMaze } from "../../shared/index.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { alertWith, drop, queryOf, set, shown } from "../support/site.ts";
import { press } from "../support/widgets.ts";

const CALM = { reducedMotion: "reduce" };
const CORRIDOR = "#########\n#S     G#\n#########";
const BEND = "#######\n#S    #\n##### #\n#G    #\n#######";
const LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1h3v3h4v4H1z"/></svg>';

const heading = (page, name) => page.getByRole("heading", { name }).waitFor();
const entries = (page) => page.evaluate(() => history.length);
const solution = (page) => page.locator('#maze [part="solution"]');

async function open(page, name, text) {
  await drop(page, name, text);
  await heading(page, name);
}

/** Adds options to the URL, in the same history entry. */
async function reloadWith(page, options) {
  await page.evaluate((more) => history.replaceState(history.state, "", `${location.search}&${more}`), options);
  await page.reload();
}

describe.skipIf(!browserPath)("the state of the maze pages", () => {
  const world = useBrowser();

  test("what was set for one file or maze ends with it, and Back brings it back", async () => {
    const page = await world.visit("/?seed=a&blocked=1,1&maxG=3&maxExpanded=2&start=0,1&goal=2,2", CALM);
    await press(page, "New maze");
    expect(Object.keys(queryOf(page))).toEqual(["seed"]);
    await page.goBack();
    expect(queryOf(page).blocked).toBe("1,1");
    await page.getByRole("button", { name: /^easy/ }).click();
    expect(Object.keys(queryOf(page)).filter((name) => /^(blocked|max)/.test(name))).toEqual([]);

    await open(page, "one.txt", CORRIDOR);
    await reloadWith(page, "blocked=0,1&maxDepth=1&start=0,0&walls=%23&terrain=numbers");
    await heading(page, "one.txt");
    await open(page, "two.txt", BEND);
    expect(queryOf(page)).toEqual({ solution: "true" });
    await solution(page).waitFor({ state: "attached" });
  });

  test("a blocked cell that leaves no way is drawn and named", async () => {
    const { path } = solveMaze(generateMaze({ seed: "a", size: 5 }));
    const page = await world.visit(`/?seed=a&size=5&blocked=${path[2]}`, CALM);
    await alertWith(page, `because cell ${path[2]} is blocked`);
    await page.locator('#maze [part="blocked"]').waitFor({ state: "attached" });
    await press(page, "Unblock");
    expect(queryOf(page)).toEqual({ seed: "a", size: "5" });
  });

  test("Back undoes a choice, and a whole typed name", async () => {
    const page = await world.visit("/?seed=a", CALM);
    await page
      .locator(".logo input")
      .setInputFiles({ name: "a.svg", mimeType: "image/svg+xml", buffer: Buffer.from(LOGO) });
    const logo = page.getByRole("img", { name: "The outline that was found" });
    await logo.waitFor();
    const withLogo = queryOf(page);
    await page.getByRole("button", { name: "star", exact: true }).click();
    await page.goBack();
    await logo.waitFor();
    expect(queryOf(page)).toEqual(withLogo);

    await page.locator("#maskText").pressSequentially("Anna");
    await page.goBack();
    expect(queryOf(page)).toEqual(withLogo);
    expect(await page.locator("#maskText").inputValue()).toBe("");

    await page.goForward();
    const before = await entries(page);
    await page.locator("#braid").evaluate((slider) => slider.closest("details").setAttribute("open", ""));
    for (let step = 0; step < 3; step++) await page.locator("#braid").press("ArrowRight");
    expect([queryOf(page).braid, await entries(page)]).toEqual(["0.03", before + 1]);
  });

  test("a very large file outlasts a reload, and a hidden answer stays hidden", async () => {
    const page = await world.visit("/?seed=a", CALM);
    const maze = generateMaze({ seed: "b", size: 4 }).toJSON();
    await page.evaluate((json) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([json.padEnd(15e6)], "large.json"));
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData: dataTransfer, bubbles: true }));
    }, JSON.stringify(maze));
    await solution(page).waitFor({ state: "attached" });
    await press(page, "Restart");
    await page.reload();
    await heading(page, "large.json");
    await expect.poll(() => shown(page, "maze"), { timeout: 20_000 }).toEqual(maze);
    expect([queryOf(page).solution, await solution(page).count()]).toEqual([undefined, 0]);
  });

  test("the print font outlasts a reload, and Back undoes it", async () => {
    const page = await world.visit("/print?seed=a&size=5", CALM);
    await page.locator("#font").setInputFiles({ name: "mine.ttf", mimeType: "font/ttf", buffer: Buffer.from("font") });
    await page.getByText("Set in mine.ttf").waitFor();
    await page.reload();
    await page.getByText("Set in mine.ttf").waitFor();
    await page.goBack();
    await page.getByText("TrueType or OpenType.").first().waitFor();
    expect(await page.getByText("Set in mine.ttf").count()).toBe(0);
  });

  test("says when a file cannot be stored, and when it is gone", async () => {
    const page = await world.visit("/?seed=a", CALM);
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await open(page, "one.txt", CORRIDOR);
    await alertWith(page, "could not store");
    await page.reload();
    await alertWith(page, "Open it again");
  });

  test("a link carries the file to another page, where a reload keeps it", async () => {
    const page = await world.visit("/?seed=a", CALM);
    await open(page, "one.txt", CORRIDOR);
    const maze = await shown(page, "maze");
    await page.locator('nav a[href*="/study"]').click();
    await page.waitForURL(/study(?!.*file=)/);
    await page.reload();
    await expect.poll(() => shown(page, "maze")).toEqual(maze);
    await drop(page, "photo.jpg", Buffer.from("ffd8ffe000104a464946", "hex"));
    await alertWith(page, "JPEG");
    expect(await page.getByRole("alert").first().textContent()).not.toMatch(/parseMaze|API|command|\/v1/);
  });

  test("mending a limit keeps the solution, and no limit is shared", async () => {
    const page = await world.visit("/?seed=a&size=5&solution=true&maxG=x&maxExpanded=900", CALM);
    await press(page, "Remove it");
    await solution(page).waitFor({ state: "attached" });
    expect(queryOf(page).solution).toBe("true");
    for (const limit of ["-1", "2", "90"]) await set(page, "maxG", limit);
    await solution(page).waitFor({ state: "attached" });
    for (const id of ["play-link", "iframe", "snippet"])
      expect(await page.locator(`#${id}`).textContent()).not.toMatch(/max-?(g|expanded)/i);
  });

  test("a name that is too long gives no maze, and keeps its level", async () => {
    const page = await world.visit("/?seed=a", CALM);
    await page.getByRole("button", { name: /^hard/ }).click();
    await page.locator("#maskText").fill("Ann");
    const short = queryOf(page);
    for (const length of [31, 32]) await page.locator("#maskText").fill("a".repeat(length));
    await page.locator("#maskText-about", { hasText: "30" }).waitFor();
    expect(await page.locator("#maze").count()).toBe(0);
    await page.locator('nav a[href*="/print"]').click();
    await page.waitForURL(/print/);
    await page.getByRole("alert").filter({ hasText: "30" }).first().waitFor();
    expect(await page.getByRole("button", { name: /^Download the/ }).count()).toBe(0);
    await page.goBack();
    await page.locator("#maskText").fill("Ann");
    expect(queryOf(page)).toEqual(short);
  });
});
