import { once } from "node:events";
import { createServer } from "node:http";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { findProgram } from "./environment.ts";
import { startWorker } from "./worker.ts";

const BROWSERS = [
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
 * For the tests of one `describe`: the Worker, a browser, and somebody else's site on another origin under a strict
 * Content-Security-Policy. A test fails if one of its pages throws or breaks the policy.
 */
export function useBrowser() {
  const world = { worker: undefined, browser: undefined, hostOrigin: "", files: new Map(), visit, embed };
  const faults = [];
  const host = createServer(async (request, response) => {
    const file = await world.files.get(request.url);
    const { origin } = world.worker;
    response.writeHead(file === undefined ? 404 : 200, {
      "Content-Type": request.url.endsWith(".html") ? "text/html; charset=utf-8" : "text/plain; charset=utf-8",
      "Content-Security-Policy": `default-src 'none'; script-src ${origin}; connect-src 'self' ${origin}; require-trusted-types-for 'script'`,
    });
    response.end(file);
  });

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
    await page.addInitScript(() => {
      window.events = [];
      for (const thing of ["maze", "puzzle"]) {
        for (const type of ["ready", "move", "complete", "error"]) {
          addEventListener(`${thing}-${type}`, ({ type, detail }) =>
            events.push({ type, ...JSON.parse(JSON.stringify(detail)) }),
          );
        }
      }
    });
    await page.goto(new URL(url, world.worker.origin).href);
    return page;
  }

  /** Opens a page of the other site that holds `body` and loads the elements that `body` uses. */
  function embed(body, contextOptions = {}) {
    const scripts = ["maze-widget", "puzzle-widget"]
      .filter((tag) => body.includes(`<${tag}`))
      .map((tag) => `<script type="module" src="${world.worker.origin}/${tag}.js"></script>`);
    const path = `/${world.files.size}.html`;
    const head = `<meta name="viewport" content="width=device-width"><title>Host</title>${scripts.join("")}`;
    world.files.set(path, `<!doctype html><html lang="en">${head}<main><h1>Host</h1>${body}</main></html>`);
    return visit(world.hostOrigin + path, contextOptions);
  }

  beforeAll(async () => {
    await once(host.listen(0, "127.0.0.1"), "listening");
    world.hostOrigin = `http://127.0.0.1:${host.address().port}`;
    [world.worker, world.browser] = await Promise.all([
      startWorker(),
      chromium.launch({ executablePath: browserPath }),
    ]);
  });
  afterEach(async () => {
    await Promise.all(world.browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    host.close().closeAllConnections();
    await Promise.all([world.browser?.close(), world.worker?.stop()]);
  });
  return world;
}
