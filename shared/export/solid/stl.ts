import type { Paths64, Point64 } from "clipper2-ts";
import type { MazeData } from "../../maze/model/data.ts";
import { dataOf } from "../../maze/model/data-of.ts";
import type { Maze } from "../../maze/model/maze.ts";
import type { StoredMaze } from "../../maze/model/stored.ts";
import { realNumber } from "../../options/kinds.ts";
import { type Checked, type Given, type OptionSet, readOptions } from "../../options/read.ts";
import { cutOptions, WallOutlines } from "./outlines.ts";
import { triangulate } from "./triangulate.ts";

/** In millimetres. */
export const stlOptions = {
  ...cutOptions,
  wallHeight: { ...realNumber(0.1, 1000), default: 5 },
  baseHeight: { ...realNumber(0, 1000), default: 1.5 },
} satisfies OptionSet;

export type StlOptions = Given<typeof stlOptions>;

type Vertex = [x: number, y: number, z: number];

/** Anticlockwise, seen from outside. */
type Facet = Vertex[];

/**
 * The maze as one watertight solid for a 3D printer, in binary STL. Lengths are millimetres.
 *
 * @example
 * await writeFile("maze.stl", toStl(generateMaze({ size: 10 }), { cellSize: 12 }));
 */
export function toStl(maze: Maze | StoredMaze, options?: StlOptions): Uint8Array<ArrayBuffer> {
  return writeStl(dataOf(maze), readOptions(stlOptions, options));
}

export function writeStl(maze: MazeData, options: Checked<typeof stlOptions>): Uint8Array<ArrayBuffer> {
  const outlines = new WallOutlines(maze, options, "STL");
  const { walls, millimetresPerUnit } = outlines;
  const { baseHeight, wallHeight } = options;
  const at = ({ x, y }: Point64, z: number): Vertex => [x * millimetresPerUnit, y * millimetresPerUnit, z];
  const level = (rings: Paths64, z: number): Facet[] =>
    triangulate(rings).map((corners) => corners.map((point) => at(point, z)));
  const upright = (rings: Paths64, low: number, high: number): Facet[] =>
    rings.flatMap((ring) =>
      ring.flatMap((from, i) => {
        const to = ring[(i + 1) % ring.length];
        return [
          [at(from, low), at(to, low), at(to, high)],
          [at(from, low), at(to, high), at(from, high)],
        ];
      }),
    );

  const base = baseHeight > 0 ? outlines.base() : undefined;
  const top = baseHeight + wallHeight;
  return encode([
    ...level(base ?? walls, 0).map((facet) => facet.reverse()),
    ...(base ? [...upright(base, 0, baseHeight), ...level([...base, ...walls], baseHeight)] : []),
    ...upright(walls, baseHeight, top),
    ...level(walls, top),
  ]);
}

/** A header of 80 bytes, the count of facets, and for each its normal, its corners and two unused bytes. */
function encode(facets: Facet[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(84 + 50 * facets.length);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode("Mazewright maze, in millimetres"));
  view.setUint32(80, facets.length, true);
  facets.forEach((facet, i) => {
    for (const [j, value] of [normalOf(facet), ...facet].flat().entries())
      view.setFloat32(84 + 50 * i + 4 * j, value, true);
  });
  return bytes;
}

function normalOf([a, b, c]: Facet): number[] {
  const [u, v] = [b, c].map((corner) => corner.map((value, axis) => value - a[axis]));
  const normal = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
  const length = Math.sqrt(normal.reduce((sum, value) => sum + value * value, 0));
  return normal.map((value) => value / length);
}
