import { describe, expect, test } from "vitest";
import { guideNames } from "../docs/guides.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { expectAccessible } from "../support/widgets.ts";

describe.skipIf(!browserPath)("the manual on the site", () => {
  const world = useBrowser();

  test("has every guide, and each of its links, anchors and pictures is there", async () => {
    const first = `${world.worker.origin}/manual/`;
    const bodies = new Map();
    const links = new Set([first]);
    for (const link of links) {
      const [url, anchor] = link.split("#");
      if (!bodies.has(url)) {
        const response = await fetch(url, { redirect: "manual" });
        expect(response.status, url).toBe(200);
        bodies.set(url, await response.text());
      }
      if (anchor) expect(bodies.get(url), link).toContain(`id="${decodeURIComponent(anchor)}"`);
      if (!url.startsWith(first)) continue;
      for (const [, target] of bodies.get(url).matchAll(/<(?:a|img)\b[^>]* (?:href|src)="(?!\w+:)([^"]+)"/g))
        links.add(new URL(target, url).href);
    }
    for (const name of guideNames) expect([...bodies.keys()]).toContain(`${first}guides/${name.replace(".md", "")}`);
  });

  test("shows a guide on a phone", async () => {
    const page = await world.visit("/manual/guides/embedding", { viewport: { width: 320, height: 640 } });
    expect(await page.title()).toBe("Mazewright: A game on your site");
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);
    await expectAccessible(page);
  });
});
