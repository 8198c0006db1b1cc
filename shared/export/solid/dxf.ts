import { DxfWriter, LWPolylineFlags, Units } from "@tarikjabiri/dxf";
import type { MazeData } from "../../maze/model/data.ts";
import { dataOf } from "../../maze/model/data-of.ts";
import type { Maze } from "../../maze/model/maze.ts";
import type { StoredMaze } from "../../maze/model/stored.ts";
import { type Checked, type Given, readOptions } from "../../options/read.ts";
import { cutOptions, WallOutlines } from "./outlines.ts";

export type DxfOptions = Given<typeof cutOptions>;

/**
 * The closed outlines of the walls, for a laser cutter. Lengths are millimetres.
 *
 * @example
 * await writeFile("maze.dxf", toDxf(generateMaze({ size: 10 }), { wallWidth: 3 }));
 */
export function toDxf(maze: Maze | StoredMaze, options?: DxfOptions): string {
  return writeDxf(dataOf(maze), readOptions(cutOptions, options));
}

export function writeDxf(maze: MazeData, options: Checked<typeof cutOptions>): string {
  const { walls, millimetresPerUnit } = new WallOutlines(maze, options, "DXF");
  const millimetres = (units: number): number => Number((units * millimetresPerUnit).toFixed(4));
  const file = new DxfWriter();
  file.setUnits(Units.Millimeters);
  for (const ring of walls) {
    const vertices = ring.map(({ x, y }) => ({ point: { x: millimetres(x), y: millimetres(y) } }));
    file.addLWPolyline(vertices, { flags: LWPolylineFlags.Closed });
  }
  return file.stringify();
}
