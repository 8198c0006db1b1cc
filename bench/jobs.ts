import { generateMaze, type Maze, type MazeOptions, parseMaze, toSvg, toText } from "mazewright";
import { toPdf, toPng, toTiled } from "mazewright/export";
import { generators } from "../shared/maze/building/generators/index.ts";

/** A piece of work that can be done at any size. Its `input` is made beforehand, and is not measured. */
export interface Job {
  input?(size: number): string;
  start(size: number, input: string): () => unknown;
}

const sample = (size: number): Maze => generateMaze({ algo: "prim", size, seed: 1 });

/** A maze written as blocks has four characters for each cell, so it reads back with four times the cells. */
const blocks = (size: number): string => toText(sample(size / 2), { style: "blocks" });

const FILES: Record<string, (size: number) => string> = {
  "stored form": (size) => JSON.stringify(sample(size)),
  "posts and walls": (size) => toText(sample(size)),
  underscores(size) {
    const room = (sides: number | null): string => `${Number(sides) & 4 ? " " : "_"}${Number(sides) & 2 ? " " : "|"}`;
    const rows = sample(size).toJSON().cells;
    return [` ${"_".repeat(2 * size - 1)}`, ...rows.map((row) => `|${row.map(room).join("")}`)].join("\n");
  },
  blocks,
  matrix: (size) => blocks(size).replace(/./g, (tile) => (tile === "#" ? "1," : "0,")),
  "Moving AI map": (size) =>
    `type octile\nheight ${size + 1}\nwidth ${size + 1}\nmap\n${blocks(size).replace(/./g, (tile) => (tile === "#" ? "@" : "."))}`,
};

const WRITERS: Record<string, (maze: Maze) => unknown> = {
  JSON: (maze) => JSON.stringify(maze),
  text: (maze) => toText(maze),
  SVG: (maze) => toSvg(maze),
  PNG: (maze) => toPng(maze, { cellSize: 2 }),
  PDF: (maze) => toPdf(maze),
  Tiled: (maze) => toTiled(maze),
};

/** Keyed by row label. The two random-walk generators are left out, since they do not run in linear time. */
export const jobs: Record<string, Job> = {};

for (const algo of Object.keys(generators)) {
  if (algo === "aldous-broder" || algo === "wilson") continue;
  jobs[algo] = { start: (size) => () => generateMaze({ algo, size, seed: 1 } as MazeOptions) };
}
for (const [name, input] of Object.entries(FILES)) {
  jobs[`reading ${name}`] = { input, start: (_size, file) => () => parseMaze(file) };
}
for (const [name, write] of Object.entries(WRITERS)) {
  jobs[`writing ${name}`] = { start: (size) => write.bind(null, sample(size)) };
}
