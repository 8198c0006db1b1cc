import { findCoordinates, geometryOptions, streamCoordinates } from "../maze/drawing/coordinates.ts";
import { measure } from "../maze/measure.ts";
import type { MazeData } from "../maze/model/data.ts";
import { distanceOptions, findDistances } from "../maze/solving/distances.ts";
import type { Checked, OptionSet } from "../options/read.ts";

/** Facts about a maze, as JSON. */
export interface Report {
  /** Completes "… of a maze". */
  about: string;
  options: OptionSet;
  /** Help text for options whose meaning differs in this report. */
  help?: Record<string, string>;
  make(maze: MazeData, options: Checked<OptionSet>): unknown;
  /** The JSON in chunks that are made on demand, for reports that are far larger than the maze. */
  stream?(maze: MazeData, options: Checked<OptionSet>): Iterable<string>;
}

/** By the last word of the route. The API and the command line offer every report listed here. */
export const mazeReports = {
  distances: {
    about: "the cost to each cell",
    options: distanceOptions,
    help: { start: "The cells to measure from. Default: the maze's start.", maxG: "Leave out cells that cost more." },
    make: findDistances,
  },
  geometry: {
    about: "the coordinates of the cells and walls",
    options: geometryOptions,
    make: findCoordinates,
    stream: streamCoordinates,
  },
  measures: { about: "the dead ends, loops and difficulty", options: {}, make: measure },
} as Record<"distances" | "geometry" | "measures", Report>;
