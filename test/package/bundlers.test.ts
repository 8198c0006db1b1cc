import { once } from "node:events";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { generateMaze, solveMaze } from "../../shared/index.ts";
import { generatePuzzle, solvePuzzle } from "../../shared/puzzle/index.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { root } from "../support/environment.ts";
import { startWorker } from "../support/worker.ts";
import { pack, useProject } from "./project.ts";

// Installed beside the tarball, since the plugin would find the checkout's Vite 8, and brings a workerd of its own.
const TOOLS = ["vite@7.3.8", "@cloudflare/vite-plugin@1.72.0"];
const TABLE = /\/(block|ell)[.-][^/]*$/;

const board = { size: 4, seed: 1, shuffle: 40 };
// A heuristic without tables says how long the shortest solution is.
const { length } = await solvePuzzle(generatePuzzle(board), { heuristic: "linear-conflict" });
const SOLVED = { status: "solved", optimal: true, heuristic: "pattern", length };

const project = useProject();
const inProject = (...path) => join(project.folder, ...path);
const vite7 = () => inProject("node_modules/vite/bin/vite.js");
const vite8 = () => join(root, "node_modules/vite/bin/vite.js");
beforeAll(() => {
  project.run(
    "npm",
    "install",
    "--prefer-offline",
    "--no-audit",
    "--no-fund",
    "--ignore-scripts",
    pack(project),
    ...TOOLS,
  );
  cpSync(join(import.meta.dirname, "apps"), project.folder, { recursive: true });
});

/** Runs a Vite server until the test ends, and returns its origin. */
function serve(vite, ...args) {
  const server = project.start(process.execPath, vite, ...args, "--host", "127.0.0.1");
  const closed = once(server, "close");
  onTestFinished(async () => {
    server.kill();
    await closed;
  });
  return new Promise((resolve, reject) => {
    let output = "";
    for (const stream of [server.stdout, server.stderr]) {
      stream.on("data", (piece) => {
        output += piece;
        const origin = stripVTControlCharacters(output).match(/http:\/\/127\.0\.0\.1:\d+(?=\/)/);
        if (origin) resolve(origin[0]);
      });
    }
    closed.then(() => reject(new Error(output)));
  });
}

function buildAndServe(app) {
  project.run(process.execPath, vite7(), "build", app);
  return serve(vite7(), "preview", app);
}

/** A build must hold each table once, as its bytes: base64 is a third larger, and a Worker would parse it at start-up. */
function expectTablesAsData(folder) {
  const files = readdirSync(inProject(folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name)));
  for (const name of ["block", "ell"]) {
    const table = readFileSync(join(root, `dist/lib/${name}.bin`));
    expect(files.filter((file) => file.equals(table)).length).toBe(1);
    expect(files.some((file) => file.includes(table.toString("base64", 0, 300)))).toBe(false);
  }
}

describe.skipIf(!browserPath)("a page solves a 4×4, and fetches the tables only then,", () => {
  const world = useBrowser();

  async function expectToSolve(origin) {
    const page = await world.visit(origin);
    const tablesFetched = () => page.requests.flatMap((url) => url.match(TABLE)?.[1] ?? []).sort();
    await page.locator("maze-widget [part=walls]").waitFor();
    expect(await page.evaluate(() => solve({ size: 3, seed: 1 }))).toMatchObject({ heuristic: "pattern" });
    expect(tablesFetched()).toEqual([]);

    await page.locator("puzzle-widget").getByRole("button", { name: "Solve", exact: true }).click();
    await page.getByRole("status").getByText(`The shortest solution has ${length} moves.`).waitFor();
    expect(await page.evaluate((board) => solve(board), board)).toMatchObject(SOLVED);
    expect(tablesFetched()).toEqual(["block", "ell"]);
  }

  test("on Vite 7's development server", async () => expectToSolve(await serve(vite7(), "page")));

  test("on Vite 8's", async () => expectToSolve(await serve(vite8(), "page", "--force")));

  test("built by Vite 7", async () => {
    await expectToSolve(await buildAndServe("page"));
    expectTablesAsData("page/dist");
  });
});

describe("a Worker that imports the library and the elements solves a 4×4", () => {
  async function expectToSolve(origin) {
    const ask = async () => (await fetch(`${origin}/?${new URLSearchParams(board)}`)).json();
    const expected = { puzzle: SOLVED, maze: solveMaze(generateMaze({ seed: 1 })) };
    // The second request waits for the tables that the first is loading.
    expect(await Promise.all([ask(), ask()])).toMatchObject([expected, expected]);
  }

  test("on the development server of Cloudflare's Vite plugin", async () =>
    expectToSolve(await serve(vite7(), "worker")));

  test("built by the plugin", async () => {
    await expectToSolve(await buildAndServe("worker"));
    expectTablesAsData("worker/dist");
  });

  test("built by wrangler", async () => {
    const bundle = inProject("bundle");
    project.runTool("wrangler", "deploy", "--config", "worker/wrangler.json", "--dry-run", "--outdir", bundle);
    const worker = await startWorker({ bundle, assets: undefined });
    onTestFinished(worker.stop);
    await expectToSolve(worker.origin);
    expectTablesAsData("bundle");
  });
});
