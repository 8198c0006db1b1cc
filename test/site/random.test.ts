// A seeded walk through the site. After each step, every other way to get at the maze or puzzle must give what is on
// screen. MAZEWRIGHT_WALK=7 takes another walk.
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mazeFormats } from "../../shared/export/formats.ts";
import { toPng } from "../../shared/export/index.ts";
import { generateMaze } from "../../shared/index.ts";
import { puzzleFormats } from "../../shared/puzzle/writers.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { download, drop, set } from "../support/site.ts";
import { press } from "../support/widgets.ts";

const SEED = Number(process.env.MAZEWRIGHT_WALK ?? 1);
const STEPS = 25;
const PATIENCE = { timeout: 15_000 };

const MAZE_FILES = {
  "hall.txt": "#######\n#S    #\n# ### #\n#    G#\n#######",
  "yard.txt": "S...\n.##.\n....\n.#.G",
  "shut.txt": "S.#.\n..#G",
  "hex.json": JSON.stringify(generateMaze({ shape: "hex", size: 5, seed: 1 })),
};
const PICTURES = {
  "square.png": await toPng(generateMaze({ rows: 5, cols: 8, seed: 1 })),
  "round.png": await toPng(generateMaze({ shape: "circle", size: 4, seed: 1 })),
};
const LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1h3v4h4v3H1z"/></svg>';
const PUZZLE_FILES = {
  "snail.txt": "3\n8 1 3\n0 2 4\n7 6 5",
  "rows.json": JSON.stringify({
    version: 1,
    rows: 3,
    cols: 3,
    tiles: [1, 2, 3, 0, 5, 6, 4, 7, 8],
    goal: [1, 2, 3, 4, 5, 6, 7, 8, 0],
  }),
};
const PUZZLE_TILES = { "snail.txt": "8,1,3,0,2,4,7,6,5", "rows.json": "1,2,3,0,5,6,4,7,8" };

const PAGES = { "/": "Make", "/solve": "Solve", "/print": "Print", "/study": "Study", "/puzzle": "Puzzles" };

/** Options to type, where the page has their field. */
const MAZE_FIELDS = { maxG: ["3", "500", ""], blocked: ["1,0", ""], search: ["bfs", "greedy"], start: ["0,0", ""] };
const FIELDS = {
  "/": { ...MAZE_FIELDS, maskText: ["Al", ""], wallColor: ["navy"], braid: ["0.5"], cellSize: ["12"] },
  "/solve": MAZE_FIELDS,
  "/print": { title: ["Mine", ""] },
  "/study": { maxG: ["3", "500", ""] },
  "/puzzle": { maxG: ["2", "90", ""], cellSize: ["30"], seed: ["a", "b"] },
};

/** Runs in a page. Fresh seeds come from Math.random, so it is made to depend on the URL and the history alone. */
function seedRandom() {
  let calls = 0;
  Math.random = () => {
    let hash = ++calls;
    for (const letter of location.search + history.length) hash = Math.imul(hash ^ letter.codePointAt(0), 16_777_619);
    return (hash >>> 0) / 2 ** 32;
  };
}

/** Runs in a page. Gives what a visitor sees, or nothing while the page is at work. */
function readScreen() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const texts = (selector) => all(selector).map((each) => each.textContent.trim().replace(/\s+/g, " "));
  const widget = document.querySelector(":is(maze-widget, puzzle-widget):not([inert])");
  const notes = texts("[role=alert], .verdict, .needs, .picture-status");
  const isBusy = widget?.isUpdatePending || widget?.shadowRoot?.querySelector(".busy");
  if (isBusy || notes.some((text) => text.includes("…")) || !(widget?.maze || widget?.puzzle || notes.length)) return;
  const isPuzzle = widget?.localName === "puzzle-widget";
  return JSON.parse(
    JSON.stringify({
      heading: texts("h1")[0],
      subject: isPuzzle ? widget.puzzle : widget?.maze,
      tiles: isPuzzle ? widget.view?.position.asPuzzle.tiles : undefined,
      way: widget?.shadowRoot.querySelector("[part=solution]")?.getAttribute("d"),
      picture: document.querySelector(".picture canvas")?.toDataURL(),
      chosen: texts("main [aria-pressed=true]:not(.ends *)"),
      snippets: texts("#play-link, #iframe, #snippet, #study-link"),
      moves: texts("#moves"),
      notes,
    }),
  );
}

/** The screen, once it has stopped changing. */
async function screenOf(page) {
  let [before, now] = [];
  const isStill = async () => {
    // A page that is being left cannot be read.
    [before, now] = [now, await page.evaluate(readScreen).catch(() => undefined)];
    return now !== undefined && JSON.stringify(now) === JSON.stringify(before);
  };
  await expect.poll(isStill, { ...PATIENCE, interval: 60, message: `${page.url()} comes to rest` }).toBe(true);
  return now;
}

