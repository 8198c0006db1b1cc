import { describe, expect, test } from "vitest";
import { generateMaze, parseMaze, solveMaze } from "../../shared/index.ts";
import { whyNext } from "../../site/study/explain.ts";
import { EXAMPLE_TERRAIN, EXAMPLES } from "../../site/study/maze/examples.ts";
import { packMaze, unpackMaze } from "../../site/study/maze/link.ts";
import { pathTo, Steps } from "../../site/study/steps.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { alertWith, drop, queryOf, set, shown } from "../support/site.ts";
import { expectAccessible, PHONE } from "../support/widgets.ts";

function answersOf(name) {
  const { rows, searches } = EXAMPLES[name];
  return Object.values(searches).map((options) => solveMaze(parseMaze(rows, { terrain: EXAMPLE_TERRAIN }), options));
}

describe("each example teaches its point", () => {
  test("greedy search goes a longer way than A*", () => {
    const [greedy, astar] = answersOf("greedy");
    expect(greedy.length).toBeGreaterThan(astar.length);
  });

  test("a weight halves the work, for a longer way", () => {
    const [weighted, plain] = answersOf("weight");
    expect(weighted.length).toBeGreaterThan(plain.length);
    expect(weighted.stats.expanded).toBeLessThan(plain.stats.expanded / 2);
  });

  test("maxH leaves a way, but a longer one", () => {
    const [limited, free] = answersOf("max-h");
    expect(limited.limitsHit).toEqual(["maxH"]);
    expect(limited.length).toBeGreaterThan(free.length);
  });

  test("maxDepth wades through the mud, and the same maxG leaves no way", () => {
    const [byDepth, byCost, free] = answersOf("max-depth");
    expect(byDepth.length).toBeLessThan(free.length);
    expect(byDepth.cost).toBeGreaterThan(free.cost);
    expect(byCost.status).toBe("out-of-limits");
  });
});

describe("the steps of a trace", () => {
  const costs = ([x, y]) => 1 + ((x * 7 + y * 3) % 4);
  const cases = ["astar", "uniform", "greedy", "bfs", "dfs"].flatMap((search) =>
    [{}, { costs }, { costs, maxDepth: 16 }, { maxG: 16 }, { diagonal: true }].map((more) => ({ search, ...more })),
  );

  test.each(cases)("with %j, the open list's first state is expanded next, and parents give the path", (options) => {
    for (let seed = 0; seed < 5; seed++) {
      const answer = solveMaze(generateMaze({ size: 8, braid: 1, rooms: 2, seed }), { ...options, trace: 100_000 });
      const steps = new Steps(answer.trace, options);
      expect(steps.last).toBe(answer.stats.expanded);
      for (let step = 0; step < steps.last; step++) {
        const { open, next } = steps.at(step);
        expect([open[0].state, open[0].g]).toEqual([next.state, next.g]);
      }
      if (answer.status !== "solved") continue;
      const path = pathTo(steps.at().current);
      expect(path.slice(1).map(({ parent }) => parent)).toEqual(path.slice(0, -1).map(({ state }) => state));
      // Greedy search may find a shorter way back than by its parents.
      if (options.search === "greedy") expect(path.at(-1).g).toBeGreaterThanOrEqual(answer.cost);
      else expect([path.length - 1, path.at(-1).g]).toEqual([answer.length, answer.cost]);
    }
  });

  test("the reason for the next state names the tie and what breaks it", () => {
    const method = { search: "astar" };
    const steps = new Steps(solveMaze(parseMaze("S..\n...\n..G"), { trace: 99 }).trace, method);
    expect(whyNext(steps.at(0), method)).toBe("it is the only state on the open list.");
    expect(whyNext(steps.at(2), method)).toContain(
      "the lowest f, 4, and of the 3 states that share it, the lowest h, 2.",
    );
  });
});

test("a link holds a whole maze, and one that was cut short is refused", () => {
  const maze = generateMaze({ shape: "hex", size: 40, seed: "é" });
  expect(unpackMaze(packMaze(maze))).toEqual(maze.toJSON());
  expect(() => unpackMaze(packMaze(maze).slice(0, -20))).toThrow("cut short");
});

describe.skipIf(!browserPath)("/study", () => {
  const world = useBrowser();
  const button = (page, name) => page.getByRole("button", { name, exact: true });
  const search = (page) => page.locator(".search").innerText();

  test("on a phone it steps by keyboard, and a reload keeps the step", async () => {
    const page = await world.visit("/study", { ...PHONE, colorScheme: "dark" });
    await button(page, "maxH forces a detour").click();
    await page.getByText("h 15, over maxH 14").first().waitFor();
    await button(page, "First step").press("Enter");
    for (let i = 0; i < 2; i++) await button(page, "Step forward").press("Enter");
    expect(queryOf(page)).toEqual({ example: "max-h", maxH: "14", step: "2" });
    expect(await page.locator(".closed tbody tr").last().innerText()).toMatch(/^2,4\s+0\s+10\s+10\s+none/);
    const before = await search(page);
    await page.reload();
    expect(await search(page)).toBe(before);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await expectAccessible(page);
  });

  test("a bad limit is an error, and nothing runs", async () => {
    const page = await world.visit("/study");
    await set(page, "maxG", "1O");
    await alertWith(page, "maxG");
    expect(await page.locator(".verdict, .lists, [part^=study]").count()).toBe(0);
    await button(page, "Remove it").click();
    await page.getByText("Solved in 24 moves").waitFor();
  });

  test("a limit that leaves no way says what the cheapest needs, and Play runs to the end", async () => {
    const page = await world.visit("/study?example=max-depth&maxG=14&step=50");
    await page.getByText("The cheapest way takes 18 moves, and needs maxG 18").waitFor();
    await button(page, "Allow it").click();
    await button(page, "Play").click();
    await page.getByText("That is a goal").waitFor();
    expect(queryOf(page)).toEqual({ example: "max-depth", maxG: "18" });
  });

  test("the search follows a stroke, the drawing has a link, and Back returns to the example", async () => {
    const page = await world.visit("/study?example=weight");
    const before = await search(page);
    const { x, y, width, height } = await page.locator(".board [part=board]").boundingBox();
    await page.mouse.move(x + width * 0.35, y + height * 0.3);
    await page.mouse.down();
    await page.mouse.move(x + width * 0.42, y + height * 0.3, { steps: 4 });
    await expect.poll(() => search(page)).not.toBe(before);
    await page.mouse.up();
    const other = await world.visit(await page.locator("#study-link").textContent());
    expect(await search(other)).toBe(await search(page));
    expect(await shown(other, "maze")).toEqual(await shown(page, "maze"));
    await page.goBack();
    await expect.poll(() => search(page)).toBe(before);
  });

  test("a file can be mended, outlasts a reload, and has a link", async () => {
    const page = await world.visit("/study");
    await drop(page, "pond.txt", "S~G\n...");
    await alertWith(page, "~");
    await set(page, "terrain", "~:5");
    await page.reload();
    await page.getByText("Solved in 4 moves at a cost of 4").waitFor();
    const other = await world.visit(await page.locator("#study-link").textContent());
    expect(await search(other)).toBe(await search(page));
  });
});
