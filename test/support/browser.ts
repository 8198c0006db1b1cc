import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { findProgram } from "./environment.ts";
import { recordEvents, useHost } from "./host.ts";

/** The headless shell opens a page in a third of the time that the whole browser takes. */
const BROWSERS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

export const browserPath = findProgram(
  process.env.CHROME_PATH ? [process.env.CHROME_PATH] : BROWSERS,
  "the browser tests",
);

/**
 * For the tests of one `describe`: what `useHost` gives, and Chromium. A test fails if one of its pages throws or breaks
 * the host's policy.
 */
export function useBrowser() {
  const world = Object.assign(useHost(), { browser: undefined, visit, embed });
  const faults = [];

  /** Opens a URL, or a path on the Worker. `page.requests` lists what the page fetches. */
  async function visit(url, contextOptions = {}) {
    const page = await (await world.browser.newContext(contextOptions)).newPage();
    page.setDefaultTimeout(20_000);
    page.requests = [];
    page.on("request", (request) => page.requests.push(request.url()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => /Content.Security.Policy|Trusted/i.test(message.text()) && faults.push(message.text()),
    );
    await page.addInitScript(recordEvents);
    await page.goto(new URL(url, world.worker.origin).href);
    return page;
  }

  /** Opens a page of the other site that holds `body` and loads the elements that `body` uses. */
  function embed(body, contextOptions = {}) {
    return visit(world.publish(body), contextOptions);
  }

  beforeAll(async () => {
    world.browser = await chromium.launch({ executablePath: browserPath });
  });
  afterEach(async () => {
    await Promise.all(world.browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => world.browser?.close());
  return world;
}
