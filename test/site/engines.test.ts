import { once } from "node:events";
import { createServer } from "node:http";
import { PNG } from "pngjs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { generateMaze, solveMaze } from "../../shared/index.ts";
import { ENGINES } from "../support/engines.ts";
import { startWorker } from "../support/worker.ts";

const MAZE = { size: 4, seed: "play" };
const { moves, path } = solveMaze(generateMaze(MAZE));
/** Won by sliding 7 and 8 to the left. */
const PUZZLE = "goal=blank-last&tiles=1,2,3,4,5,6,0,7,8";
const MAGENTA = [255, 0, 255];

const arrowFor = (side) => side.replace(/./, (first) => `Arrow${first.toUpperCase()}`);
const eventually = (read) => expect.poll(read, { timeout: 15_000 });

function plainPicture(color) {
  const png = new PNG({ width: 30, height: 30 });
  png.data.fill(Buffer.from([...color, 255]));
  return PNG.sync.write(png);
}

// Another site, whose pictures have no CORS or CORP headers. Its page keeps the events of its frame and of its element.
let [worker, hostOrigin, hostBody] = [];
const host = createServer(({ url }, response) => {
  if (url === "/picture.png")
    return response.writeHead(200, { "Content-Type": "image/png" }).end(plainPicture(MAGENTA));
  response.writeHead(200, { "Content-Type": "text/html" }).end(`<!doctype html>
    <script>
      heard = [];
      addEventListener("message", ({ data }) => heard.push(data));
      for (const type of ["maze-ready", "maze-move", "maze-complete"]) addEventListener(type, ({ detail }) => heard.push({ type, detail }));
    </script>
    <body style="margin:0;width:480px">${hostBody}`);
});

beforeAll(async () => {
  await once(host.listen(0, "127.0.0.1"), "listening");
  hostOrigin = `http://localhost:${host.address().port}`;
  worker = await startWorker({ vars: { IMAGE_ORIGINS: hostOrigin } });
});
afterAll(async () => {
  host.close().closeAllConnections();
  await worker?.stop();
});

