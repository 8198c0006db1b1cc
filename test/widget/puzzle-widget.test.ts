import { describe, expect, test } from "vitest";
import { generatePuzzle, solvePuzzle } from "../../shared/puzzle/index.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { urlsLoadedBy } from "../support/scripts.ts";

const ARROWS = { up: "ArrowDown", down: "ArrowUp", left: "ArrowRight", right: "ArrowLeft" };
const NEAR = 'goal="blank-last" tiles="1 2 3 4 5 6 0 7 8"';
const SLOW = 'size="5" seed="1" search="idastar" max-expanded="1e12" solution';

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const said = (page, words) => page.getByRole("status").filter({ hasText: words }).waitFor();
const tile = (page, number) => page.locator(`[data-tile="${number}"]`);
const heard = (page, type) => page.evaluate((type) => events.filter((event) => event.type === `puzzle-${type}`), type);
const tablesFetched = (page) => page.requests.filter((url) => url.endsWith(".bin"));

/** The tiles as a screen reader finds them. */
async function read(page, name = "Board") {
  const rows = await page.getByRole("list", { name }).getByRole("listitem").allTextContents();
  return rows.flatMap((row) => row.match(/(?<=[:,] )\w+/g).map((word) => (word === "blank" ? 0 : Number(word))));
}

/** Makes a change to the widget, and returns the puzzle that it then shows. */
async function shown(page, change = () => {}, argument = undefined) {
  const widget = page.locator("puzzle-widget").first();
  await widget.evaluate(change, argument);
  return widget.evaluate((element) => element.updateComplete.then(() => element.puzzle));
}

