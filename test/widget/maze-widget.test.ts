import { describe, expect, test } from "vitest";
import { generateMaze, solveMaze } from "../../shared/index.ts";
import { generators } from "../../shared/maze/building/generators/index.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { micromouse } from "../support/micromouse.ts";
import { urlsLoadedBy } from "../support/scripts.ts";

const stored = (options) => JSON.parse(JSON.stringify(generateMaze(options)));

/** Makes a change to the first widget, and returns the stored form of the maze that it then shows. */
async function shown(page, change = () => {}) {
  const widget = page.locator("maze-widget").first();
  await widget.evaluate(change);
  return widget.evaluate(async (element) => {
    await element.updateComplete;
    return element.maze && JSON.parse(JSON.stringify(element.maze));
  });
}

describe.skipIf(!browserPath)("<maze-widget> on a page of another origin", () => {
  const world = useBrowser();

  test("the bare tag shows a maze, and fetches nothing but its script", async () => {
    const page = await world.embed('<maze-widget algo="sidewinder"></maze-widget>');
    const maze = await shown(page);
    expect(maze).toEqual(stored({ algo: "sidewinder", seed: maze.options.seed }));
    expect((await page.locator("[part=walls]").boundingBox()).width).toBeGreaterThan(300);
    expect(page.requests.slice(1).sort()).toEqual(urlsLoadedBy("maze-widget.js", world.worker.origin));
    expect(await page.evaluate("events")).toEqual([{ type: "maze-ready", maze }]);
  });

  test.each(Object.keys(generators))("%s gives the same maze in Node, workerd and Chromium", async (algo) => {
    const options = { algo, rows: 18, cols: 24, seed: "día 🙂" };
    const page = await world.embed(`<maze-widget algo="${algo}" rows="18" cols="24" seed="día 🙂"></maze-widget>`);
    const served = await world.worker.fetch(`/v1/maze.json?${new URLSearchParams(options)}`);
    expect(await served.text()).toBe(JSON.stringify(generateMaze(options)));
    expect(await shown(page)).toEqual(stored(options));
  });

  test("follows attributes and properties, however loosely they are written", async () => {
    const page = await world.embed('<maze-widget seed="1" size="5" solution="false"></maze-widget>');
    expect(await page.locator("[part=solution]").count()).toBe(0);
    expect(await shown(page, (w) => w.setAttribute("algo", "Hunt and Kill"))).toEqual(
      stored({ seed: 1, size: 5, algo: "hunt-and-kill" }),
    );
    expect(await shown(page, (w) => Object.assign(w, { algo: null, size: "7", goal: [2, 3] }))).toEqual(
      stored({ seed: 1, size: 7, goal: [2, 3] }),
    );
    await shown(page, (w) => w.setAttribute("wallcolor", "f00"));
    expect(await page.locator("[part=walls]").evaluate((path) => getComputedStyle(path).stroke)).toBe("rgb(255, 0, 0)");
    // This is how Vue takes a number away.
    const cleared = await shown(page, (w) => Object.assign(w, { size: 0 }).removeAttribute("size"));
    expect(cleared.rows).toBe(20);
  });

  test("New makes another maze, and is there only when nothing fixes the maze", async () => {
    const page = await world.embed(
      '<maze-widget></maze-widget><maze-widget seed="1"></maze-widget><maze-widget daily></maze-widget>',
    );
    const first = await shown(page);
    expect((await shown(page, (w) => w.setAttribute("start", "3,3"))).cells).toEqual(first.cells);
    await page.getByRole("button", { name: "New" }).click();
    expect((await shown(page)).cells).not.toEqual(first.cells);
  });

  test("Solve draws the way, or says why the limits allow none", async () => {
    const { length } = solveMaze(generateMaze({ seed: 1 }));
    const page = await world.embed(`<maze-widget seed="1" maxg="${length - 1}"></maze-widget>`);
    await page.getByRole("button", { name: "Solve" }).click();
    await page.getByText(`no solution within the limits: max-g ${length - 1}`).waitFor();
    expect(await page.locator("[part=solution]").count()).toBe(0);
    await shown(page, (w) => w.maxG++);
    await page.getByText(`${length} moves`).first().waitFor();
    expect(await page.locator("[part=solution]").count()).toBe(1);
  });

  test("readonly is a picture only", async () => {
    const page = await world.embed('<maze-widget readonly alt="A <b>maze</b>"></maze-widget>');
    await page.getByRole("img", { name: "A <b>maze</b>" }).waitFor();
    expect(await page.getByRole("button").count()).toBe(0);
  });

  test.each([
    ['max-g="-1"', 'max-g must be a number of 0 or more, not "-1".', { option: "maxG", value: "-1" }],
    ['algo="wilsn"', "Did you mean wilson?", { option: "algo", value: "wilsn" }],
    ['width="300"', "Use rows and cols", { code: "unknown-option", option: "width" }],
    ['src="/missing.json"', "the server answered 404", { option: "src", value: "/missing.json" }],
  ])("%s shows its message in place of the maze, until it is mended", async (attribute, words, fields) => {
    const page = await world.embed(`<maze-widget ${attribute}></maze-widget>`);
    const message = (await page.getByRole("alert").textContent()).trim();
    expect(message).toContain(words);
    expect(await page.locator("[part=walls]").count()).toBe(0);
    expect(await page.evaluate("events")).toEqual([{ type: "maze-error", message, code: "bad-value", ...fields }]);
    expect((await shown(page, (w) => w.removeAttribute(w.attributes[0].name))).rows).toBe(20);
  });

  test.each(["maze.json?seed=9&size=6", "maze.svg?seed=9&size=6&cellSize=8", "maze/solution?seed=9&size=6"])(
    "src loads /v1/%s",
    async (route) => {
      const page = await world.embed(`<maze-widget src="${world.worker.origin}/v1/${route}"></maze-widget>`);
      await page.waitForFunction(() => events.length > 0);
      expect(await shown(page)).toEqual(stored({ seed: 9, size: 6 }));
    },
  );

  test("src loads a binary micromouse file", async () => {
    world.files.set("/mouse.maz", micromouse.bytes);
    const page = await world.embed('<maze-widget src="/mouse.maz" solution></maze-widget>');
    await page.getByText(`${micromouse.moves.length} moves`).first().waitFor();
    expect(await shown(page)).toMatchObject({ rows: 16, cols: 16, start: [0, 15] });
  });

  test("src loads a drawn file, with the walls and ends that attributes give", async () => {
    world.files.set("/level.txt", "=====\r\n= = =\r\n=   =\r\n=====\r\n");
    const page = await world.embed('<maze-widget src="/level.txt" start="1,1" goal="3,1"></maze-widget>');
    expect(await page.getByRole("alert").textContent()).toMatch(/Line 1, column 1.*walls/);
    await page.locator("maze-widget").evaluate((widget) => widget.setAttribute("walls", "="));
    await page.getByRole("button", { name: "Solve" }).click();
    await page.getByText("4 moves").first().waitFor();
    expect(await shown(page)).toMatchObject({ rows: 4, cols: 5, start: [1, 1], goals: [[3, 1]] });
  });

  test("an error has the fields of a problem reply, or the place in a file", async () => {
    world.files.set("/odd.txt", "=====\n= = =\n=====");
    for (const [src, fields] of [
      [`${world.worker.origin}/v1/maze.json?algo=none`, { code: "bad-value", option: "algo", value: "none" }],
      ["/odd.txt", { line: 1, column: 1 }],
    ]) {
      const page = await world.embed(`<maze-widget src="${src}"></maze-widget>`);
      await page.getByRole("alert").waitFor();
      expect(await page.evaluate("events")).toMatchObject([fields]);
    }
  });

  test("the maze, the answer and the labels are the page's own copies", async () => {
    const page = await world.embed('<maze-widget seed="1" size="4"></maze-widget>');
    const later = await page.locator("maze-widget").evaluate(async (w) => {
      (await w.findAnswer()).path.length = w.maze.start[0] = 3;
      w.labels.hint = "";
      return [w.maze.toJSON().start, await w.findAnswer(), w.labels.hint];
    });
    const maze = generateMaze({ seed: 1, size: 4 });
    expect(later).toEqual([maze.start, solveMaze(maze), "Hint"]);
  });

  test("there is one maze object for each maze on show", async () => {
    const page = await world.embed('<maze-widget seed="1" size="4"></maze-widget>');
    const sameness = await page.locator("maze-widget").evaluate(async (w) => {
      const first = w.maze;
      w.seed = 2;
      const { detail } = await new Promise((resolve) => w.addEventListener("maze-ready", resolve));
      w.solution = true;
      await w.updateComplete;
      return [w.maze === detail.maze, w.maze === first];
    });
    expect(sameness).toEqual([true, false]);
  });

  test("the maze property can be set, before the element is defined too", async () => {
    const page = await world.embed("<p></p>");
    const maze = stored({ seed: 4, size: 3 });
    await page.evaluate(
      (maze) => document.body.append(Object.assign(document.createElement("maze-widget"), { maze })),
      maze,
    );
    // The second copy must be harmless.
    for (const copy of [1, 2])
      await page.evaluate(`import("${world.worker.origin}/maze-widget.js?${copy}").then(() => {})`);
    expect(await shown(page)).toEqual(maze);
    expect((await shown(page, (w) => Object.assign(w, { maze: null }))).rows).toBe(20);
  });
});
