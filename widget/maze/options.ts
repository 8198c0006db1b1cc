import { mazeOptions } from "../../shared/maze/options.ts";
import { parseOptions } from "../../shared/maze/readers/options.ts";
import { mazeSearchOptions } from "../../shared/maze/solve.ts";
import { pictureOptions } from "../../shared/maze/writers/options.ts";
import { oneOf, textUpTo, yesOrNo } from "../../shared/options/kinds.ts";
import type { Given, OptionSet } from "../../shared/options/read.ts";

const { start: _start, goal: _goal, ...wallOptions } = mazeOptions;

/** The options that decide the walls of a generated maze. */
export { wallOptions };

export const fileOptions = {
  src: { ...textUpTo(2_000_000), allowed: "a URL", about: "The URL of a maze file or an API route, shown instead." },
  ...parseOptions,
} satisfies OptionSet;

export const viewOptions = {
  readonly: { ...yesOrNo, about: "Show a picture only.", default: false },
  replay: { ...oneOf(["build", "search"]), about: "Animate the making of the maze, or the search of it." },
} satisfies OptionSet;

export const widgetOptions = {
  ...mazeOptions,
  ...mazeSearchOptions,
  ...pictureOptions,
  ...fileOptions,
  ...viewOptions,
};

/** As properties, which also take an attribute's text, and null for the default. */
export type MazeWidgetOptions = {
  [Name in keyof typeof widgetOptions]: Given<typeof widgetOptions>[Name] | string | null;
};
