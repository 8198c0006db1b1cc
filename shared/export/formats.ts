import { checkWallWidth } from "../maze/drawing/layers.ts";
import { type CheckedPictureOptions, pictureOptions, solutionOption } from "../maze/drawing/options.ts";
import { streamSvg, writeSvg } from "../maze/drawing/svg.ts";
import { textOptions, writeText } from "../maze/drawing/text.ts";
import { checkFitsTiles, writeCsv } from "../maze/drawing/tiles.ts";
import type { MazeData } from "../maze/model/data.ts";
import { storeMaze } from "../maze/model/stored.ts";
import type { Topology } from "../maze/model/topology/topology.ts";
import { type CheckedSearchOptions, mazeSearchOptions } from "../maze/solving/options.ts";
import type { SearchResult } from "../maze/solving/search-result.ts";
import { findPath, type MazeAnswer } from "../maze/solving/solve.ts";
import { type Checked, changedFrom, type OptionSet, refuseGiven, type Unchecked } from "../options/read.ts";
import { checkPdf, pdfOptions, writePdf } from "./pdf/index.ts";
import { writePng } from "./png/index.ts";
import { writeDxf } from "./solid/dxf.ts";
import { checkWalls, cutOptions } from "./solid/outlines.ts";
import { stlOptions, writeStl } from "./solid/stl.ts";
import { streamTiled, writeTiled } from "./tiled.ts";
import { makeTileset, TILESET } from "./tileset.ts";

export type FileContents = string | Uint8Array;

/** A kind of file that a maze can be written as. */
export interface MazeFormat {
  /** Completes "A maze as …". */
  about: string;
  mediaType: string;
  options: OptionSet;
  write(maze: MazeData, options: Checked<OptionSet>): FileContents | Promise<FileContents>;
  /** Throws what `write` would throw for any maze of this shape, so that a server can refuse before it has a seed. */
  check?(topology: Topology, options: Checked<OptionSet>): void | Promise<void>;
  /** The same file in chunks that are made on demand, for formats that can be far larger than the maze. */
  stream?(maze: MazeData, options: Checked<OptionSet>): Iterable<string>;
  /** True if its cost grows with the number of pixels. */
  isRaster?: true;
  /** The work that a cell takes, for a format that costs far more than a drawing. */
  stepsPerCell?: number;
  /** A file that this one refers to, and expects to find beside it. */
  companion?: { name: string; make(): Promise<Uint8Array> };
}

/** By file extension. The API and the command line offer every format listed here. */
export const mazeFormats: Record<string, MazeFormat> = {
  json: {
    about: "its stored form",
    mediaType: "application/json",
    options: {},
    write: (maze) => JSON.stringify(storeMaze(maze)),
  },
  txt: {
    about: "text",
    mediaType: "text/plain; charset=utf-8",
    options: textOptions,
    check: (topology) => checkFitsTiles(topology, "Text"),
    write: writeText,
  },
  svg: {
    about: "an SVG picture",
    mediaType: "image/svg+xml",
    options: pictureOptions,
    check: checkPicture,
    write: writeSvg,
    stream: streamSvg,
  },
  png: {
    about: "a PNG picture",
    mediaType: "image/png",
    options: pictureOptions,
    check: checkPicture,
    write: writePng,
    isRaster: true,
  },
  pdf: {
    about: "a PDF page",
    mediaType: "application/pdf",
    options: pdfOptions,
    check: (_, options) => checkPdf(options as Checked<typeof pdfOptions>),
    write: writePdf,
  },
  stl: {
    about: "a solid for a 3D printer",
    mediaType: "model/stl",
    options: stlOptions,
    check: (_, options) => checkWalls(options as Checked<typeof cutOptions>),
    write: writeStl,
    // Three times its work, which also keeps the facets within a Worker's memory.
    stepsPerCell: 250_000,
  },
  dxf: {
    about: "the outlines of its walls, for a cutter",
    mediaType: "image/vnd.dxf",
    options: cutOptions,
    check: (_, options) => checkWalls(options as Checked<typeof cutOptions>),
    write: writeDxf,
    stepsPerCell: 10_000,
  },
  csv: {
    about: "a grid of 1 for wall and 0 for floor",
    mediaType: "text/csv; charset=utf-8",
    options: {},
    check: (topology) => checkFitsTiles(topology, "A grid"),
    write: writeCsv,
  },
  tmj: {
    about: "a map for Tiled",
    mediaType: "application/json",
    options: solutionOption,
    check: (topology) => checkFitsTiles(topology, "A Tiled map"),
    write: writeTiled,
    stream: streamTiled,
    companion: { name: TILESET.image, make: makeTileset },
  },
};

function checkPicture(_: Topology, options: Checked<OptionSet>): void {
  checkWallWidth(options as CheckedPictureOptions);
}

/** A format's own options and, if it can show a solution, those of the search for one. */
export function optionsOf(format: MazeFormat): OptionSet {
  return "solution" in format.options ? { ...format.options, ...mazeSearchOptions } : format.options;
}

/** A search option needs `solution` or `answers` beside it. `solution=false` will do, so that a page can switch the line on and off. */
export function refuseIdleSearch(given: Unchecked, checked: Checked<OptionSet>): void {
  if (given.solution !== undefined || checked.answers) return;
  refuseGiven(changedFrom(mazeSearchOptions, checked), "without solution, as there is no search to apply it to");
}

/** Solves the maze if the options ask for a solution. Pass the result to a format through `withSolution`. */
export function solutionToDraw(maze: MazeData, options: Checked<OptionSet>): SearchResult | undefined {
  return options.solution || options.answers ? findPath(maze, options as CheckedSearchOptions) : undefined;
}

/** The options with which a format draws `found`: on the maze itself, or only on a sheet's page of answers. */
export function withSolution(
  options: Checked<OptionSet>,
  found: SearchResult | MazeAnswer | undefined,
): Checked<OptionSet> {
  return { ...options, [options.answers && options.solution === false ? "answers" : "solution"]: found ?? false };
}
