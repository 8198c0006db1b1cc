import { readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { makeBook, toPdf } from "../../shared/export/index.ts";
import { generateMaze, parseMaze } from "../../shared/index.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { alertWith, drop, queryOf, set } from "../support/site.ts";

const button = (page, name) => page.locator(".print").getByRole("button", { name }).first();

async function save(page) {
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  return { name: saved.suggestedFilename(), bytes: await readFile(await saved.path()) };
}

describe.skipIf(!browserPath)("printing", () => {
  const world = useBrowser();

  async function visit(query) {
    const page = await world.visit(`/?${query}`, { reducedMotion: "reduce" });
    await page.locator(".print-preview").scrollIntoViewIfNeeded();
    return page;
  }

  test("previews a sheet without the API, and saves it with and without its solution", async () => {
    const page = await visit("seed=a&size=8&paper=letter");
    const maze = generateMaze({ seed: "a", size: 8 });
    const shape = await page.locator(".print-preview canvas").evaluate(({ width, height }) => width / height);
    expect(shape).toBeCloseTo(8.5 / 11);
    expect(page.requests.filter((url) => url.includes(".pdf"))).toEqual([]);
    await button(page, "rabbit").click();
    const options = { paper: "letter", startIcon: "rabbit" };
    expect(await save(page)).toEqual({ name: "maze.pdf", bytes: Buffer.from(await toPdf(maze, options)) });
    await set(page, "answers", true);
    const bytes = Buffer.from(await toPdf(maze, { ...options, answers: true }));
    expect(await save(page)).toEqual({ name: "maze-with-solution.pdf", bytes });
    await page.getByText("Page 1 of 2").waitFor();
  });

  test("keeps a rising book in the URL, and orders it by difficulty", async () => {
    const page = await visit("seed=a&size=15");
    await button(page, "A book").click();
    await set(page, "count", "4");
    await set(page, "rising", true);
    expect(queryOf(page)).toMatchObject({ count: "4", rising: "true" });
    await page.reload();
    const book = await makeBook({ seed: "a", count: 4, size: 5, sizeTo: 15, order: "difficulty" });
    expect((await save(page)).bytes.equals(book)).toBe(true);
  });

  test("lets an outline grow through a rising book", async () => {
    const page = await visit("seed=a&mask=heart&size=24&count=3&rising=true");
    const book = await makeBook({ seed: "a", mask: "heart", count: 3, size: 11, sizeTo: 24, order: "difficulty" });
    expect((await save(page)).bytes.equals(book)).toBe(true);
  });

  test("keeps a book's options while a sheet is chosen, through a reload too", async () => {
    const page = await visit("seed=a&size=8&count=5&perPage=2");
    await button(page, "This maze").click();
    await page.reload();
    await button(page, "A book").click();
    expect(queryOf(page)).toMatchObject({ count: "5", perPage: "2" });
  });

  test("turns a page for each press, however quick", async () => {
    const page = await visit("seed=a&size=8&count=4&answers=false");
    await button(page, "Next page").evaluate((next) => [next.click(), next.click()]);
    await page.getByText("Page 3 of 4").waitFor();
  });

  test("says when the preview cannot be loaded, and still downloads", async () => {
    const page = await world.visit("/docs");
    await page.context().route("**/print-worker.js", (route) => route.abort());
    await page.goto(`${world.worker.origin}/?seed=a&size=8`);
    await page.locator(".print-preview").scrollIntoViewIfNeeded();
    await page.getByText("The preview could not be loaded").waitFor();
    expect((await save(page)).name).toBe("maze.pdf");
  });

  test("offers nothing that the server would refuse, until it is mended", async () => {
    const page = await visit("seed=a&size=8&count=201");
    await alertWith(page, "200");
    expect(await button(page, "Download").isDisabled()).toBe(true);
    await set(page, "count", "2");
    await set(page, "title", "迷路");
    await alertWith(page, "the font lacks");
    expect(await button(page, "Download").isDisabled()).toBe(true);
    await set(page, "title", "Ours");
    await page.locator(".print-preview canvas").waitFor();
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("tells a bad count once: in its section, or at the top when there is no maze", async () => {
    const page = await visit("seed=a&size=8&count=many");
    const told = page.getByRole("alert").filter({ hasText: "many" });
    expect(await told.count()).toBe(1);
    expect(await page.locator(".print").getByRole("alert").textContent()).toContain("many");
    expect(await button(page, "Download").isDisabled()).toBe(true);
    await set(page, "size", "4096");
    await alertWith(page, "the most allowed");
    expect(await told.count()).toBe(1);
  });

  test("prints a maze from a file", async () => {
    const text = "#####\n#S..#\n###.#\n#G..#\n#####\n";
    const page = await visit("seed=a");
    await drop(page, "mine.txt", text);
    await button(page, "A book").waitFor({ state: "detached" });
    expect((await save(page)).bytes.equals(await toPdf(parseMaze(text), { paper: "a4" }))).toBe(true);
  });
});
