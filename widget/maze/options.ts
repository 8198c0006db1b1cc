import { mazeOptions } from "../../shared/maze/options.ts";
import { parseOptions } from "../../shared/maze/readers/options.ts";
import { mazeSearchOptions } from "../../shared/maze/solve.ts";
import { pictureOptions } from "../../shared/maze/writers/options.ts";
import { oneOf } from "../../shared/options/kinds.ts";
import type { OptionSet } from "../../shared/options/read.ts";
import { type AsProperties, fileUrl, readonlyOption } from "../common/options.ts";

const { start: _start, goal: _goal, ...wallOptions } = mazeOptions;

/** The options that decide the walls of a generated maze. */
export { wallOptions };

export const fileOptions = {
  src: fileUrl,
  ...parseOptions,
} satisfies OptionSet;

export const viewOptions = {
  ...readonlyOption,
  replay: oneOf(["build", "search"]),
} satisfies OptionSet;

export const widgetOptions = {
  ...mazeOptions,
  ...mazeSearchOptions,
  ...pictureOptions,
  ...fileOptions,
  ...viewOptions,
};

export type MazeWidgetOptions = AsProperties<typeof widgetOptions>;
