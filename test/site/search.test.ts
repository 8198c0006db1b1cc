import { describe, expect, test } from "vitest";
import { browserPath, useBrowser } from "../support/browser.ts";
import { apiLinks, set } from "../support/site.ts";

describe.skipIf(!browserPath)("search options on the site", () => {
  const world = useBrowser();

  test.each(["bfs", "dfs", "uniform"])(
    "%s sets a weight aside, and has a partial way and links that work",
    async (search) => {
      const page = await world.visit(`/?size=5&seed=1&weight=2&maxDepth=5&partial&solution`);
      await set(page, "search", search);
      await page.getByText("It came closest in").waitFor();
      expect(await page.locator("#weight").isDisabled()).toBe(true);
      for (const url of Object.values(await apiLinks(page)))
        expect((await world.worker.fetch(url)).status, url).toBe(200);
    },
  );

  test("/puzzle says where the exact search stopped, and what followed", async () => {
    const page = await world.visit("/puzzle?tiles=8,6,7,0,4,5,2,3,1&maxExpanded=10&solution");
    await page.getByText("stopped at its budget of 10 states, and a beam search followed").waitFor();
    expect(await page.locator('dt:text-is("Heuristic") + dd').textContent()).toBe("beam-score");
  });
});
