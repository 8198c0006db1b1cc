import assert from "node:assert/strict";
import { generateMaze } from "mazewright";
import { toPng } from "mazewright/export";
import { parseMazeImage } from "mazewright/image";
import type { Row } from "../table.ts";
import { sideBySide } from "../timing.ts";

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
}
