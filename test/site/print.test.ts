import { readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { makeBook, toPdf, toStl } from "../../shared/export/index.ts";
import { generateMaze, parseMaze, solveMaze } from "../../shared/index.ts";
import { levelOptions } from "../../site/maze/levels.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { alertWith, download, drop, queryOf, set } from "../support/site.ts";

const FONT = "node_modules/pdfjs-dist/standard_fonts/LiberationSans-Italic.ttf";

const button = (page, name) => page.locator(".print").getByRole("button", { name }).first();

async function save(page) {
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  return { name: saved.suggestedFilename(), bytes: await readFile(await saved.path()) };
}

describe.skipIf(!browserPath)("printing", () => {
  const world = useBrowser();

  async function visit(query) {
    const page = await world.visit(`/print?${query}`, { reducedMotion: "reduce" });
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

  test("builds sections by choosing, and they take nothing from the maze on show", async () => {
    const page = await visit("seed=a&mask=heart&smooth=true&size=24&difficulty=medium&count=12&backgroundColor=ffeecc");
    const field = (number, label) =>
      page.getByRole("group", { name: `section ${number}` }).getByLabel(label, { exact: true });
    for (const [index, title] of ["Later", "Easy", "Spare"].entries()) {
      await button(page, "Add a section").click();
      await field(index + 1, "Title").fill(title);
      await field(index + 1, "How many").fill("2");
      await field(index + 1, "How many").blur();
    }
    await field(1, "Level").selectOption("medium");
    await field(1, "Add an outline").selectOption("dog");
    await field(1, "Style").selectOption("matching");
    await button(page, "Remove section 3").click();
    await button(page, "Move section 2 up").click();
    await button(page, "Add instructions").click();
    await page.reload();
    const dog = { mask: "dog", smooth: true, prompt: "Help the dog find the bone", startIcon: "dog", goalIcon: "bone" };
    const sections = [
      { title: "Easy", count: 2, size: 7, difficulty: "easy" },
      { title: "Later", count: 2, ...dog, ...levelOptions("medium", { mask: "dog" }) },
    ];
    const { frontMatter } = queryOf(page);
    const book = await makeBook({ seed: "a", backgroundColor: "ffeecc", sections, frontMatter });
    expect((await save(page)).bytes.equals(book)).toBe(true);
    await page.getByText("4 mazes on 6 pages").waitFor();
    await page.locator(".print-facts li", { hasText: "24" }).waitFor();
  });

  test("starts from a theme that KDP takes, and Back undoes it", async () => {
    const page = await visit("seed=a&size=8&count=2");
    await button(page, "Animals").click();
    await page.locator(".print-preview").scrollIntoViewIfNeeded();
    await page.getByText("It meets KDP's rules").waitFor();
    await page.goBack();
    await page.getByText("2 mazes on 3 pages").waitFor();
  });

  test("opens a link's JSON sections, which inherit the maze on show", async () => {
    const sections = '[{"title":"One","count":2},{"count":1,"size":12}]';
    const page = await visit(new URLSearchParams({ seed: "a", mask: "heart", size: "16", sections }));
    expect((await save(page)).bytes.equals(await makeBook({ seed: "a", mask: "heart", size: 16, sections }))).toBe(
      true,
    );
  });

  test("keeps a book's answers off, whatever is done to the sheet's", async () => {
    const page = await visit("seed=a&size=8&count=2");
    await set(page, "answers", false);
    await button(page, "This maze").click();
    await set(page, "answers", true);
    await set(page, "answers", false);
    await button(page, "A book").click();
    expect(await page.locator("#answers").isChecked()).toBe(false);
  });

  test("prints a sheet's answer as the search on screen finds it, in the chosen language and font", async () => {
    const page = await visit("seed=a&size=8&braid=1&diagonal=true&cutCorners=true&answers=true&prompt=Allez");
    const maze = generateMaze({ seed: "a", size: 8, braid: 1 });
    const answers = solveMaze(maze, { diagonal: true, cutCorners: true });
    expect(answers.path.length).toBeLessThan(solveMaze(maze).path.length);
    await page.getByLabel("Language").selectOption("fr");
    await page.locator("#font").setInputFiles(FONT);
    await page.getByText("Set in LiberationSans").waitFor();
    const options = { paper: "a4", prompt: "Allez", lang: "fr", font: await readFile(FONT), answers };
    expect((await save(page)).bytes.equals(await toPdf(maze, options))).toBe(true);
  });

  test("offers STL and DXF in their own units, but not for crossings", async () => {
    const page = await world.visit("/?seed=a&size=6&cellSize=40");
    expect((await download(page, /^STL/)).equals(await toStl(generateMaze({ seed: "a", size: 6 })))).toBe(true);
    await set(page, "weave", "1");
    for (const name of [/^STL.*crossings/, /^DXF.*crossings/])
      expect(await page.getByRole("button", { name, includeHidden: true }).isDisabled()).toBe(true);
  });

  test("turns a page for each press, however quick", async () => {
    const page = await visit("seed=a&size=8&count=4&answers=false");
    await button(page, "Next page").evaluate((next) => [next.click(), next.click()]);
    await page.getByText("Page 3 of 4").waitFor();
  });

  test("says when the preview cannot be loaded, and still downloads", async () => {
    const page = await world.visit("/docs");
    await page.context().route("**/print-worker.js", (route) => route.abort());
    await page.goto(`${world.worker.origin}/print?seed=a&size=8`);
    await page.locator(".print-preview").scrollIntoViewIfNeeded();
    await page.getByText("The preview could not be loaded").waitFor();
    expect((await save(page)).name).toBe("maze.pdf");
  });

  test("offers nothing that the server would refuse, until it is mended", async () => {
    const page = await visit("seed=a&size=8&count=201");
    await alertWith(page, "1 to 200");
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
    await page.goto(page.url().replace("size=8", "size=4096"));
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
