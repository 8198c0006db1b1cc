import assert from "node:assert/strict";
import jpeg from "jpeg-js";
import { generateMaze } from "mazewright";
import { toPng } from "mazewright/export";
import { parseMazeImage, solveImage } from "mazewright/image";
import type { Row } from "../table.ts";
import { sideBySide } from "../timing.ts";

// The tests' helpers have no types, so they are imported where the type checker does not follow.
const helper = (name: string) => import(`../../test/support/${name}.ts`);
const { photograph } = await helper("photographs");
const { readPng } = await helper("pictures");

const SIDE = 2000;

export default async function* pictures(): AsyncGenerator<Row> {
  for (const size of [49, 249]) {
    const maze = generateMaze({ size, seed: 1 });
    // The margins add one cell to each side.
    const png = await toPng(maze, { cellSize: SIDE / (size + 1), solution: true });
    const header = Buffer.from(png);
    assert.deepEqual([header.readUInt32BE(16), header.readUInt32BE(20)], [SIDE, SIDE]);
    assert.deepEqual((await parseMazeImage(png)).toJSON().cells, maze.toJSON().cells);
    const { ours } = await sideBySide({ ours: () => parseMazeImage(png) }, { rounds: 7, warmUps: 1 });
    yield { work: `reading a solved ${size}×${size} maze from a PNG of ${SIDE}×${SIDE} pixels`, ours, target: 1000 };
  }

  const [small, large] = [await photographOf(1.2), await photographOf(12)];
  assert.equal((await solveImage(large)).status, "solved");
  const times = await sideBySide(
    {
      small: () => solveImage(small),
      large: () => solveImage(large),
      decoding: () => jpeg.decode(large, { useTArray: true }),
    },
    { rounds: 3, warmUps: 1 },
  );
  yield {
    work: "solving a JPEG of 12 megapixels, against decoding it",
    ours: times.large,
    yardstick: times.decoding,
    target: 2,
  };
  yield { work: "the same, against a tenth of the pixels", ours: times.large, yardstick: times.small, target: 12 };
}

/** A round maze of 20 rings, askew, noisy and unevenly lit. */
async function photographOf(megapixels: number): Promise<Uint8Array> {
  const picture = readPng(await toPng(generateMaze({ shape: "circle", size: 20, seed: 1 })));
  const scale = (1000 * Math.sqrt(megapixels)) / photograph(picture, { degrees: 5 }).width;
  return photograph(picture, { degrees: 5, scale, shadow: 0.4, noise: 8 }).toJpeg(85);
}