describe.skipIf(!browserPath)("<puzzle-widget> on a page of another origin", () => {
  const world = useBrowser();

  describe("its options", () => {
    test("the bare tag shows a puzzle, fetches only its script, and follows loose attributes", async () => {
      const page = await world.embed("<puzzle-widget></puzzle-widget>");
      const puzzle = await shown(page);
      expect(puzzle).toEqual(generatePuzzle({ seed: puzzle.options.seed }));
      expect([await read(page), await read(page, "Goal")]).toEqual([puzzle.tiles, puzzle.goal]);
      expect(page.requests.slice(1).sort()).toEqual(urlsLoadedBy("puzzle-widget.js", world.worker.origin));
      expect(await page.evaluate("events")).toEqual([{ type: "puzzle-ready", puzzle }]);

      await press(page, "New");
      expect((await shown(page)).options.seed).not.toBe(puzzle.options.seed);
      const changed = await shown(page, (w) =>
        Object.assign(w, { seed: 7, rows: "2", cols: 5 }).setAttribute("goal", "Blank Last"),
      );
      expect(changed).toEqual(generatePuzzle({ seed: 7, rows: 2, cols: 5, goal: "blank-last" }));
      expect(await page.getByRole("button", { name: "New" }).count()).toBe(0);
    });

    test("bad input shows its message in place of the puzzle, until it is mended", async () => {
      const page = await world.embed('<puzzle-widget size="5"></puzzle-widget>');
      for (const [name, value, words] of [
        ["maxg", "-1", "max-g must be a number"],
        ["heuristic", "pattern", "for 3×3 and 4×4 boards"],
        ["src", "/missing.txt", "the server answered 404"],
      ]) {
        await shown(page, (w, attribute) => w.setAttribute(...attribute), [name, value]);
        expect(await page.getByRole("alert").textContent()).toContain(words);
        expect((await heard(page, "error")).at(-1).message).toContain(words);
        expect((await shown(page, (w, name) => w.removeAttribute(name), name)).rows).toBe(5);
      }
    });

    test("src takes any API route of a puzzle, or a file, and goal applies to it", async () => {
      const page = await world.embed("<puzzle-widget></puzzle-widget>");
      const load = async (src) => {
        await shown(page, (w, src) => w.setAttribute("src", src), src);
        await page.getByRole("application").waitFor();
        return shown(page);
      };
      for (const route of ["json?", "txt?", "svg?cellSize=9&"]) {
        expect(await load(`${world.worker.origin}/v1/puzzle.${route}seed=9&goal=blank-first`)).toEqual(
          generatePuzzle({ seed: 9, goal: "blank-first" }),
        );
      }
      world.files.set("/own.txt", "# This puzzle is solvable with the goal blank-first\n2\n1 0\n2 3\n");
      expect((await load("/own.txt")).goal).toEqual([0, 1, 2, 3]);
      world.files.set("/board.txt", "# small\n2\n1 2\n0 3\n");
      await shown(page, (w) => w.setAttribute("goal", "blank-last"));
      expect(await load("/board.txt")).toMatchObject({ tiles: [1, 2, 0, 3], goal: [1, 2, 3, 0] });
    });

    test("the puzzle property can be set before the element is defined, which may happen twice", async () => {
      const page = await world.embed("<p></p>");
      const puzzle = generatePuzzle({ seed: 4, size: 4, goal: "blank-last" });
      await page.evaluate(
        (puzzle) => document.body.append(Object.assign(document.createElement("puzzle-widget"), { puzzle })),
        puzzle,
      );
      for (const copy of [1, 2])
        await page.evaluate(`import("${world.worker.origin}/puzzle-widget.js?${copy}").then(() => {})`);
      expect(await shown(page)).toEqual(puzzle);
      expect((await shown(page, (w) => Object.assign(w, { puzzle: null }))).rows).toBe(3);
    });

    test("the puzzle and the answer are the page's own copies", async () => {
      const page = await world.embed('<puzzle-widget seed="1"></puzzle-widget>');
      const later = await page.locator("puzzle-widget").evaluate(async (w) => {
        await w.updateComplete;
        w.puzzle.tiles.reverse();
        w.showSolution(true);
        const { search } = w.view;
        await search.task.ended;
        search.answer(false).moves.reverse();
        return search.answer(true);
      });
      expect(later).toEqual(await solvePuzzle(generatePuzzle({ seed: 1 }), { states: true }));
    });

    test("there is one puzzle object for each puzzle on show", async () => {
      const page = await world.embed('<puzzle-widget seed="1"></puzzle-widget>');
      const sameness = await page.locator("puzzle-widget").evaluate(async (w) => {
        const first = w.puzzle;
        w.seed = 2;
        const { detail } = await new Promise((resolve) => w.addEventListener("puzzle-ready", resolve));
        w.solution = true;
        await w.updateComplete;
        return [w.puzzle === detail.puzzle, w.puzzle === first];
      });
      expect(sameness).toEqual([true, false]);
    });

    test("readonly is a picture only", async () => {
      const page = await world.embed(`<puzzle-widget ${NEAR} readonly alt="A <b>board</b>"></puzzle-widget>`);
      await page.getByRole("img", { name: "A <b>board</b>" }).waitFor();
      await tile(page, 7).click();
      expect([await page.getByRole("button").count(), await heard(page, "move")]).toEqual([0, []]);
    });

    test("labels replace every word", async () => {
      const page = await world.embed(`<puzzle-widget ${NEAR} solution></puzzle-widget>`);
      await press(page, "Next");
      await shown(page, (w) => {
        w.labels = Object.fromEntries(
          Object.entries(w.labels).map(([key, text]) => [
            key,
            (text.other ?? text).replace(/(\{\w+\})|[a-z]/gi, (_, place) => place ?? "ж"),
          ]),
        );
      });
      const words = (await page.locator("puzzle-widget").ariaSnapshot()).replace(/^\s*- \w+|\[\w+\]/gm, "");
      expect(words).toContain("жж");
      expect(words).not.toMatch(/[a-z]/i);
    });
  });

  describe("play", () => {
    test("by keyboard, from the first tab stop to the finish", async () => {
      const { moves, states } = await solvePuzzle(generatePuzzle({ seed: 1 }), { states: true });
      const page = await world.embed('<puzzle-widget seed="1"></puzzle-widget>');
      await page.keyboard.press("Tab");
      for (const move of moves) await page.keyboard.press(ARROWS[move]);
      await said(page, `You made it in ${moves.length} moves`);
      expect(await heard(page, "move")).toEqual(
        moves.map((move, i) => ({ type: "puzzle-move", move, tiles: states[i + 1].tiles, moves: i + 1 })),
      );
      expect(await heard(page, "complete")).toMatchObject([{ moves: moves.length, shortest: moves.length }]);
      expect(await page.locator("[part~=home]").count()).toBe(8);
      await page.keyboard.press("ArrowUp");
      expect(await heard(page, "move")).toHaveLength(moves.length);
      await press(page, "Restart");
      expect(await read(page)).toEqual(states[0].tiles);
    });

    test("by touch, a whole line at once, with each act told", async () => {
      const page = await world.embed(`<puzzle-widget ${NEAR}></puzzle-widget>`, { hasTouch: true });
      await tile(page, 5).tap();
      await said(page, "not in the blank's row or column");
      const place = await tile(page, 4).boundingBox();
      await tile(page, 1).tap();
      await said(page, "Slid 4 down, 1 down. Blank: row 1, column 1. Can slide: 1 up, 2 left. Moves: 2");
      await expect.poll(async () => (await tile(page, 1).boundingBox()).y).toBeCloseTo(place.y, 0);
      await tile(page, 4).tap();
      await tile(page, 8).tap();
      await said(page, "You made it in 6 moves. The shortest solution has 2.");
      expect((await heard(page, "move")).map(({ move }) => move).join()).toBe("up,up,down,down,right,right");
    });

    test("a 4×4 is finished without the tables, and with its optimum where a brief search proves it", async () => {
      for (const [options, isProven] of [
        [{ shuffle: 12 }, true],
        [{ goal: "blank-last" }, false],
      ]) {
        const puzzle = generatePuzzle({ size: 4, seed: 1, ...options });
        const { moves } = await solvePuzzle(puzzle);
        const page = await world.embed("<puzzle-widget></puzzle-widget>");
        await shown(page, (w, puzzle) => Object.assign(w, { puzzle }), puzzle);
        await page.keyboard.press("Tab");
        for (const move of moves) await page.keyboard.press(ARROWS[move]);
        expect(await heard(page, "complete")).toMatchObject([{ shortest: isProven ? moves.length : null }]);
        expect(tablesFetched(page)).toEqual([]);
      }
    });

    test("hints lead to the goal by a shortest way", async () => {
      const { length } = await solvePuzzle(generatePuzzle({ seed: 2, shuffle: 5 }));
      const page = await world.embed('<puzzle-widget seed="2" shuffle="5"></puzzle-widget>', {
        reducedMotion: "reduce",
      });
      for (let made = 0; made < length; made++) {
        await press(page, "Hint");
        const marked = page.locator("[part~=hint]");
        await said(page, `Hint: slide ${await marked.textContent()} `);
        await marked.click();
      }
      expect(await heard(page, "complete")).toMatchObject([{ moves: length, shortest: length }]);
    });

    test("Goal shows the goal on the board, and keeps the game", async () => {
      const page = await world.embed(`<puzzle-widget ${NEAR}></puzzle-widget>`);
      await tile(page, 7).click();
      await press(page, "Goal");
      expect(await read(page)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 0]);
      await press(page, "Goal");
      expect(await read(page)).toEqual([1, 2, 3, 4, 5, 6, 7, 0, 8]);
    });
  });

  describe("solving", () => {
    test("steps through the library's states, plays to the goal, and lets the player take over", async () => {
      const { states, moves } = await solvePuzzle(generatePuzzle({ seed: 1 }), { states: true });
      const page = await world.embed('<puzzle-widget seed="1"></puzzle-widget>');
      const isAt = async (step) => {
        const { g, h, f, tiles } = states[step];
        await page.getByText(`g ${g} + h ${h} = f ${f}`).waitFor();
        expect(await read(page)).toEqual(tiles);
      };
      await press(page, "Solve");
      await said(page, `The shortest solution has ${moves.length} moves.`);
      // The first step must bring the board back from the goal.
      await press(page, "Goal");
      for (const [name, step] of [
        ["Next", 1],
        ["Next", 2],
        ["Previous", 1],
      ]) {
        await press(page, name);
        await isAt(step);
      }
      await page.getByRole("slider").fill(String(moves.length - 2));
      await press(page, "Play");
      await isAt(moves.length);
      expect([await heard(page, "move"), await heard(page, "complete"), tablesFetched(page)]).toEqual([[], [], []]);
      await page.getByRole("slider").fill("3");
      await page.getByRole("application").press(ARROWS[moves[3]]);
      expect(await heard(page, "move")).toMatchObject([{ moves: 4, tiles: states[4].tiles }]);
      expect(await page.getByRole("slider").count()).toBe(0);
    });

    test("tells each answer in words, and solves again when an option changes", async () => {
      const page = await world.embed('<puzzle-widget seed="1" solution max-g="3"></puzzle-widget>');
      await said(page, "no solution within the limits: max-g 3. The goal is snail.");
      await shown(page, (w) => Object.assign(w, { maxG: null, search: "astar", maxExpanded: 5 }));
      await said(page, "stopped after 5 states");
      await shown(page, (w) => Object.assign(w, { search: "greedy", heuristic: "hamming", maxExpanded: null }));
      await said(page, "A shorter one may exist.");
      await shown(page, (w) => Object.assign(w, { unsolvable: true, solution: false }));
      await said(page, "This puzzle has no solution: no moves lead to its goal. The goal is snail.");
    });

    test("a 4×4 fetches the tables when it is solved, and again after a failure", async () => {
      const { length } = await solvePuzzle(generatePuzzle({ size: 4, seed: 1, shuffle: 30 }));
      const page = await world.embed('<puzzle-widget size="4" seed="1" shuffle="30"></puzzle-widget>');
      await page.route("**/*.bin", (route) => route.abort());
      expect(tablesFetched(page)).toEqual([]);
      await press(page, "Solve");
      await said(page, "tables did not load");
      await page.unroute("**/*.bin");
      await press(page, "Retry");
      await said(page, `The shortest solution has ${length} moves.`);
    });

    test.each([
      ["a move", (page) => page.locator(".free").first().click()],
      ["a change", (page) => shown(page, (w) => Object.assign(w, { solution: false, seed: 2 }))],
      ["a bad attribute", (page) => shown(page, (w) => w.setAttribute("size", "1"))],
      ["removal", (page) => page.locator("puzzle-widget").evaluate((w) => w.remove())],
    ])("an endless search shows its progress, and %s ends it", async (_, act) => {
      const page = await world.embed(`<puzzle-widget ${SLOW}></puzzle-widget>`);
      // A running search sets a timer after each slice, so it sets some between any two of ours.
      const timersSet = () =>
        page.evaluate(async () => {
          const set = setTimeout;
          let count = 0;
          window.setTimeout = (...given) => set(...given, count++);
          for (let i = 0; i < 5; i++) await new Promise((resume) => set(resume, 5));
          window.setTimeout = set;
          return count;
        });
      await page.getByText(/\d+ states searched/).waitFor();
      expect(await timersSet()).toBeGreaterThan(0);
      await act(page);
      expect(await timersSet()).toBe(0);
    });
  });
});
