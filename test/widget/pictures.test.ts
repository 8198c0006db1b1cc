import { describe, expect, test } from "vitest";
import { generateMaze } from "../../shared/index.ts";
import { browserPath, useBrowser } from "../support/browser.ts";
import { FORMATS, pictureOf } from "../support/picture-files.ts";

const maze = generateMaze({ size: 6, seed: "picture" });

describe.skipIf(!browserPath)("src", () => {
  const world = useBrowser();
  const decodersOf = (page) => page.requests.flatMap((url) => /chunk-(png|jpeg|gif|bmp)-/.exec(url)?.[1] ?? []);

  test.each(FORMATS)("takes a %s, and loads that decoder alone", async (format) => {
    world.files.set(`/maze.${format}`, await pictureOf(maze, format));
    const page = await world.embed(`<maze-widget src="/maze.${format}"></maze-widget>`);
    await page.getByRole("application").waitFor();
    const shown = await page.evaluate(() => JSON.stringify(document.querySelector("maze-widget").maze));
    expect(JSON.parse(shown).cells).toEqual(maze.toJSON().cells);
    expect(decodersOf(page)).toEqual([format.replace("jpg", "jpeg")]);
  });

  test("loads no decoder for text", async () => {
    world.files.set("/maze.txt", "#####\n#S.G#\n#####");
    const page = await world.embed('<maze-widget src="/maze.txt"></maze-widget>');
    await page.getByRole("application").waitFor();
    expect(decodersOf(page)).toEqual([]);
  });

  test("says that a picture is cut short", async () => {
    world.files.set("/cut.jpg", (await pictureOf(maze, "jpg")).subarray(0, 2000));
    const page = await world.embed('<maze-widget src="/cut.jpg"></maze-widget>');
    expect(await page.getByRole("alert").textContent()).toContain("The JPEG cannot be read: it is cut short");
  });
});
