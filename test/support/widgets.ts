import axe from "axe-core";
import { expect } from "vitest";

export const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };

export const eventsOf = (page, type) => page.evaluate((type) => events.filter((event) => event.type === type), type);

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export const statusOf = async (page) => (await page.getByRole("status").textContent()).trim();

/** Makes a change to the first element with a tag, and waits until it shows. */
export async function change(page, edit, argument = undefined, tag = "maze-widget") {
  const widget = page.locator(tag).first();
  await widget.evaluate(edit, argument);
  await widget.evaluate((element) => element.updateComplete);
}

/** Puts a finger on the first point, and draws it through the others. Unlike a dispatched event, this can scroll. */
export async function swipe(page, [first, ...others]) {
  const device = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", first);
  for (const point of others) await send("touchMove", point);
  await send("touchEnd");
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

/** The element's height at many widths. Where a line breaks depends on the machine's fonts, so a few could all be lucky. */
export const heightsOf = (page) =>
  page.locator("maze-widget, puzzle-widget").evaluate((widget) => {
    const heights = {};
    for (let width = 200; width <= 1200; width += 2) {
      widget.style.width = `${width}px`;
      heights[width] = widget.getBoundingClientRect().height;
    }
    return heights;
  });

/** Waits for the end of a glide, which draws its part of the trail as a dash. */
export const glideEnd = (page) => page.locator("[part=trail] > path").waitFor({ state: "detached" });

/** In the overlay's units, of which a cell has 20. */
export async function trailLength(page) {
  await glideEnd(page);
  return page
    .locator("[part=trail] path")
    .evaluateAll((paths) => paths.reduce((sum, path) => sum + path.getTotalLength(), 0));
}
