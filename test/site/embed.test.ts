import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import axe from "axe-core";
import { PNG } from "pngjs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { generateMaze, solveMaze } from "../../shared/index.ts";
import { examplesOf, readGuide } from "../docs/guides.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { root } from "../support/environment.ts";

const KEYS = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" };
const LISTEN = `<script>heard = []; addEventListener("message", ({ data }) => heard.push(data));</script>`;

describe.skipIf(!browserPath)("the pages of a game", () => {
  const world = useBrowser();
  let hostPage = "";
  let hostHeaders = {};
  const host = createServer((_, response) =>
    response.writeHead(200, { "Content-Type": "text/html", ...hostHeaders }).end(hostPage),
  );
  beforeAll(() => once(host.listen(0, "127.0.0.1"), "listening"));
  afterAll(() => host.close().closeAllConnections());

  /** Opens another site, which keeps the messages that it hears. */
  async function hosted(body, headers = {}) {
    hostHeaders = headers;
    hostPage = `<!doctype html>${LISTEN}${body.replaceAll("https://mazes.example", world.worker.origin)}`;
    return world.visit(`http://127.0.0.1:${host.address().port}/`);
  }

  const sandboxed = (link) =>
    hosted(`<iframe sandbox="allow-scripts" width="480" height="600" src="https://mazes.example${link}"></iframe>`);
  const heard = (page) => page.evaluate("heard");

  async function win(page, maze) {
    await page.frameLocator("iframe").getByRole("application").focus();
    for (const move of solveMaze(maze).moves) await page.keyboard.press(KEYS[move]);
  }

  test("a sandboxed maze tells its parent of a whole game", async () => {
    const page = await sandboxed("/embed?size=3&seed=1&remember&timer");
    const maze = generateMaze({ size: 3, seed: 1 });
    await win(page, maze);
    const { moves } = solveMaze(maze);
    const types = ["maze-ready", ...moves.map(() => "maze-move"), "maze-complete"];
    await expect.poll(async () => (await heard(page)).map(({ type }) => type)).toEqual(types);
    expect((await heard(page))[0]).toEqual({ type: "maze-ready", detail: { maze: JSON.parse(JSON.stringify(maze)) } });
  });

  test("a sandboxed puzzle loads its tables and is solved", async () => {
    const page = await sandboxed("/embed/puzzle?size=4&seed=1&shuffle=30");
    await page.frameLocator("iframe").getByRole("button", { name: "Solve" }).click();
    await page
      .frameLocator("iframe")
      .getByRole("status")
      .filter({ hasText: /\d+ moves/ })
      .waitFor();
    const stored = await (await world.worker.fetch("/v1/puzzle.json?size=4&seed=1&shuffle=30")).json();
    expect((await heard(page))[0]).toEqual({ type: "puzzle-ready", detail: { puzzle: stored } });
  });

  test.each(["require-corp", "credentialless"])("a site with the embedder policy %s frames a game", async (policy) => {
    const frame = `<iframe width="480" height="600" src="https://mazes.example/embed/puzzle?size=4&seed=1&shuffle=30"></iframe>`;
    const game = (await hosted(frame, { "Cross-Origin-Embedder-Policy": policy })).frameLocator("iframe");
    await game.getByRole("button", { name: "Solve" }).click();
    await expect.poll(() => game.getByRole("status").textContent(), { timeout: 20_000 }).toMatch(/\d+ moves/);
  });

  test.each(["light", "dark"])("a transparent maze shows a %s page through it, on a dark system", async (scheme) => {
    const url = `${world.worker.origin}/embed?size=3&seed=1&backgroundColor=transparent`;
    const { html } = await (await world.worker.fetch(`/v1/oembed?${new URLSearchParams({ url })}`)).json();
    // The light page has a frame as 1.1 gave it.
    const frame = scheme === "light" ? html.replace(/ style=".*?"/, "") : html;
    const page = await hosted(`<html style="color-scheme:${scheme};background:#ff0">${frame}`);
    await page.emulateMedia({ colorScheme: "dark" });
    await page.frameLocator("iframe").getByRole("application").waitFor();
    const { data } = PNG.sync.read(await page.locator("iframe").screenshot());
    const pixels = Array.from({ length: data.length / 4 }, (_, i) => data.readUInt32BE(4 * i));
    const shareOf = (color) => pixels.filter((pixel) => pixel === color).length / pixels.length;
    expect(shareOf(0xffff00ff)).toBeGreaterThan(0.5);
    expect(shareOf(0x000000ff)).toBeGreaterThan(0.01);
  });

  test("every event in the elements' manifest is passed on", async () => {
    const { modules } = JSON.parse(readFileSync(join(root, "custom-elements.json"), "utf8"));
    const types = modules
      .flatMap((each) => each.declarations)
      .flatMap(({ events = [] }) => events.map(({ name }) => name));
    const page = await sandboxed("/embed");
    await page.waitForFunction("heard.pop()");
    await page
      .frameLocator("iframe")
      .locator("maze-widget")
      .evaluate((widget, types) => {
        for (const type of types) widget.dispatchEvent(new CustomEvent(type, { bubbles: true, detail: {} }));
      }, types);
    expect(types).toContain("puzzle-move");
    await expect.poll(() => heard(page)).toEqual(types.map((type) => ({ type, detail: {} })));
  });

  test("the guide's tag and iframe show one maze, and its listener hears of the win", async () => {
    const guide = readGuide("embedding.md");
    const blocks = Array.from(guide.matchAll(/^```html\n(.*?)^```$/gms), ([, block]) => block);
    const page = await hosted(`<script>${examplesOf(guide)[0].code}</script>${blocks.join("")}`);
    await page.getByRole("application").waitFor();
    const maze = await page.locator("maze-widget").evaluate((widget) => widget.maze.toJSON());
    const logged = page.waitForEvent("console", (message) => message.type() === "log");
    await win(page, maze);
    expect((await logged).text()).toBe(`Solved in ${solveMaze(maze).length} moves`);
  });

  test.each([
    "/embed?seed=1&timer",
    "/embed?seed=1&shape=circle&cellSize=60",
    "/embed?seed=1&rows=40&cols=6&replay=search",
    "/embed?seed=1&readonly",
    "/embed/puzzle?seed=1&timer",
    "/embed/puzzle?seed=1&solution",
  ])("%s fits a frame of any size", async (link) => {
    const page = await world.visit(link);
    const board = page.locator(".window, [part=board] > svg").first();
    await board.waitFor();
    for (const size of [
      "480x600",
      "300x150",
      "200x200",
      "160x600",
      "360x360",
      "640x400",
      "630x400",
      "1200x200",
      "1600x900",
    ]) {
      const [width, height] = size.split("x").map(Number);
      await page.setViewportSize({ width, height });
      await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
      const cutOff = await page
        .locator(".window, [part=board] > svg, button, select, input, [part=status]")
        .evaluateAll((parts) =>
          parts
            .filter((part) => {
              const { left, top, right, bottom } = part.getBoundingClientRect();
              return Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5;
            })
            .map((part) => part.outerHTML.slice(0, 60)),
        );
      expect(cutOff, size).toEqual([]);
      const extent = await page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]",
      );
      expect(extent, size).toEqual([width, height]);
      expect((await board.boundingBox()).height, size).toBeGreaterThan(Math.min(width, height) / 4);
    }
  });

  test.each(["/embed", "/play", "/play/puzzle"])("on %s the query stays text", async (path) => {
    const text = `"'></title><b id=stray>&amp;\r\n$&`;
    const page = await world.visit(`${path}?${new URLSearchParams({ seed: text, alt: text })}`);
    const widget = page.locator("maze-widget, puzzle-widget");
    expect([await widget.getAttribute("seed"), await widget.getAttribute("alt")]).toEqual([text, text]);
    expect(await page.locator("head title").textContent()).toContain(text);
    expect(await page.locator("#stray").count()).toBe(0);

    const { html } = await (
      await world.worker.fetch(await page.locator("[rel=alternate]").getAttribute("href"))
    ).json();
    const site = await hosted(html);
    expect(await site.frameLocator("iframe").locator("maze-widget, puzzle-widget").getAttribute("seed")).toBe(text);
    const refusal = await world.visit(`${path}?${new URLSearchParams({ size: "<b id=stray>" })}`);
    expect(await refusal.getByRole("alert").textContent()).toContain("<b id=stray>");
    expect([await site.locator("#stray").count(), await refusal.locator("#stray").count()]).toEqual([0, 0]);
  });

  test.each([
    ["/play", "light"],
    ["/play/puzzle", "dark"],
  ])("%s fits a phone and is accessible in a %s scheme", async (path, colorScheme) => {
    const page = await world.visit(path, { colorScheme, viewport: { width: 360, height: 640 } });
    await page.getByRole("application").waitFor();
    await page.getByText("Put it on your site").click();
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
    await page.evaluate(axe.source);
    expect(
      await page.evaluate("axe.run({ preload: false }).then(({ violations }) => violations.map(({ id }) => id))"),
    ).toEqual([]);

    const first = page.url();
    await page.getByRole("link", { name: "Another" }).click();
    await page.waitForURL((url) => url.href !== first && url.searchParams.has("seed"));
  });
});
