import { cpSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import * as library from "../../shared/index.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { findProgram, root, userNode } from "../support/environment.ts";
import { commit, pack, useProject } from "./project.ts";

const git = findProgram(["git"], "the installation from a git URL");
const maze = library.generateMaze({ algo: "wilson", size: 6, seed: 42 });
const FLAGS = ["--algo", "wilson", "--size", "6", "--seed", "42"];

const NODE_TYPES = ["--types", "node", "--typeRoots", join(root, "node_modules", "@types")];
const CONSUMERS = {
  "for Node, without the DOM": ["--module", "nodenext", "--lib", "es2022", ...NODE_TYPES, "library.ts"],
  "for a page rendered by Node": ["--module", "nodenext", "widget.ts"],
  "for a bundler": ["--module", "esnext", "--moduleResolution", "bundler", "library.ts", "widget.ts"],
};

const SOURCES = [["a tarball", pack], ...(git ? [["a git URL", commit]] : [])];

describe.each(SOURCES)("installed from %s", (_, publish) => {
  const project = useProject();
  const evaluate = (code) => JSON.parse(project.run(userNode, "--input-type=module", "--eval", code));
  beforeAll(() => {
    project.run("npm", "install", "--prefer-offline", "--no-audit", "--no-fund", publish(project));
    cpSync(join(import.meta.dirname, "consumer"), project.folder, { recursive: true });
  });

  test("the library gives what its source gives", () => {
    const results = evaluate(`
      import * as library from "mazewright";
      const maze = library.parseMaze(JSON.stringify(library.generateMaze(${JSON.stringify(maze.options)})));
      console.log(JSON.stringify([Object.keys(library), maze, library.solveMaze(maze), library.toSvg(maze)]));
    `);
    expect(results).toEqual([Object.keys(library).sort(), maze.toJSON(), library.solveMaze(maze), library.toSvg(maze)]);
  });

  test("mazewright/puzzle finds its tables for a 4×4, and throws the library's InputError", () => {
    const results = evaluate(`
      import { InputError } from "mazewright";
      import { parsePuzzle, solvePuzzle } from "mazewright/puzzle";
      const answer = await solvePuzzle(parsePuzzle("5 7 8 4/15 3 9 1/10 2 11 13/12 0 6 14"));
      console.log(JSON.stringify([answer, await solvePuzzle({}).catch((error) => error instanceof InputError)]));
    `);
    expect(results).toMatchObject([{ status: "solved", optimal: true, heuristic: "pattern" }, true]);
  });

  test("mazewright/image reads what mazewright/export draws, as a Maze of the library", () => {
    const answer = evaluate(`
      import { generateMaze, solveMaze } from "mazewright";
      import { toPng } from "mazewright/export";
      import { parseMazeImage } from "mazewright/image";
      const picture = await toPng(generateMaze(${JSON.stringify(maze.options)}));
      console.log(JSON.stringify(solveMaze(await parseMazeImage(picture))));
    `);
    expect(answer).toEqual(library.solveMaze(maze));
  });

  test.each(["widget", "puzzle-widget"])("mazewright/%s can be imported on a server", (entry) => {
    const code = `await import("mazewright/${entry}"); console.log(JSON.stringify([typeof window, typeof document]));`;
    expect(evaluate(code)).toEqual(["undefined", "undefined"]);
  });

  test("the command prints, solves and refuses", () => {
    const command = join(project.folder, "node_modules", ".bin", "mazewright");
    expect(project.run(command, "maze", ...FLAGS).trimEnd()).toBe(library.toText(maze).trimEnd());
    expect(JSON.parse(project.run(command, "maze", "solve", ...FLAGS, "--format", "json"))).toEqual(
      library.solveMaze(maze),
    );
    expect(project.attempt(command, "maze", "--rows", "0")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^.*rows.*\n$/),
    });
  });

  test.each(Object.keys(CONSUMERS))("the types compile, declarations included, %s", (consumer) => {
    expect(project.runTool("tsc", "--noEmit", "--strict", "--skipLibCheck", "false", ...CONSUMERS[consumer])).toBe("");
  });

  describe.skipIf(!browserPath)("bundled into a page", () => {
    const world = useBrowser();

    test("the widget shows the library's maze, even if it is loaded twice", async () => {
      const contents = `
        import { generateMaze } from "mazewright";
        import "mazewright/widget";
        window.maze ??= generateMaze(${JSON.stringify(maze.options)});
      `;
      const [bundle] = buildSync({
        stdin: { contents, resolveDir: project.folder },
        bundle: true,
        write: false,
      }).outputFiles;
      const page = await world.embed("");
      await page.evaluate(bundle.text);
      await page.evaluate(bundle.text);
      await page.evaluate(() =>
        document.body.append(Object.assign(document.createElement("maze-widget"), { maze: window.maze })),
      );
      await page.locator("[part=walls]").waitFor();
      expect(await page.evaluate(() => events)).toEqual([{ type: "maze-ready", maze: maze.toJSON() }]);
    });
  });
});
