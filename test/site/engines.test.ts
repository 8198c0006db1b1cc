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
  });
}
