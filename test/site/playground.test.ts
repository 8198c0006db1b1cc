import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { mazeWidgetOptions } from "../../shared/elements/maze.ts";
import { bookOptions } from "../../shared/export/book/options.ts";
import { toPng } from "../../shared/export/index.ts";
import { generateMaze, measureMaze, parseMaze, solveMaze } from "../../shared/index.ts";
import { generators } from "../../shared/maze/generators/index.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { micromouse } from "../support/micromouse.ts";
import { alertWith, apiLinks, download, drop, paste, queryOf, set, shown } from "../support/site.ts";
import { press } from "../support/widgets.ts";

const CALM = { reducedMotion: "reduce" };
const stored = (options) => generateMaze(options).toJSON();
const figure = (page, name) => page.locator(`dt:text-is("${name}") + dd`).textContent();

describe.skipIf(!browserPath)("the maze playground", () => {
  const world = useBrowser();

  test("settles a seed, draws another, goes back, and has every algorithm and option", async () => {
    const page = await world.visit("/", CALM);
    const { seed } = queryOf(page);
    expect(await shown(page, "maze")).toEqual(stored({ seed }));
    await press(page, "New maze");
    expect(queryOf(page).seed).not.toBe(seed);
    await page.goBack();
    expect(await shown(page, "maze")).toEqual(stored({ seed }));

    const samples = page.locator(".algorithms maze-widget");
    expect(await samples.evaluateAll((all) => all.map(({ maze }) => maze.options.algo))).toEqual(
      Object.keys(generators),
    );
    await press(page, "wilson");
    expect(await shown(page, "maze")).toEqual(stored({ seed, algo: "wilson" }));

    const { src: _, walls: __, terrain: ___, ...options } = { ...mazeWidgetOptions, ...bookOptions, style: true };
    const controls = await page
      .locator(".field label")
      .evaluateAll((labels) => labels.map(({ control }) => control.id));
    expect(controls.sort()).toEqual(Object.keys(options).sort());
  });

  test("opens the maze of a link, with its figures, and keeps a bad option until it is mended", async () => {
    const page = await world.visit("/?algo=Wilson&size=30&seed=x&utm_source=mail&maxG=many&sieze=<b>", CALM);
    const maze = generateMaze({ algo: "wilson", size: 30, seed: "x" });
    expect(await shown(page, "maze")).toEqual(maze.toJSON());
    expect(await figure(page, "Dead ends")).toBe(`${measureMaze(maze).deadEnds}`);
    expect(await figure(page, "Expanded")).toBe(`${solveMaze(maze).stats.expanded}`);
    expect(await page.getByRole("alert").allTextContents()).toEqual([
      expect.stringContaining('not "many"'),
      expect.stringContaining("Did you mean size?"),
    ]);
    await set(page, "maxG", "5");
    expect(await page.locator("#answer").textContent()).toContain("no solution within maxG 5");
    expect(queryOf(page).sieze).toBe("<b>");
    await press(page, "Remove it");
    expect(queryOf(page)).toEqual({ algo: "Wilson", size: "30", seed: "x", maxG: "5" });
    await set(page, "size", "4096");
    await alertWith(page, "the most allowed");
  });

  test("sets aside the options that would be refused, and brings them back", async () => {
    const page = await world.visit("/?seed=x&size=5&algo=growing-tree&pick=oldest", CALM);
    const steps = [
      ["algo", "binary-tree", { size: "5", algo: "binary-tree" }],
      ["maskText", "Hi", { maskText: "Hi" }],
      ["mask", "heart", { mask: "heart" }],
      ["islands", "drop", { mask: "heart", islands: "drop" }],
      ["algo", "growing-tree", { mask: "heart", islands: "drop", algo: "growing-tree", pick: "oldest" }],
      ["algo", "prim", { mask: "heart", islands: "drop", algo: "prim" }],
      ["cols", "24", { mask: "heart", islands: "drop", algo: "prim", cols: "24" }],
      ["shape", "circle", { algo: "prim", shape: "circle" }],
      ["shape", "square", { mask: "heart", islands: "drop", algo: "prim", cols: "24" }],
    ];
    for (const [name, value, options] of steps) {
      await set(page, name, value);
      expect(queryOf(page), name).toEqual({ seed: "x", ...options });
      expect(await shown(page, "maze")).toEqual(stored(queryOf(page)));
    }
    expect(await page.locator("#algo option:disabled").first().textContent()).toContain("binary-tree (does not fit)");
  });

  test("gives a snippet that shows the same maze on another site, whatever its text", async () => {
    const options = { seed: `"><img src=x> &amp; é\n🙂`, shape: "hex", maskText: "Zoë", braid: 0.5 };
    const page = await world.visit(`/?${new URLSearchParams({ ...options, count: 3, style: "blocks" })}`);
    expect(await shown(await paste(world, page), "maze")).toEqual(stored(options));
  });

  test.each([
    [
      "size=6&maxG=99&style=unicode&wallColor=teal&replay=build&readonly&count=2",
      "json txt svg png pdf csv tmj solution distances geometry measures",
    ],
    ["size=6&shape=hex&solution&maxG=1&shade", "json svg png pdf solution distances geometry measures"],
  ])("gives links that the API takes for %s", async (query, routes) => {
    const page = await world.visit(`/?seed=x&${query}`, CALM);
    const links = await apiLinks(page);
    expect(Object.keys(links).map((path) => path.slice("/v1/maze.".length))).toEqual(routes.split(" "));
    for (const url of Object.values(links)) expect((await world.worker.fetch(url)).status, url).toBe(200);
    expect(JSON.parse(await download(page, /^JSON/))).toEqual(await shown(page, "maze"));
  });

  test("gives a dropped file its terrain, also in the download and the embed", async () => {
    const text = "S~G\n...";
    const page = await world.visit("/?seed=x", CALM);
    await drop(page, "marsh.txt", text);
    await page.getByRole("alert").waitFor();
    await set(page, "terrain", "~:5");
    expect(await figure(page, "Length")).toBe("4");
    const maze = parseMaze(text, { terrain: "~:5" }).toJSON();
    expect(JSON.parse(await download(page, /^JSON/))).toEqual(maze);

    world.files.set("/marsh.txt", text);
    const pasted = await paste(world, page);
    await pasted.locator("[part=solution]").waitFor();
    expect(await shown(pasted, "maze")).toEqual(maze);

    await press(page, "New maze");
    expect(queryOf(page).terrain).toBeUndefined();
  });

  test("solves a dropped file once it is mended, converts it and embeds it", async () => {
    const text = "1,1,1,1\n2,2,2,1\n1,1,1,1";
    const page = await world.visit("/?seed=x&algo=prim", CALM);
    await drop(page, "my level.csv", text);
    await page.getByRole("heading", { name: "my level.csv" }).waitFor();
    await page.getByRole("alert").waitFor();
    for (const [name, value] of Object.entries({ walls: "2", start: "0,0", goal: "0,2" })) await set(page, name, value);
    expect(await figure(page, "Length")).toBe("8");
    const maze = { ...parseMaze(text, { walls: "2" }).toJSON(), start: [0, 0], goals: [[0, 2]] };
    expect(JSON.parse(await download(page, /^JSON/))).toEqual(maze);

    world.files.set("/my%20level.csv", text);
    const pasted = await paste(world, page);
    await pasted.locator("[part=solution]").waitFor();
    expect(await shown(pasted, "maze")).toEqual(maze);

    await press(page, "New maze");
    expect(queryOf(page)).toEqual({ algo: "prim", seed: expect.any(String) });
  });

  test("solves a PNG that is chosen as a maze, and a dropped .maz, and posts their bytes for a download", async () => {
    const maze = generateMaze({ rows: 5, cols: 8, seed: 1 });
    const { options: _, ...drawn } = maze.toJSON();
    const page = await world.visit("/?seed=x", CALM);
    const expectLength = (length) => expect.poll(() => figure(page, "Length"), { timeout: 10_000 }).toBe(`${length}`);
    const buffer = Buffer.from(await toPng(maze));
    await page.getByLabel("Solve a file").setInputFiles({ name: "drawn.png", mimeType: "image/png", buffer });
    await page.getByRole("heading", { name: "drawn.png" }).waitFor();
    await expectLength(solveMaze(maze).length);
    expect(await shown(page, "maze")).toEqual(drawn);
    expect(JSON.parse(await download(page, /^JSON/))).toEqual(drawn);

    await drop(page, "mouse.maz", micromouse.bytes, "");
    await page.getByRole("heading", { name: "mouse.maz" }).waitFor();
    await expectLength(micromouse.moves.length);
    expect(JSON.parse(await download(page, /^JSON/))).toEqual(await shown(page, "maze"));
  });

  test("goes back from a file to the maze before it, and leaves a file's fault behind", async () => {
    const page = await world.visit("/?seed=x&start=1,1", CALM);
    await drop(page, "hall.txt", "#####\n#S G#\n#####");
    await page.getByRole("heading", { name: "hall.txt" }).waitFor();
    await drop(page, "broken.png", "not a picture", "image/png");
    await alertWith(page, "broken.png");
    await page.goBack();
    expect(await shown(page, "maze")).toEqual(stored({ seed: "x", start: "1,1" }));
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("makes a mask of a large picture or a text, and says what is wrong with a bad file", async () => {
    // Two black blocks, parted by transparent black, over a white half.
    const picture = new PNG({ width: 400, height: 400 });
    for (let i = 0; i < 400 * 200; i++) picture.data[4 * i + 3] = i % 400 < 100 || i % 400 >= 300 ? 255 : 0;
    picture.data.fill(255, 4 * 400 * 200);
    const page = await world.visit("/?seed=x&shape=circle", CALM);
    await drop(page, "logo.png", PNG.sync.write(picture), "image/png");
    await page.waitForURL(/mask=/);
    const rows = queryOf(page).mask.split("/");
    expect([rows[0], rows.at(-1)]).toEqual([".".repeat(20) + "X".repeat(40) + ".".repeat(20), "X".repeat(80)]);
    expect(page.url().length).toBeLessThan(8000);
    expect(await shown(page, "maze")).toEqual(stored(queryOf(page)));

    const chooser = page.getByLabel("Use a picture or text file");
    await chooser.setInputFiles({
      name: "house.txt",
      mimeType: "text/plain",
      buffer: Buffer.from("# A house\nX..X\n...."),
    });
    await page.waitForURL(/mask=X\.\.X\/\.\.\.\./);
    await drop(page, "broken.png", "not a picture", "image/png");
    await alertWith(page, 'Cannot read the picture "broken.png"');
    expect(await shown(page, "maze")).toEqual(stored({ seed: "x", mask: "X..X/....", islands: "bridge" }));
  });

  test("makes a book of such mazes, or shows the server's refusal", async () => {
    const page = await world.visit("/?seed=x&size=5&solution&count=201", CALM);
    await press(page, "Make the book");
    await alertWith(page, /count is 201.*200/);
    await set(page, "count", "3");
    await page.getByLabel("Rising difficulty").check();
    const expected = await world.worker.fetch("/v1/book.pdf?seed=x&size=5&count=3&difficulty=rising");
    expect((await download(page, "Make the book")).equals(Buffer.from(await expected.arrayBuffer()))).toBe(true);
  });
});
