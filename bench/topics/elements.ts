import { chromium } from "playwright-core";
import { generateMaze, solveMaze } from "../../shared/index.ts";
import type { Row } from "../table.ts";

// The tests' helpers have no types, so they are imported where the type checker does not follow.
const { gzippedSizeOf } = await import(new URL("../../test/support/scripts.ts", import.meta.url).href);
const { browserPath } = await import(new URL("../../test/support/browser.ts", import.meta.url).href);

/** How many moves are timed. Each has a frame of its own. */
const MOVES = 120;

/** The page's milliseconds of work for a move and its frame, to and fro just before the goal, where the trail is longest. */
async function moveTime(size: number): Promise<number> {
  const keys = (solveMaze(generateMaze({ size, seed: 1 })).moves ?? [])
    .map((move) => `Arrow${move[0].toUpperCase()}${move.slice(1)}`)
    .slice(0, -1);
  const browser = await chromium.launch({ executablePath: browserPath });
  try {
    const page = await browser.newPage({ viewport: { width: 320, height: 700 }, reducedMotion: "reduce" });
    const body = `<script type="module" src="/maze-widget.js"></script><maze-widget size="${size}" seed="1" fog="4"></maze-widget>`;
    await page.route("**/*.js", (route) =>
      route.fulfill({ path: `dist/site${new URL(route.request().url()).pathname}` }),
    );
    await page.route("http://localhost/", (route) => route.fulfill({ contentType: "text/html", body }));
    await page.goto("http://localhost/");
    await page.locator("[part=board]").waitFor();
    const press = (keys: string[], wait: string): Promise<unknown> =>
      page.evaluate(`(async () => {
        const board = document.querySelector("maze-widget").shadowRoot.querySelector("[part=board]");
        for (const key of ${JSON.stringify(keys)}) {
          board.dispatchEvent(new KeyboardEvent("keydown", { key }));
          await ${wait};
        }
      })()`);
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    const seconds = async (): Promise<number> =>
      (await session.send("Performance.getMetrics")).metrics.filter(({ name }) => name === "TaskDuration")[0].value;
    const toAndFro = Array.from({ length: MOVES }, (_, i) => (i % 2 ? keys[keys.length - 1] : "Backspace"));
    await press(keys, "undefined");
    await press(toAndFro, "new Promise(requestAnimationFrame)");
    const before = await seconds();
    await press(toAndFro, "new Promise(requestAnimationFrame)");
    return (1000 * ((await seconds()) - before)) / MOVES;
  } finally {
    await browser.close();
  }
}

export default async function* elements(): AsyncGenerator<Row> {
  const row = (work: string, script: string, lazy = false): Row => ({
    work: `${work}, gzipped`,
    ours: gzippedSizeOf(script, { lazy }) / 1000,
    unit: "kB",
  });
  yield { ...row("All that a bare `<maze-widget>` loads", "maze-widget.js"), target: 64 };
  yield row("The same with the parts that load on first use", "maze-widget.js", true);
  yield row("All that a bare `<puzzle-widget>` loads", "puzzle-widget.js");
  if (!browserPath) return;
  const work = "A move with `fog` and `zoom`, 200×200 against 20×20";
  yield { work, ours: await moveTime(200), yardstick: await moveTime(20) };
}
