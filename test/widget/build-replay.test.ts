import { describe, expect, test } from "vitest";
import { generateMaze } from "../../shared/index.ts";
import { BuildEvent, type BuildRecording } from "../../shared/maze/building/generators/builder.ts";
import { dataOf } from "../../shared/maze/model/data-of.ts";
import { mazeOptions } from "../../shared/maze/options.ts";
import { readOptions } from "../../shared/options/read.ts";
import { Recording } from "../../shared/recording.ts";
import { generateMazeData } from "../../widget/maze/content.ts";
import { BuildState } from "../../widget/maze/replay/build-state.ts";
import { LoopErasedWalks } from "../../widget/maze/replay/erased-walks.ts";
import { browserPath, useBrowser } from "../support/browser.ts";

const MIXES = [
  { weave: 1 },
  { sparse: 0.5 },
  { rooms: 3 },
  { wrap: "both" },
  { algo: "blobby" },
  { algo: "unicursal" },
  { algo: "blobby", wrap: "x", rooms: 2, sparse: 0.4 },
  { algo: "wilson", wrap: "y", rooms: 2, sparse: 0.4 },
  { shape: "hex", sparse: 0.5 },
  { shape: "triangle", sparse: 0.5 },
  { shape: "circle", algo: "blobby", sparse: 0.5 },
  { weave: 1, sparse: 0.6 },
  { difficulty: "expert", weave: 1, wrap: "both", rooms: 1, roomSize: 3, braid: 0.3 },
  { weave: 1, wrap: "both", rooms: 1, roomSize: 3, braid: 0.3, sparse: 0.5 },
];

function record(options) {
  const recording: BuildRecording = new Recording();
  return { recording, ...generateMazeData(readOptions(mazeOptions, options), recording) };
}

test.each(MIXES)("the record of %j leads from all the cells to the finished maze, also after a rewind", (mix) => {
  for (let seed = 0; seed < 20; seed++) {
    const options = { ...mix, size: 10, seed };
    const { recording, grid, open } = record(options);
    const state = new BuildState(grid, recording);
    state.seek(recording.length);
    state.seek(0);
    expect(state.present).toEqual(dataOf(generateMaze({ ...options, sparse: 0 })).grid.present);
    expect(state.under.some(Boolean)).toBe(false);
    state.seek(recording.length);
    expect(state.open).toEqual(open);
    expect(state.present).toEqual(grid.present);
    expect(state.under).toEqual(grid.topology.weave?.under ?? new Uint8Array(grid.size));
  }
});

test("Wilson's last walk shows until it is carved, and no longer", () => {
  const { recording, grid } = record({ algo: "wilson", size: 6, seed: 1, sparse: 0.5 });
  const walks = new LoopErasedWalks(new BuildState(grid, recording).grid, recording);
  const kinds = Array.from({ length: recording.length }, (_, index) => recording.at(index)[0]);
  const carved = kinds.lastIndexOf(BuildEvent.carved) + 1;
  expect(walks.at(carved).length).toBeGreaterThan(1);
  expect(walks.at(carved + 1)).toEqual([]);
});

/** The points of a fine lattice, in cells, that the walls or the marks of wraps cover. */
function inkOf(page) {
  return page.locator("[part=board]").evaluate((board) => {
    const overlay = board.querySelector("svg + svg");
    const toScreen = overlay.getScreenCTM().scale(20);
    const covered = new Set();
    const { width, height } = overlay.viewBox.baseVal;
    for (const path of board.querySelectorAll("path[part=walls], [part=walls] path, [part=wraps]")) {
      const toPath = path.getScreenCTM().inverse().multiply(toScreen);
      const covers = path.matches("[part=wraps]") ? "isPointInFill" : "isPointInStroke";
      for (let x = -0.25; x < width / 20; x += 0.125) {
        for (let y = -0.25; y < height / 20; y += 0.125) {
          if (path[covers](new DOMPoint(x, y).matrixTransform(toPath))) covered.add(`${x} ${y}`);
        }
      }
    }
    return [...covered];
  });
}

describe.skipIf(!browserPath)("a build replay", () => {
  const world = useBrowser();

  test.each([...MIXES, { mask: "heart", smooth: true }])(
    "of %j, one step before its end, looks like the finished maze",
    async (mix) => {
      const options = { ...mix, size: 8, seed: 3, cellSize: 40 };
      const attributes = Object.entries(options).map(([name, value]) => `${name}="${value}"`);
      const page = await world.embed(`<maze-widget ${attributes.join(" ")} replay="build" readonly></maze-widget>`, {
        reducedMotion: "reduce",
      });
      const slider = page.getByRole("slider");
      const steps = Number(await slider.inputValue());
      const finished = await inkOf(page);
      await slider.fill("0");
      await slider.fill(String(steps - 1));
      const before = await inkOf(page);
      const differences = [...new Set(finished).symmetricDifference(new Set(before))];
      // The last step and the two gaps come to six walls at most, of up to 12 points each.
      expect(finished.length).toBeGreaterThan(200);
      expect(differences.length).toBeLessThanOrEqual(72);
    },
  );
});
