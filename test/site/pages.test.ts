import { exec } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test } from "vitest";
import { toPng } from "../../shared/export/index.ts";
import { generateMaze, solveMaze } from "../../shared/index.ts";
import { generatePuzzle, solvePuzzle } from "../../shared/puzzle/index.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { alertWith, apiLinks, download, drop, paste, queryOf, set, shown } from "../support/site.ts";
import { expectAccessible, PHONE, press } from "../support/widgets.ts";

const DESKTOP = { viewport: { width: 1360, height: 700 } };

describe.skipIf(!browserPath)("the site", () => {
  const world = useBrowser();

  test.each([
    ["/?seed=x&size=0&mask=heart&maxG=9&shade&wallWidth=2&braid=0.1", "light", DESKTOP, "[part=board]"],
    ["/", "dark", PHONE, "[part=board]"],
    ["/puzzle?states&sise=3", "dark", DESKTOP, "[part=board]"],
    ["/puzzle", "light", PHONE, "[part=board]"],
    ["/docs", "dark", DESKTOP, "h1"],
    ["/docs", "light", PHONE, "h1"],
  ])("%s, %s, is accessible, fits the screen and asks no other host", async (path, colorScheme, screen, hero) => {
    const page = await world.visit(path, { ...screen, colorScheme });
    await page.locator("#api-link, .route").first().waitFor({ state: "attached" });
    const { y, height } = await page.locator(hero).first().boundingBox();
    expect(y + height).toBeLessThan(screen.viewport.height);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(screen.viewport.width);
    await expectAccessible(page);
    expect(page.requests.filter((url) => !url.startsWith(world.worker.origin))).toEqual([]);
  });

  test("/puzzle solves the puzzle of a link, and gives links and a snippet for it", async () => {
    const page = await world.visit("/puzzle?seed=x&goal=blank-last&search=idastar&states&cellSize=50");
    const puzzle = generatePuzzle({ seed: "x", goal: "blank-last" });
    const { moves } = await solvePuzzle(puzzle, { search: "idastar" });
    await press(page, "Show the moves");
    expect(await page.locator("#moves").textContent()).toBe(moves.join(" "));
    expect((await page.locator("#boards").textContent()).split("\n\n")).toHaveLength(moves.length + 1);
    for (const url of Object.values(await apiLinks(page)))
      expect((await world.worker.fetch(url)).status, url).toBe(200);
    expect(await shown(await paste(world, page), "puzzle")).toEqual(puzzle);
    await set(page, "maxG", "2");
    await page.locator("#answer", { hasText: "no solution within maxG 2" }).waitFor();
    await page.getByText(`takes ${moves.length} moves, and needs maxG ${moves.length}.`).waitFor();
    await press(page, "Allow it");
    await page.locator("#moves").waitFor();
    await set(page, "maxG", "many");
    await page.locator("#answer", { hasText: "no answer until maxG" }).waitFor();
    expect(await page.getByText(/Solved in|shortest solution has \d/).count()).toBe(0);
  });

  test("/puzzle solves a typed or dropped board, and keeps a faulty one to be mended", async () => {
    const page = await world.visit("/puzzle?size=3&shuffle=9&heuristic=pattern", { reducedMotion: "reduce" });
    await page.getByLabel("Puzzle file").fill("3\n1 2 3\n8 4 4\n7 6 5");
    await press(page, "Solve this board");
    await alertWith(page, "tile 4 appears twice");
    expect(await page.getByLabel("Puzzle file").inputValue()).toContain("8 4 4");

    await drop(page, "wide.txt", "3 2\n1 2 3\n5 0 4");
    await page.waitForURL(/tiles/);
    expect(queryOf(page)).toEqual({ rows: "2", tiles: "1,2,3,5,0,4", solution: "true" });
    expect(await page.locator("#moves").textContent()).toBe("left");
    await press(page, "New puzzle");
    expect(await shown(page, "puzzle")).toEqual(
      generatePuzzle({ rows: 2, cols: 3, shuffle: 9, seed: queryOf(page).seed }),
    );
  });

  test("keeps the goal of a stored puzzle that comes in a Markdown fence", async () => {
    const page = await world.visit("/puzzle");
    const puzzle = generatePuzzle({ goal: "blank-first", seed: 1 });
    await drop(page, "notes.md", `\`\`\`json\n${JSON.stringify(puzzle)}\n\`\`\``);
    await page.waitForURL(/tiles/);
    expect((await shown(page, "puzzle")).goal).toEqual(puzzle.goal);
  });

  test.each([
    ["blank-last", "blank-last"],
    ["1,2,3,0", "1,2,3,0"],
    ["1,0,2,3,4,5,6,7,8", undefined],
  ])("/puzzle keeps the goal %s for a dropped board only if it fits", async (goal, kept) => {
    const page = await world.visit(`/puzzle?seed=x&goal=${goal}`);
    await drop(page, "small.txt", "2\n1 2\n0 3");
    await page.waitForURL(/tiles/);
    expect(queryOf(page).goal).toBe(kept);
    expect(await shown(page, "puzzle")).toEqual(generatePuzzle({ tiles: "1,2,0,3", goal: kept }));
  });

  test("/puzzle has one Stop, on a phone's screen, which ends the one search", async () => {
    const page = await world.visit("/puzzle?size=6&seed=x&search=idastar&solution", PHONE);
    const stop = page.getByRole("button", { name: "Stop" });
    await stop.waitFor();
    expect((await stop.boundingBox()).y).toBeLessThan(PHONE.viewport.height);
    await stop.click();
    await page.getByText("The search was stopped.").waitFor();
    await page.getByRole("button", { name: "Show the moves" }).waitFor();
  });

  test("/puzzle keeps the answer back, and then follows the board on screen", async () => {
    const page = await world.visit("/puzzle?tiles=1,2,3,4,5,6,0,7,8&goal=blank-last", { reducedMotion: "reduce" });
    await page.locator("[data-tile='4']").click();
    expect(await page.locator("#moves, .verdict").count()).toBe(0);
    await page.getByRole("button", { name: "Solve", exact: true }).click();
    expect(await page.locator("#moves").textContent()).toBe("down right right");
    expect(JSON.parse(await download(page, /JSON/)).tiles).toEqual([1, 2, 3, 0, 5, 6, 4, 7, 8]);
  });

  test("/puzzle solves the same board twice, and lends a file's goal to no other", async () => {
    const page = await world.visit("/puzzle", { reducedMotion: "reduce" });
    const text = page.getByLabel("Puzzle file");
    await text.fill("nonsense");
    await press(page, "Solve this board");
    await page.getByRole("alert").waitFor();
    await text.fill(JSON.stringify(generatePuzzle({ tiles: "1,2,3,4,5,6,0,7,8", goal: "blank-last" })));
    expect(await page.getByRole("alert").count()).toBe(0);
    for (const _ of ["first", "again"]) {
      await press(page, "Solve this board");
      expect(await page.locator("#moves").textContent()).toBe("right right");
      await page.locator("[data-tile='4']").click();
      await page.locator("#moves").waitFor({ state: "detached" });
    }
    await text.fill("# This puzzle is solvable with the goal blank-first\n3\n1 0 2\n3 4 5\n6 7 8");
    await press(page, "Solve this board");
    expect(await page.locator("#moves").textContent()).toBe("left");
    await text.fill("3\n1 2 3\n0 8 4\n7 6 5");
    await press(page, "Solve this board");
    expect(await page.locator("#moves").textContent()).toBe("right");
  });

  test("/puzzle shares the unsolved puzzle by link, iframe and tag", async () => {
    const page = await world.visit("/puzzle?seed=a%26b%22&solution");
    const puzzle = generatePuzzle({ seed: 'a&b"' });
    const [link, iframe, tag] = await Promise.all(
      ["#play-link", "#iframe", "#snippet"].map((id) => page.locator(id).textContent()),
    );
    expect(link + iframe + tag).not.toContain("solution");
    expect(await shown(await world.visit(link), "puzzle")).toEqual(puzzle);
    const source = await page.evaluate(
      (text) => new DOMParser().parseFromString(text, "text/html").querySelector("iframe").src,
      iframe,
    );
    expect(new URL(source).pathname).toBe("/embed/puzzle");
    expect(await shown(await world.visit(source), "puzzle")).toEqual(puzzle);
  });

  test("/puzzle starts with the goal in rows, while a link with no goal keeps the snail", async () => {
    const page = await world.visit("/puzzle");
    expect((await shown(page, "puzzle")).goal).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 0]);
    expect((await shown(await world.visit("/puzzle?seed=1"), "puzzle")).goal).toEqual([1, 2, 3, 8, 0, 4, 7, 6, 5]);
    await press(page, "Solve this board");
    await page.locator("#moves").waitFor();
    await press(page, "New puzzle");
    expect(queryOf(page).goal).toBe("blank-last");
  });

  test.each([
    ["/?seed=1", { run: true, fog: "3", zoom: "none", startIcon: "mouse", goalIcon: "nut", lang: "fr" }],
    ["/puzzle?seed=1", { image: "/icon.svg", numbers: true, lang: "fr" }],
  ])("%s puts the play options into its link, iframe and tag", async (path, options) => {
    const page = await world.visit(path);
    for (const [name, value] of Object.entries(options)) await set(page, name, value);
    for (const id of ["#play-link", "#iframe", "#snippet"]) {
      for (const [name, value] of Object.entries(options)) {
        const written = () =>
          page
            .locator(id)
            .textContent()
            .then((text) => decodeURIComponent(text.replace("100%", "")).replace(/["-]/g, "").toLowerCase());
        await expect.poll(written).toContain(`${name}=${value}`.toLowerCase());
      }
    }
  });

  test("/puzzle does not say that a search out of budget found a solution", async () => {
    const page = await world.visit("/puzzle?size=4&seed=x&maxG=50&maxExpanded=10&solution");
    expect(await page.locator(".verdict").textContent()).not.toContain("A solution was found");
  });

  test("/ says what a limit must allow", async () => {
    const page = await world.visit("/?size=9&seed=x&braid=0.5&maxG=3");
    const { length } = solveMaze(generateMaze({ size: 9, seed: "x", braid: 0.5 }));
    await page
      .locator(".needs", { hasText: `needs maxG ${length}.` })
      .getByRole("button")
      .click();
    expect(queryOf(page).maxG).toBe(`${length}`);
  });

  test("/docs gives every field a meaning, those of an answer's parts too", async () => {
    const page = await world.visit("/docs");
    await page.locator("#Answer").getByRole("rowheader", { name: "stats.expanded" }).waitFor();
    const meanings = await page.locator(".topic:last-child td:last-child").allTextContents();
    expect(meanings.filter((meaning) => !meaning.trim().endsWith("."))).toEqual([]);
  });

  test("/docs can be tried again when its description does not load", async () => {
    const page = await world.visit("/docs");
    await page.locator("#Answer").waitFor();
    await page.route("**/openapi.json", (route) => route.abort(), { times: 1 });
    await page.reload();
    await page.getByRole("button", { name: "Try again" }).click();
    await page.locator("#Answer").waitFor();
  });

  test("/docs has every route with its parameters, and an example that works", async () => {
    const { paths } = await (await world.worker.fetch("/v1/openapi.json")).json();
    const page = await world.visit("/docs");
    const cwd = mkdtempSync(join(tmpdir(), "mazewright-"));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    // The picture routes post this file, whose format they tell by its bytes.
    writeFileSync(join(cwd, "maze.jpg"), await toPng(generateMaze({ size: 5, seed: 1 })));
    for (const { operationId, parameters, responses } of Object.values(paths).flatMap(Object.values)) {
      const route = page.locator(`#${operationId}`);
      const command = `${await route.locator("pre").textContent()} --silent --noproxy '*' -w '%{http_code}'`;
      expect((await promisify(exec)(command, { cwd })).stdout, command).toMatch(/200$/);
      const names = [...parameters.map(({ name }) => name), ...Object.keys(responses)];
      expect(await route.locator("th[scope=row]").allTextContents()).toEqual(names);
    }
  });
});