for (const engine of ENGINES) {
  describe.skipIf(!engine.isInstalled)(`the pages in ${engine.name}`, () => {
    const driver = {};
    beforeAll(async () => {
      Object.assign(driver, await engine.start());
    });
    afterAll(() => driver.close?.());

    const detailsOf = (type) =>
      driver.evaluate(
        (type) =>
          heard.filter((each) => each.type.endsWith(type)).map(({ detail }) => JSON.parse(JSON.stringify(detail))),
        type,
      );

    async function open(body) {
      hostBody = body;
      await driver.goto(`${hostOrigin}/`);
      await eventually(() => detailsOf("-ready")).toHaveLength(1);
    }

    /** The iframe that oEmbed gives for a link. */
    async function frameOf(link) {
      const reply = await worker.fetch(`/v1/oembed?${new URLSearchParams({ url: worker.origin + link })}`);
      return (await reply.json()).html;
    }

    /** Clicks a corner of the board, where no move is made, and presses the keys. */
    async function play(sides) {
      await driver.drag([{ x: 478, y: 100 }]);
      for (const side of sides) await driver.press(arrowFor(side));
    }

    async function pixelsOf(color) {
      const { data } = PNG.sync.read(Buffer.from(await driver.screenshot()));
      let count = 0;
      for (let i = 0; i < data.length; i += 4) if (color.every((part, c) => data[i + c] === part)) count++;
      return count;
    }

    test.each(["", 'sandbox="allow-scripts"'])("a maze in an <iframe %s> is won, and says so", async (sandbox) => {
      await open(
        (await frameOf(`/embed?${new URLSearchParams(MAZE)}&lang=es&timer`)).replace("<iframe", `<iframe ${sandbox}`),
      );
      await play(moves);
      await eventually(() => detailsOf("-complete")).toMatchObject([{ moves: moves.length }]);
    });

    test("a puzzle shows a picture from a listed server, and is won", async () => {
      await open(await frameOf(`/embed/puzzle?${PUZZLE}&image=${hostOrigin}/picture.png`));
      await eventually(() => pixelsOf(MAGENTA)).toBeGreaterThan(50_000);
      await play(["left", "left"]);
      await eventually(() => detailsOf("-complete")).toMatchObject([{ moves: 2 }]);
    });

    test("a maze shows an icon from a listed server", async () => {
      await open(await frameOf(`/embed?size=3&goalIcon=${hostOrigin}/picture.png`));
      await eventually(() => pixelsOf(MAGENTA)).toBeGreaterThan(1000);
    });

    test.each([
      ["a frame", () => frameOf(`/embed?${new URLSearchParams(MAZE)}&remember`)],
      [
        "a tag",
        () =>
          `<script type="module" src="${worker.origin}/maze-widget.js"></script><maze-widget size="4" seed="play" remember></maze-widget>`,
      ],
    ])("%s remembers its game through a reload", async (_, body) => {
      await open(await body());
      await play(moves.slice(0, 2));
      await eventually(() => detailsOf("-move")).toHaveLength(2);
      await open(hostBody);
      await play(moves.slice(2));
      await eventually(() => detailsOf("-complete")).toMatchObject([{ moves: moves.length }]);
    });

    test("/play takes the arrows with no click, and runs along corridors", async () => {
      await driver.goto(`${worker.origin}/play?${new URLSearchParams(MAZE)}`);
      await eventually(() =>
        driver.evaluate(() =>
          Boolean(document.querySelector("maze-widget").shadowRoot?.querySelector("[role=application]")),
        ),
      ).toBe(true);
      await driver.evaluate(() => {
        window.heard = [];
        for (const type of ["maze-move", "maze-complete"])
          addEventListener(type, ({ detail }) => heard.push({ type, detail }));
      });
      let presses = 0;
      for (let done = 0; done < moves.length; done = (await detailsOf("-move")).length) {
        await driver.press(arrowFor(moves[done]));
        await eventually(async () => (await detailsOf("-move")).length).toBeGreaterThan(done);
        presses++;
      }
      await eventually(() => detailsOf("-complete")).toMatchObject([{ moves: path.length - 1 }]);
      expect(presses).toBeLessThan(moves.length);
    });

    describe("the site's main paths", () => {
      /** A page that is being left cannot be read. */
      const read = (fn, ...args) => driver.evaluate(fn, ...args).catch(() => undefined);
      const textOf = (selector) => read((selector) => document.querySelector(selector)?.textContent, selector);
      const expectShown = (thing, expected) =>
        eventually(async () => {
          const stored = await read(
            (thing) => JSON.stringify(document.querySelector(`${thing}-widget:not([inert])`)[thing]),
            thing,
          );
          return JSON.parse(stored ?? "null");
        }).toMatchObject(expected);

      /** Clicks the first button, link or summary whose text starts with these words, with the mouse. */
      async function click(words) {
        let point = null;
        const find = (words) => {
          const controls = [...document.querySelectorAll("button, a, summary")];
          const control = controls.find((each) => each.textContent.trim().startsWith(words));
          control.scrollIntoView({ block: "center", behavior: "instant" });
          const { x, y, width, height } = control.getBoundingClientRect();
          return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
        };
        await eventually(async () => (point = await read(find, words))).toBeTruthy();
        await driver.drag([point]);
      }

      async function reload() {
        await driver.evaluate(() => {
          window.isOld = true;
          setTimeout(() => location.reload());
        });
        await eventually(() => read(() => !window.isOld)).toBe(true);
      }

      const back = () => driver.evaluate(() => void setTimeout(() => history.back()));

      /** The text of the file that a button makes. The drivers cannot reach a saved file, so it is taken before that. */
      async function download(words) {
        await driver.evaluate(() => {
          window.saved = null;
          HTMLAnchorElement.prototype.click = () => {};
          URL.createObjectURL = (blob) => void blob.text().then((text) => (window.saved = text));
        });
        await click(words);
        await eventually(() => read(() => saved)).toBeTruthy();
        return read(() => saved);
      }

      const drop = (name, text) =>
        driver.evaluate(
          (name, text) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([text], name));
            document.querySelector("main").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
          },
          name,
          text,
        );

      test("make, Back, reload, play and download", async () => {
        const [square, hex] = [MAZE, { ...MAZE, shape: "hex" }].map((options) => generateMaze(options).toJSON());
        await driver.goto(`${worker.origin}/?${new URLSearchParams(MAZE)}`);
        await expectShown("maze", square);
        await click("Hexagons");
        await expectShown("maze", hex);
        await reload();
        await expectShown("maze", hex);
        await back();
        await expectShown("maze", square);
        await driver.evaluate(() => {
          window.heard = [];
          for (const type of ["maze-move", "maze-complete"])
            addEventListener(type, ({ detail }) => heard.push({ type, detail }));
          document.querySelector("#maze").shadowRoot.querySelector("[role=application]").focus();
        });
        for (let done = 0; done < moves.length; done = (await detailsOf("-move")).length) {
          await driver.press(arrowFor(moves[done]));
          await eventually(async () => (await detailsOf("-move")).length).toBeGreaterThan(done);
        }
        await eventually(() => detailsOf("-complete")).toMatchObject([{ moves: moves.length }]);
        await click("Share, download");
        expect(await download("SVG")).toBe(
          await (await worker.fetch(`/v1/maze.svg?${new URLSearchParams(MAZE)}`)).text(),
        );
      });

      test("solve a file, reload, print it, go Back, and study it", async () => {
        await driver.goto(`${worker.origin}/solve?${new URLSearchParams(MAZE)}`);
        await expectShown("maze", { rows: 4 });
        await drop("yard.txt", "S...\n.##.\n...G");
        const expectSolved = () => eventually(() => textOf(".verdict")).toContain("Solved in 5 moves");
        await expectSolved();
        await reload();
        await expectSolved();
        await click("Print");
        await eventually(() => textOf("h1")).toBe("Print yard.txt");
        await eventually(() => read(() => document.querySelector(".print-preview canvas").width)).toBeGreaterThan(0);
        expect(await download("Download the sheet")).toMatch(/^%PDF-/);
        await back();
        await eventually(() => textOf("h1")).toBe("yard.txt");
        await expectSolved();
        await click("Study");
        await eventually(() => textOf("h1")).toBe("See inside a search");
        await expectSolved();
      });

      test("solve a puzzle from a file, reload, and go Back", async () => {
        await driver.goto(`${worker.origin}/puzzle?${PUZZLE}`);
        await expectShown("puzzle", { tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8] });
        await click("Show the moves");
        await eventually(() => textOf("#moves")).toBe("right right");
        await drop("board.txt", "# This puzzle is solvable with the goal snail\n3\n1 2 3\n0 8 4\n7 6 5");
        await eventually(() => textOf("#moves")).toBe("right");
        await reload();
        await eventually(() => textOf("#moves")).toBe("right");
        await back();
        await expectShown("puzzle", { tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8] });
      });
    });
  });
}