const expectScreen = (page, expected, message) =>
  expect.poll(() => page.evaluate(readScreen), { ...PATIENCE, message }).toEqual(expected);

const entryKey = (page) => page.evaluate(() => navigation.currentEntry.key);
const expectNewEntry = (page, before) => expect.poll(() => entryKey(page), PATIENCE).not.toBe(before);
const pathOf = (page) => new URL(page.url()).pathname;
const isPuzzlePage = (page) => pathOf(page) === "/puzzle";

/** Each takes one step and describes it, or gives nothing if the page has no such step. `pick` chooses from a list. */
const ACTIONS = {
  async choose(page, pick) {
    const buttons = page.locator(
      "main button[aria-pressed=false]:visible:enabled:not(.ends *, maze-widget *, puzzle-widget *)",
    );
    // A hard puzzle and a book take seconds each.
    const button = pick(await buttons.filter({ hasNotText: /5×5|4×4|book/ }).all());
    const label = await button?.evaluate((each) => each.ariaLabel ?? each.textContent.trim());
    await button?.click();
    return label;
  },
  async type(page, pick) {
    const [name, values] = pick(Object.entries(FIELDS[pathOf(page)]));
    if (!(await page.locator(`#${name}:enabled`).count())) return;
    const value = pick(values);
    await set(page, name, value);
    return `${name}=${value}`;
  },
  async press(page, pick) {
    const name =
      /^(New maze|New puzzle|Solve|Restart|Allow it|Invert|Play, print or share this maze|Show the way on my picture)$/;
    const button = pick(await page.getByRole("button", { name, disabled: false }).all());
    const label = await button?.innerText();
    await button?.click();
    return label;
  },
  async drop(page, pick) {
    const files = isPuzzlePage(page) ? PUZZLE_FILES : MAZE_FILES;
    const name = pick(Object.keys(files));
    const before = await entryKey(page);
    await drop(page, name, files[name]);
    // The same board again makes no history entry.
    if (isPuzzlePage(page)) await page.waitForURL((url) => url.searchParams.get("tiles") === PUZZLE_TILES[name]);
    else await expectNewEntry(page, before);
    return name;
  },
  async dropPicture(page, pick) {
    if (isPuzzlePage(page) || pathOf(page) === "/study") return;
    const name = pick(["logo.svg", ...Object.keys(PICTURES)]);
    const before = await entryKey(page);
    await drop(page, name, PICTURES[name] ?? LOGO, name in PICTURES ? "image/png" : "image/svg+xml");
    await press(page, name in PICTURES ? "A maze: solve it" : "A logo: make a maze in its shape");
    await (name in PICTURES ? expectNewEntry(page, before) : page.waitForURL(/mask=M/));
    return name;
  },
  async go(page, pick, path = pick(Object.keys(PAGES))) {
    const name = PAGES[path];
    if (path === pathOf(page)) return;
    await page.getByRole("navigation", { name: "Site" }).getByRole("link", { name }).click();
    await page.waitForURL((url) => url.pathname === path);
    return path;
  },
  async back(page) {
    if (await page.evaluate(() => navigation.canGoBack)) return page.goBack().then(() => "Back");
  },
  async forward(page) {
    if (await page.evaluate(() => navigation.canGoForward)) return page.goForward().then(() => "Forward");
  },
  reload: (page) => page.reload().then(() => "Reload"),
};
/** Every fifth step starts one of these, so that each walk opens a file on each page. */
const TOUR = Object.keys(PAGES).map((path) => [["go", path], [path === "/solve" ? "dropPicture" : "drop"]]);
const REVISITS = ["back", "forward", "reload"];
/** The walk deals these in a random order, again and again, so that even a short one has every kind of step. */
const DECK = [...Object.keys(ACTIONS), "choose", "type", "press", "back"];

