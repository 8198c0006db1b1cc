import { decode } from "fast-png";
import { describe, expect, test } from "vitest";
import { toPng } from "../../shared/export/index.ts";
import { generateMaze } from "../../shared/index.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { download, drop, queryOf, shown } from "../support/site.ts";
import { press } from "../support/widgets.ts";

const SQUARE = generateMaze({ rows: 5, cols: 8, seed: 1 });
const ROUND = generateMaze({ shape: "circle", size: 6, seed: 1 });

/** A closed oval, 2,048 × 1,024 once drawn. A wall from the top ends at y = 717, and a ring shuts off the right. */
const OVAL = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100"><path d="M0 0h200v100H0z" fill="#fff"/>
  <g fill="none" stroke="#000" stroke-width="2"><ellipse cx="100" cy="50" rx="95" ry="45"/><path d="M100 5v65"/>
  <circle cx="170" cy="50" r="12"/></g></svg>`;

const choose = (page, name, mimeType, bytes) =>
  page.getByLabel("Choose a maze to solve").setInputFiles({ name, mimeType, buffer: Buffer.from(bytes) });
const status = (page, hasText) => page.locator(".picture-status", { hasText }).waitFor();
const marks = (page) =>
  page.locator(".picture :is(.start, .goal)").evaluateAll((all) => all.map((m) => m.style.cssText));

async function tap(page, x, y) {
  const { width, height } = await page.locator(".picture").boundingBox();
  await page.locator(".picture").click({ position: { x: x * width, y: y * height } });
}

/** A PNG in another format, encoded by the browser. */
async function convert(page, png, type) {
  const bytes = await page.evaluate(
    async ([bytes, type]) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height);
      canvas.getContext("2d").drawImage(image, 0, 0);
      return [...new Uint8Array(await (await canvas.convertToBlob({ type, quality: 1 })).arrayBuffer())];
    },
    [[...png], type],
  );
  return Buffer.from(bytes);
}

describe.skipIf(!browserPath)("a picture of a maze", () => {
  const world = useBrowser();

  test("is asked about when dropped, pasted or chosen as a logo, and is used as the visitor says", async () => {
    const page = await world.visit("/?seed=x");
    const png = await toPng(ROUND);
    await drop(page, "round.png", png, "image/png");
    await press(page, "Cancel");
    await page
      .locator(".logo input")
      .setInputFiles({ name: "round.png", mimeType: "image/png", buffer: Buffer.from(png) });
    await press(page, "A maze: solve it");
    await page.locator(".picture").waitFor();
    expect(queryOf(page).mask).toBeUndefined();

    await page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([text], "oval.svg", { type: "image/svg+xml" }));
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, OVAL);
    await press(page, "A logo: make a maze in its shape");
    await page.getByRole("img", { name: "The outline that was found" }).waitFor();
  });

  test("of squares is playable, even as a WebP without its name, and can show the way on itself", async () => {
    const page = await world.visit("/solve?seed=x");
    await choose(page, "maze", "application/octet-stream", await convert(page, await toPng(SQUARE), "image/webp"));
    await page.getByRole("heading", { name: "maze", exact: true }).waitFor();
    const { options: _, ...drawn } = SQUARE.toJSON();
    expect(JSON.parse(await download(page, /^JSON/))).toEqual(drawn);
    await press(page, "Show the way on my picture");
    await status(page, "Solved");
    await press(page, "Play, print or share this maze");
    expect(await shown(page, "maze")).toEqual(drawn);
  });

  test("with no ends asks for them, draws the way round the wall, and keeps them over a reload and Back", async () => {
    const page = await world.visit("/solve?seed=x");
    await choose(page, "oval.svg", "image/svg+xml", OVAL);
    await status(page, "Tap the start");
    await tap(page, 0.35, 0.3);
    await status(page, "Now tap the goal");
    await tap(page, 0.85, 0.5);
    await status(page, "No way joins");
    expect(await page.getByRole("button", { name: "Download PNG" }).isDisabled()).toBe(true);
    await press(page, "goal");
    await tap(page, 0.65, 0.3);
    await status(page, "Solved");

    const { width, height, data } = decode(await download(page, "Download PNG"));
    expect([width, height]).toEqual([2048, 1024]);
    const isColoured = (at) => data[at] !== data[at + 1] || data[at] !== data[at + 2];
    const crossings = Array.from({ length: height }, (_, y) => y).filter((y) => isColoured(4 * (y * width + 1024)));
    expect(crossings[0]).toBeGreaterThan(717);
    expect(crossings.at(-1)).toBeLessThan(963);

    const before = await marks(page);
    await page.reload();
    await press(page, "New maze");
    await page.goBack();
    await status(page, "Solved");
    expect(await marks(page)).toEqual(before);
    await press(page, "Clear my ends");
    await status(page, "Tap the start");
  });

  test("says which end the next tap moves, and is not solved by a double tap", async () => {
    const page = await world.visit("/solve?seed=x");
    await choose(page, "round.png", "image/png", await toPng(ROUND));
    await status(page, "Solved. Tap to move the start.");
    await tap(page, 0.3, 0.3);
    await status(page, "Solved. Tap to move the goal.");
    await tap(page, 0.3, 0.3);
    await status(page, "Both ends are in one place");
    expect(await page.getByRole("button", { name: "Download PNG" }).isDisabled()).toBe(true);
    await tap(page, 0.7, 0.7);
    await status(page, "Solved");
  });

  test("takes its ends from the keyboard", async () => {
    const page = await world.visit("/solve?seed=x");
    await choose(page, "oval.svg", "image/svg+xml", OVAL);
    await status(page, "Tap the start");
    const keys = [...Array(3).fill("ArrowLeft"), "Enter", ...Array(6).fill("ArrowRight"), "Enter"];
    for (const key of keys) await page.locator(".picture").press(key);
    await status(page, "Solved");
    expect((await marks(page)).map((style) => style.match(/\d+/)[0])).toEqual(["42", "57"]);
  });

  test("from a phone's camera is turned upright", async () => {
    const page = await world.visit("/solve?seed=x", { hasTouch: true, isMobile: true });
    const png = await toPng(generateMaze({ shape: "hex", rows: 4, cols: 9, seed: 1 }));
    const jpeg = await convert(page, png, "image/jpeg");
    // An Exif segment whose only tag is orientation 6: a quarter turn.
    const exif = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
    const buffer = Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText("Take a photo").tap()]);
    await chooser.setFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer });
    await status(page, "Solved");
    const [saved, original] = [decode(await download(page, "Download PNG")), decode(png)];
    expect([saved.width, saved.height]).toEqual([original.height, original.width]);
  });
});
