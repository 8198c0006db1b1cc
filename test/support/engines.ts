// Chromium, Firefox and WebKit behind one driver, which sends input as a user's devices would:
//   goto(url), evaluate(fn, ...args), press(key), screenshot(), close()
//   drag(points) and, where the engine can, touch(points), which press on the first point and let go on the last
import { spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";
import { Key, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { browserPath } from "./browser.ts";
import { findProgram } from "./environment.ts";

const WINDOW = { width: 800, height: 900 };

const firefoxPath = findProgram(
  ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"],
  "the tests in Firefox",
);
const webKitDriverPath = findProgram(["WebKitWebDriver"], "the tests in WebKit");
const xvfbPath = webKitDriverPath && findProgram(["Xvfb"], "the tests in WebKit");

export const ENGINES = [
  {
    name: "Chromium",
    isInstalled: Boolean(browserPath),
    canTouch: true,
    canScrollByTouch: true,
    // Chromium's sandbox does not start for root, as in CI. Playwright leaves it off too.
    start: () => startPuppeteer({ browser: "chrome", executablePath: browserPath, args: ["--no-sandbox"] }),
  },
  {
    name: "Firefox",
    isInstalled: Boolean(firefoxPath),
    canTouch: true,
    // Its driver's touches reach the page, but not the part of the browser that scrolls.
    canScrollByTouch: false,
    start: () => startPuppeteer({ browser: "firefox", executablePath: firefoxPath }),
  },
  {
    name: "WebKit",
    isInstalled: Boolean(xvfbPath),
    // Its driver turns a finger into a mouse.
    canTouch: false,
    canScrollByTouch: false,
    start: startWebKit,
  },
];

async function startPuppeteer(options) {
  const browser = await puppeteer.launch({ ...options, defaultViewport: { ...WINDOW, hasTouch: true } });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (fn, ...args) => page.evaluate(fn, ...args),
    press: (key) => page.keyboard.press(key),
    async drag([first, ...others]) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of others) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    async touch([first, ...others]) {
      const finger = await page.touchscreen.touchStart(first.x, first.y);
      for (const { x, y } of others) await finger.move(x, y);
      await finger.end();
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
async function startWebKit() {
  const xvfb = spawn(xvfbPath, ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  process.once("exit", () => xvfb.kill());
  const [display] = await once(xvfb.stdout, "data");
  const port = await findFreePort("127.0.0.1");
  const service = new DriverService(webKitDriverPath, {
    hostname: "127.0.0.1",
    port,
    args: [`--port=${port}`],
    env: { ...process.env, DISPLAY: `:${Number(display)}`, GDK_BACKEND: "x11" },
  });
  const stop = () => service.kill().finally(() => xvfb.kill());
  const client = service.start().then((url) => new HttpClient(url));
  // `stop` is called after `quit`, and also if no session comes about.
  const browser = await WebDriver.createSession(new Executor(client), {}, stop);
  await browser.manage().window().setRect(WINDOW);
  return {
    goto: (url) => browser.get(url),
    evaluate: (fn, ...args) => browser.executeScript(fn, ...args),
    press: (key) =>
      browser
        .actions()
        .sendKeys(Key[key.replace(/\B[A-Z]/, "_$&").toUpperCase()])
        .perform(),
    drag([first, ...others]) {
      const actions = browser
        .actions()
        .move({ ...first, duration: 0 })
        .press();
      for (const point of others) actions.move({ ...point, duration: 0 });
      return actions.release().perform();
    },
    screenshot: async () => Buffer.from(await browser.takeScreenshot(), "base64"),
    close: () => browser.quit(),
  };
}
