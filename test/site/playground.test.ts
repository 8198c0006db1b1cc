import { describe, expect, test } from "vitest";
import { mazeWidgetOptions } from "../../shared/elements/maze.ts";
import { toPng } from "../../shared/export/index.ts";
import { generateMaze, measureMaze, parseMaze, solveMaze } from "../../shared/index.ts";
import { generators } from "../../shared/maze/building/generators/index.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { micromouse } from "../support/micromouse.ts";
import { alertWith, apiLinks, download, drop, paste, queryOf, set, shown, unfold } from "../support/site.ts";
import { press } from "../support/widgets.ts";

const CALM = { reducedMotion: "reduce" };
const stored = (options) => generateMaze(options).toJSON();
const figure = (page, name) => page.locator(`dt:text-is("${name}") + dd`).textContent();

describe.skipIf(!browserPath)("the maze playground", () => {
  const world = useBrowser();

  test("settles a seed, draws another, goes back, and has every algorithm and option", async () => {
    const page = await world.visit("/?braid=0", CALM);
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
    await unfold(page.locator(".algorithms"));
    await press(page, "wilson");
    expect(await shown(page, "maze")).toEqual(stored({ seed, algo: "wilson" }));

    const {
      src: _,
      walls: __,
      terrain: ___,
      editable: ____,
      ...options
    } = { ...mazeWidgetOptions, style: true, lang: true };
    const controls = await page
      .locator(".field label")
      .evaluateAll((labels) => labels.map(({ control }) => control.id));
    expect(controls.sort()).toEqual(Object.keys(options).sort());
  });

  test("opens the maze of a link, with its figures, and keeps a bad option until it is mended", async () => {
    const page = await world.visit(
      "/?algo=Wilson&size=30&seed=x&utm_source=mail&ref=blog&si=1&maxG=many&sieze=<b>",
      CALM,
    );
    const maze = generateMaze({ algo: "wilson", size: 30, seed: "x" });
    expect(await shown(page, "maze")).toEqual(maze.toJSON());
    expect(await figure(page, "Dead ends")).toBe(`${measureMaze(maze).deadEnds}`);
    expect(await figure(page, "Traps")).toBe(`${measureMaze(maze).traps}`);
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
      ["maskText", "Hi", { maskText: "Hi", smooth: "true" }],
      ["smooth", false, { maskText: "Hi" }],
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
    const page = await world.visit(`/?${new URLSearchParams({ ...options, style: "blocks" })}`);
    expect(await shown(await paste(world, page), "maze")).toEqual(stored(options));
  });

  test.each([
    [
      "size=6&maxG=99&style=unicode&wallColor=teal&replay=build&readonly",
      "json txt svg png pdf stl dxf csv tmj solution distances geometry measures",
    ],
    ["size=6&shape=hex&solution&maxG=1&shade", "json svg png pdf stl dxf solution distances geometry measures"],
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
    await expect.poll(() => figure(page, "Length")).toBe("4");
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

  test("solves a PNG that is chosen as a maze, and a dropped .maz, and downloads them", async () => {
    const maze = generateMaze({ rows: 5, cols: 8, seed: 1 });
    const { options: _, ...drawn } = maze.toJSON();
    const page = await world.visit("/solve?seed=x", CALM);
    const expectLength = (length) => expect.poll(() => figure(page, "Length"), { timeout: 10_000 }).toBe(`${length}`);
    const buffer = Buffer.from(await toPng(maze));
    await page.getByLabel("Choose a maze to solve").setInputFiles({ name: "drawn.png", mimeType: "image/png", buffer });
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

  test("takes a dropped text as the outline, and forgets a bad file at the next change", async () => {
    const page = await world.visit("/?seed=x&shape=circle", CALM);
    await drop(page, "house.txt", "# A house\nX..X\n....");
    await page.waitForURL(/mask=X\.\.X\/\.\.\.\./);
    await drop(page, "broken.png", "not a picture", "image/png");
    await alertWith(page, "broken.png");
    expect(await shown(page, "maze")).toEqual(stored({ seed: "x", mask: "X..X/....", islands: "bridge" }));
    await press(page, "Hexagons");
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("keeps a level through other choices, and an easy maze is short", async () => {
    const page = await world.visit("/", CALM);
    expect(await shown(page, "maze")).toEqual(stored(queryOf(page)));
    await set(page, "seed", "x");
    await page.getByRole("button", { name: "easy" }).click();
    const moves = async () => solveMaze(await shown(page, "maze")).length;
    for (const choice of ["plain", "Circle", "star", "Triangles", "Squares"]) {
      await press(page, choice);
      expect(await moves(), choice).toBeLessThan(40);
    }
    await set(page, "maskText", "Emma");
    expect(queryOf(page)).toMatchObject({ difficulty: "easy", rows: "12" });
    expect(await page.locator(".levels [aria-pressed=true]").innerText()).toMatch(/easy/i);
  });

  test("says beside the field, and only there, what is wrong with a name", async () => {
    const page = await world.visit("/?seed=x", CALM);
    for (const [name, fault] of [
      ["a🙂", /^The name .*🙂/u],
      ["a".repeat(31), /^The name .*30/],
    ]) {
      await set(page, "maskText", name);
      await page.locator("#maskText-about", { hasText: fault }).waitFor();
      expect(await page.getByRole("alert").count()).toBe(0);
      expect(await page.locator("#maze").count()).toBe(0);
    }
    await set(page, "maskText", "a");
    await expect.poll(() => page.locator("#maskText-about").textContent()).toBe("");
  });

  test("downloads and shares what the element's Solve and Restart show", async () => {
    const page = await world.visit("/?seed=x&size=5", CALM);
    const button = (name) => page.locator("#maze").getByRole("button", { name });
    await press(page, "Share");
    const names = [];
    page.on("download", (saved) => names.push(saved.suggestedFilename()));
    for (const hide of ["Solve", "Restart"]) {
      await button("Solve").click();
      await page.locator("#play-link", { hasText: "solution=true" }).waitFor();
      await button(hide).click();
      await page.waitForURL((url) => !url.searchParams.has("solution"));
    }
    await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: /^SVG/ }).dblclick()]);
    await button("Solve").click();
    await page.locator("#api-link", { hasText: "solution=true" }).waitFor();
    const solved = await world.worker.fetch("/v1/maze.svg?seed=x&size=5&solution");
    expect(`${await download(page, /^SVG/)}`).toBe(await solved.text());
    expect(names).toEqual(["maze.svg", "maze-solution.svg"]);
  });

  test("gives a link and an iframe that show the same maze", async () => {
    const options = { seed: `"a&b`, shape: "hex", size: "6" };
    const page = await world.visit(`/?${new URLSearchParams(options)}`, CALM);
    const link = await page.locator("#play-link").textContent();
    const frame = await page
      .locator("#iframe")
      .evaluate((code) => new DOMParser().parseFromString(code.textContent, "text/html").querySelector("iframe").src);
    for (const url of [link, frame]) expect(await shown(await world.visit(url), "maze")).toEqual(stored(options));
  });

  test("keeps a file, and an outline that is set aside, through a reload and Back", async () => {
    const page = await world.visit("/?seed=x&mask=star&algo=binary-tree", CALM);
    await press(page, "Hexagons");
    await page.getByText("so backtracker carves this maze").waitFor();
    await press(page, "Circle");
    await page.reload();
    await press(page, "Squares");
    expect(queryOf(page).mask).toBe("star");

    const text = "#####\n#S G#\n#####";
    const expectFile = () => expect.poll(() => shown(page, "maze").catch(String)).toEqual(parseMaze(text).toJSON());
    await drop(page, "hall.txt", text);
    await page.getByRole("heading", { name: "hall.txt" }).waitFor();
    await page.reload();
    await expectFile();
    await press(page, "New maze");
    await page.goBack();
    await expectFile();
  });

  test("sets crossings and wrap aside where they cannot work, and offers no format that cannot show them", async () => {
    const options = { seed: "x", size: "10", weave: "1", wrap: "x", rooms: "1" };
    const page = await world.visit(`/?${new URLSearchParams(options)}`, CALM);
    const expectMaze = (changed) => expect.poll(() => shown(page, "maze")).toEqual(stored(changed));
    await expectMaze(options);
    for (const link of Object.values(await apiLinks(page))) expect((await fetch(link)).status, link).toBe(200);
    await unfold(page.locator(".algorithms"));
    await page.locator(".algorithms button", { hasText: "unicursal" }).click();
    await expectMaze({ seed: "x", size: 10, algo: "unicursal" });
    await page.locator(".algorithms button", { hasText: "backtracker" }).click();
    await expectMaze(options);
    await press(page, "Hexagons");
    await expectMaze({ seed: "x", size: 10, shape: "hex" });
  });

  test("cancels a download that hangs, and makes it at the next try, with no request to the API", async () => {
    const page = await world.visit("/?seed=x&size=5", CALM);
    await page.context().route("**/v1/maze*", (route) => route.abort());
    await page.context().route("**/download-worker.js", () => {}, { times: 1 });
    await press(page, "Share");
    await page.getByRole("button", { name: /^JSON/ }).click();
    await press(page, "Cancel");
    await page.getByText("Cancelled.").waitFor();
    expect(JSON.parse(await download(page, /^JSON/))).toEqual(stored({ seed: "x", size: 5 }));
  });

  test("has downloads without the API's description", async () => {
    const page = await world.visit("/?seed=x&size=5", CALM);
    await page.route("**/openapi.json", (route) => route.abort());
    await page.reload();
    await press(page, "Share");
    await alertWith(page, "The server cannot be reached");
    expect(JSON.parse(await download(page, /^JSON/))).toEqual(stored({ seed: "x", size: 5 }));
  });
});
