import { describe, expect, test } from "vitest";
import { browserPath, useBrowser } from "../support/browser.ts";
import { change, press, statusOf } from "../support/widgets.ts";

const MAZE = "#####\n#S.G#\n#####";

const errorOf = (page) => page.getByRole("alert").textContent();
const set = (page, properties) => change(page, (widget, given) => void Object.assign(widget, given), properties);

describe.skipIf(!browserPath)("a maze that does not load", () => {
  const world = useBrowser();

  /** A page whose requests for `url` are answered by `answer`, until `recover` is called. */
  async function failing(url, answer) {
    world.files.set("/maze.txt", MAZE);
    const page = await world.embed("<maze-widget size=4></maze-widget>");
    await page.route(url, answer);
    return { page, recover: () => page.unroute(url) };
  }

  const busy = (route) => route.fulfill({ status: 503, contentType: "application/problem+json", body: "{}" });

  test.each([
    ["Retry", (page) => press(page, "Retry")],
    ["the same src", (page) => set(page, { src: "/maze.txt" })],
    ["attaching it again", (page) => change(page, (widget) => document.body.append(widget))],
  ])("is asked for again by %s", async (_, retry) => {
    const { page, recover } = await failing("**/maze.txt", busy);
    await set(page, { src: "/maze.txt" });
    expect(await errorOf(page)).toBe('src "/maze.txt" did not load: the server answered 503.');
    await recover();
    await retry(page);
    await page.getByRole("application").waitFor();
  });

  test("is given up when the server hangs, in the page's language", async () => {
    const { page } = await failing("**/maze.txt", () => {});
    await page.clock.install();
    await set(page, { src: "/maze.txt", labels: { notLoaded: "{src}: {reason}", timedOut: "{seconds} s Stille" } });
    await page.clock.runFor(21_000);
    expect(await errorOf(page)).toBe('"/maze.txt": 20 s Stille');
  });

  test("because its request hung comes with Retry", async () => {
    const page = await world.embed("<maze-widget></maze-widget>");
    world.files.set("/hung.txt", new Promise(() => {}));
    await page.clock.install();
    await set(page, { src: "/hung.txt" });
    await page.clock.runFor(21_000);
    expect(await errorOf(page)).toContain("sent nothing");
    world.files.set("/hung.txt", MAZE);
    await press(page, "Retry");
    await page.getByRole("application").waitFor();
  });

  test("because a chunk hung comes with Retry", async () => {
    let requests = 0;
    const { page } = await failing("**/chunk-masks-*", (route) => (requests++ > 0 ? route.continue() : undefined));
    await page.clock.install();
    await page.locator("maze-widget").evaluate((widget) => widget.setAttribute("mask", "heart"));
    await expect.poll(() => requests).toBe(1);
    await page.clock.runFor(21_000);
    await press(page, "Retry");
    await page.getByRole("application").waitFor();
  });

  test("is not taken from the cache by Retry", async () => {
    const page = await world.embed("<maze-widget></maze-widget>");
    await set(page, { src: "/cached.txt" });
    expect(await errorOf(page)).toContain("404");
    world.files.set("/cached.txt", MAZE);
    await press(page, "Retry");
    await page.getByRole("application").waitFor();
  });

  test("stops the timer meanwhile", async () => {
    const { page, recover } = await failing("**/maze.txt?again", () => {});
    await page.clock.install();
    await set(page, { src: "/maze.txt", timer: true });
    await page.getByRole("application").press("ArrowRight");
    await set(page, { src: "/maze.txt?again" });
    await page.clock.runFor(15_000);
    await recover();
    await set(page, { src: "/maze.txt" });
    expect(await page.getByRole("timer").textContent()).toMatch(/^0:0\d$/);
  });

  test("is named where a web page came in its place", async () => {
    const { page } = await failing("**/maze.txt", (route) =>
      route.fulfill({ contentType: "text/html", body: "<!doctype html>" }),
    );
    await set(page, { src: "/maze.txt" });
    expect(await errorOf(page)).toContain('"/maze.txt" did not load: it is a web page');
  });

  test.each([
    ["/v1/maze.svg?seed=1&sise=5", "Did you mean size?"],
    ["/v1/maze.svg?wallColor=#f00&size=5", "%23"],
  ])("from the API link %s says why", async (link, words) => {
    const page = await world.embed("<maze-widget></maze-widget>");
    await set(page, { src: world.worker.origin + link });
    expect(await errorOf(page)).toContain(words);
  });

  test.each([
    ["solver", { replay: "build" }],
    ["solver", { solution: true }],
    ["masks", { mask: "heart" }],
    ["parse", { src: "/maze.txt" }],
  ])("because its %s chunk failed comes with Retry", async (part, properties) => {
    const { page, recover } = await failing(`**/chunk-${part}-*`, (route) => route.abort());
    await set(page, properties);
    expect(await errorOf(page)).toContain("A part of the element did not load");
    await recover();
    await press(page, "Retry");
    await page.getByRole("application").waitFor();
  });

  test("its solver leaves the game on show, and Solve can be pressed again", async () => {
    const { page, recover } = await failing("**/chunk-solver-*", (route) => route.abort());
    await press(page, "Solve");
    await expect.poll(() => statusOf(page)).toContain("did not load");
    await recover();
    await press(page, "Solve");
    await expect.poll(() => statusOf(page)).toContain("The way shown");
  });
});

describe.skipIf(!browserPath)("an element's author", () => {
  const world = useBrowser();

  test("can add to the labels twice in one tick", async () => {
    const page = await world.embed("<maze-widget></maze-widget>");
    await change(page, (widget) => {
      widget.labels = { ...widget.labels, hint: "Tipp {constructor}" };
      widget.labels = { ...widget.labels, solve: "Lösen" };
    });
    expect(await page.locator("[part=actions] button").allTextContents()).toEqual([
      "Tipp {constructor}",
      "Restart",
      "Lösen",
      "New",
    ]);
  });

  test("is warned of a misspelt attribute, and of no other", async () => {
    const page = await world.embed("<maze-widget></maze-widget>");
    const warnings = await page.evaluate(() => {
      const heard = [];
      console.warn = (text) => heard.push(text);
      const widget = document.createElement("maze-widget");
      for (const name of ["sede", "id", "class", "part", "slot", "title", "data-size", "tabindex"])
        widget.setAttribute(name, "1");
      document.body.append(widget);
      return heard;
    });
    expect(warnings).toEqual(["<maze-widget> has no attribute sede. Did you mean seed?"]);
  });
});
