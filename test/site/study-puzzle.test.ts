import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { generateMaze, parseMaze, solveMaze } from "../../shared/index.ts";
import { generatePuzzle, solvePuzzle } from "../../shared/puzzle/index.ts";
import { layOutTree } from "../../site/study/puzzle/layout.ts";
import { treeAt } from "../../site/study/puzzle/tree.ts";
import { keyOf, Steps } from "../../site/study/steps.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { alertWith, drop, queryOf, set } from "../support/site.ts";
import { expectAccessible, PHONE, press } from "../support/widgets.ts";

test("a tree's layout keeps nodes apart, and centres each parent over its children", async () => {
  const property = fc.property(fc.array(fc.nat(), { maxLength: 80, size: "max" }), (draws) => {
    const parents = [0, ...draws.map((draw, i) => draw % (i + 1))];
    const xs = layOutTree(parents);
    const depthOf = (node) => (node === 0 ? 0 : depthOf(parents[node]) + 1);
    for (const [node, x] of xs.entries()) {
      expect(xs.filter((other, i) => depthOf(i) === depthOf(node) && Math.abs(other - x) < 1)).toEqual([x]);
      const below = xs.filter((_, i) => i > 0 && parents[i] === node);
      if (below.length > 0) expect(x).toBe((below[0] + below.at(-1)) / 2);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each([
  { search: "astar" },
  { search: "astar", weight: 3, maxG: 16 },
  { search: "idastar" },
  { search: "idastar", maxF: 12 },
  { search: "greedy", maxH: 12 },
  { search: "dfs", maxDepth: 14 },
])("the tree of %o hangs each board under its parent, with the solution as one line", async (options) => {
  const puzzle = generatePuzzle({ goalDistance: 14, seed: 3 });
  const answer = await solvePuzzle(puzzle, { ...options, heuristic: "manhattan", trace: 100_000, states: true });
  const solution = (answer.states ?? []).map(({ tiles }) => keyOf(tiles));
  const steps = new Steps(answer.trace, options);
  const nodes = treeAt(steps, steps.last, solution);
  const misplaced = nodes.filter(({ entry, parent }) => {
    const above = nodes[parent]?.entry;
    return keyOf(above?.state ?? null) !== keyOf(entry.parent) || entry.g !== (above?.g ?? -1) + 1;
  });
  expect(nodes.length).toBeGreaterThan(1);
  expect(misplaced).toEqual([]);
  expect(nodes.filter(({ isOnSolution }) => isOnSolution).map(({ entry }) => entry.key)).toEqual(solution);
});

describe.skipIf(!browserPath)("the study page", () => {
  const world = useBrowser();
  const rowsOf = async (page) => {
    await page.locator(".comparison table[aria-busy=false]").waitFor();
    const rows = await page.locator(".comparison tbody tr").all();
    return Promise.all(rows.map((row) => row.locator("td").allTextContents()));
  };
  const rowFor = ({ length, cost, optimal, stats }) =>
    [length, cost, optimal ? "Yes" : "No", stats.expanded, stats.maxStored].map((cell) => cell.toLocaleString("en"));
  const follow = (page) => page.getByRole("link", { name: "Step through it" }).click();
  const swap = async (page, ...tiles) => {
    for (const tile of tiles) await press(page, `Tile ${tile}`);
  };

  test("grows a puzzle's tree step by step, and a link opens the same step", async () => {
    const page = await world.visit("/study?kind=puzzle&tiles=1,2,3,4,0,6,7,5,8&goal=blank-last&maxH=2&step=0", PHONE);
    await page.locator(".node.next").waitFor();
    expect(await page.locator(".node").count()).toBe(1);
    await press(page, "Step forward");
    await page.reload();
    await page.locator(".node.current").waitFor();
    expect(await page.locator(".node.cut .note").allTextContents()).toEqual(["maxH", "maxH", "maxH"]);
    expect(await page.locator(".node.solution .parts").allTextContents()).toEqual(["g 0 h 2", "g 1 h 1"]);
    await expectAccessible(page);
  });

  test("says when a board that is arranged by hand is unsolvable", async () => {
    const page = await world.visit("/study?kind=puzzle&goalDistance=0&goal=blank-last&seed=1");
    await swap(page, 1, 2);
    await page.getByText("This arrangement is unsolvable").waitFor();
    await swap(page, 1, 3);
    await page.getByText("Solved in").waitFor();
    expect(queryOf(page)).toEqual({ kind: "puzzle", goal: "blank-last", rows: "3", tiles: "2,3,1,4,5,6,7,8,0" });
  });

  test("compares heuristics on the board from /puzzle, and not while a limit is bad", async () => {
    const page = await world.visit("/puzzle?seed=x");
    await follow(page);
    await press(page, "Compare heuristics");
    const rows = await rowsOf(page);
    const names = await page.locator(".comparison tbody th").allTextContents();
    expect(names).toEqual(expect.arrayContaining(["A*, hamming", "A*, pattern"]));
    const answers = names.map((name) =>
      solvePuzzle(generatePuzzle({ seed: "x" }), { search: "astar", heuristic: name.slice(4) }),
    );
    expect(rows).toEqual((await Promise.all(answers)).map(rowFor));
    await set(page, "maxG", "1O");
    await alertWith(page, "1O");
    expect(await page.locator(".comparison table, .comparison button:enabled, .tree").count()).toBe(0);
  });

  test("shows the progress of a long search and of a comparison, and stops them", async () => {
    const page = await world.visit("/study?kind=puzzle&size=5&seed=x&search=idastar&maxExpanded=100000000000");
    await page.getByText(/Searching… [1-9]/).waitFor();
    await press(page, "Stop searching");
    await page.getByText("You stopped the search.").waitFor();
    await press(page, "Compare heuristics");
    await page.locator(".comparison tr", { hasText: /Searching…\s*[1-9]/ }).waitFor();
    await press(page, "Stop comparing");
    expect((await rowsOf(page)).at(-1)).toEqual(["Stopped", "", ""]);
  });

  test("/puzzle can stop finding what the shortest way needs", async () => {
    const page = await world.visit("/puzzle?size=5&seed=x&maxG=3&maxH=3&solution=true");
    await press(page, "Stop finding it");
    await page.locator(".needs").waitFor({ state: "detached" });
    expect(await page.locator("#answer .verdict").textContent()).toContain("Out of limits");
  });

  test("compares the orders on the maze from /", async () => {
    const page = await world.visit("/?size=9&seed=x&braid=0.5&maxG=40");
    await follow(page);
    await press(page, "Compare orders");
    const [best] = await rowsOf(page);
    expect(best).toEqual(rowFor(solveMaze(generateMaze({ size: 9, seed: "x", braid: 0.5 }), { maxG: 40 })));
    expect(await page.locator(".searches svg").count()).toBe(5);
    const shaded = await page.locator(".searches .expanded").first().getAttribute("d");
    expect(`${shaded.match(/M/g).length}`).toBe(best.at(-2));
  });

  test("compares heuristics on a file that was opened on /, and not while a limit is bad", async () => {
    const text = "S....\n.###.\n....G";
    const page = await world.visit("/?size=5&seed=x");
    await drop(page, "ring.txt", text);
    await page.locator("#answer", { hasText: "Solved in 6 moves" }).waitFor();
    await page.getByRole("link", { name: "Study" }).click();
    await press(page, "Compare heuristics");
    const rows = await rowsOf(page);
    const names = await page.locator(".comparison tbody th").allTextContents();
    expect(names).toContain("A*, euclidean");
    expect(rows).toEqual(names.map((name) => rowFor(solveMaze(parseMaze(text), { heuristic: name.slice(4) }))));
    await set(page, "maxG", "1O");
    await page.getByText("There is no comparison until maxG is put right.").waitFor();
    expect(await page.locator(".comparison table, .comparison button:enabled").count()).toBe(0);
  });
});