describe.skipIf(!browserPath)("a random walk through the site", async () => {
  const world = useBrowser();
  const numbers = await fc.sample(fc.noBias(fc.nat()), { seed: SEED, numRuns: 5000 });
  const pick = (list) => list[numbers.pop() % list.length];

  async function checkDownloads(page, screen, file) {
    const buttons = page.locator(".downloads button:enabled");
    if (!(await buttons.count())) return;
    await buttons.first().evaluate((button) => button.closest("details")?.setAttribute("open", ""));
    const stored = await download(page, /^JSON/);
    const { subject, tiles, way } = screen;
    if (tiles) expect(JSON.parse(stored)).toMatchObject({ tiles, goal: subject.goal });
    else expect(JSON.parse(stored)).toEqual(subject);

    // One more format, against the API link beside it.
    const extension = pick(
      (await buttons.allTextContents()).map((text) => text.trim().split(" ")[0].toLowerCase()).slice(1),
    );
    const saved = await download(page, new RegExp(`^${extension.toUpperCase()}`));
    await page.getByLabel("Route", { exact: true }).selectOption(`/v1/${tiles ? "puzzle" : "maze"}.${extension}`);
    const [url] = /http[^' ]+/.exec(await page.locator("#api-link").textContent());
    const reply = await world.worker.fetch(url, file ? { method: "POST", body: MAZE_FILES[file] ?? stored } : {});
    const served = Buffer.from(await reply.arrayBuffer());
    expect(reply.status, `${url}: ${served.subarray(0, 300)}`).toBe(200);
    // Browsers and servers may compress the same bytes differently, so these two are compared by their headers.
    const end = { png: 24, pdf: 8 }[extension];
    expect(saved.subarray(0, end).equals(served.subarray(0, end)), `the download is that of ${url}`).toBe(true);
    if (!tiles && ["svg", "txt", "png", "pdf"].includes(extension))
      expect(url.includes("solution=true"), url).toBe(Boolean(way));
    if (file in PICTURES) world.files.set("/maze.json", stored);
  }

  async function checkSnippet(other, snippet, screen) {
    if (snippet.startsWith("<script")) {
      world.files.set("/pasted.html", snippet);
      await other.goto(`${world.hostOrigin}/pasted.html`);
    } else await other.goto(/http[^"]+/.exec(snippet)[0].replaceAll("&#38;", "&"));
    const shown = async () => {
      const { subject, way } = (await other.evaluate(readScreen)) ?? {};
      return { subject: subject && { ...subject, options: undefined }, way };
    };
    const expected = { subject: { ...screen.subject, options: undefined }, way: screen.way };
    await expect.poll(shown, { ...PATIENCE, message: snippet }).toEqual(expected);
  }

  test("offers every format", async () => {
    for (const [path, formats] of Object.entries({ "/?seed=a": mazeFormats, "/puzzle": puzzleFormats })) {
      const buttons = (await world.visit(path)).locator(".downloads button");
      const offered = async () => (await buttons.allTextContents()).map((text) => text.split(" ")[0].toLowerCase());
      await expect.poll(offered, PATIENCE).toEqual(Object.keys(formats));
    }
  });

  test(`walk ${SEED}: the URL, Back, the downloads and the snippets give what is on screen`, {
    timeout: 300_000,
  }, async ({ onTestFailed }) => {
    const [page, other] = await Promise.all([0, 1].map(() => world.visit("about:blank", { reducedMotion: "reduce" })));
    await page.addInitScript(seedRandom);
    await page.goto(`${world.worker.origin}/?seed=walk&size=6`);
    for (const [name, text] of Object.entries(MAZE_FILES)) world.files.set(`/${name}`, text);
    const log = [];
    onTestFailed(() => console.error(`The walk was:\n${log.join("\n")}`));
    /** What each history entry showed when it was left. */
    const screens = new Map([[await entryKey(page), await screenOf(page)]]);
    const checked = new Set();

    const tour = structuredClone(TOUR);
    for (let deck = []; log.length < STEPS; ) {
      if (deck.length === 0) deck = [...DECK];
      const [action, path] = tour[Math.floor(log.length / 5)].shift() ?? deck.splice(pick([...deck.keys()]), 1);
      const step = await ACTIONS[action](page, pick, path);
      if (!step) continue;
      log.push(`${action} ${step} → ${page.url()}`);
      if (REVISITS.includes(action)) await expectScreen(page, screens.get(await entryKey(page)), step);
      const screen = await screenOf(page);
      screens.set(await entryKey(page), screen);

      // The other checks would only repeat themselves.
      const state = JSON.stringify([page.url(), screen]);
      if (checked.has(state)) continue;
      checked.add(state);

      const file = Object.keys({ ...MAZE_FILES, ...PICTURES }).find((name) => screen.heading.endsWith(name));
      await checkDownloads(page, screen, file);
      for (const snippet of screen.snippets) {
        const pair = JSON.stringify([snippet, screen.subject, screen.way]);
        if (!checked.has(pair)) await checkSnippet(other, snippet, screen);
        checked.add(pair);
      }
      const hasFile = await page.evaluate(() => Boolean(history.state?.file));
      await (hasFile ? page.reload() : other.goto("about:blank").then(() => other.goto(page.url())));
      await expectScreen(hasFile ? page : other, screen, hasFile ? "a reload" : "the URL opened afresh");
    }
  });
});
