import { describe, expect, test } from "vitest";
import { browserPath, useBrowser } from "../support/browser.ts";
import { apiLinks, drop, queryOf, set } from "../support/site.ts";

describe.skipIf(!browserPath)("move options on the site", () => {
  const world = useBrowser();

  test("they reach the verdict and the links, and go with a change of shape", async () => {
    const page = await world.visit("/?size=8&seed=1&braid=1&solution");
    const moves = { diagonal: true, cutCorners: true, diagonalCost: "1.5", blocked: "[[1,1],[3,4]]" };
    for (const [name, value] of Object.entries(moves)) await set(page, name, value);
    await page.getByText("Solved in 16 moves at a cost of 20, the cheapest.").waitFor();
    expect(await page.locator("#heuristic option:checked").textContent()).toContain("default");
    const links = await apiLinks(page);
    expect(await (await world.worker.fetch(links["/v1/maze/solution"])).json()).toMatchObject({ length: 16, cost: 20 });
    for (const url of Object.values(links)) expect((await world.worker.fetch(url)).status, url).toBe(200);

    await set(page, "shape", "circle");
    expect(Object.keys(queryOf(page)).filter((name) => name in moves)).toEqual([]);
  });

  test("the verdict on terrain gives the cost", async () => {
    const page = await world.visit("/");
    await drop(page, "marsh.txt", "S~G\n...");
    await set(page, "terrain", "~:5");
    await expect.poll(() => page.locator("#answer").textContent()).toContain("4 moves at a cost of 4, the cheapest");
  });
});
