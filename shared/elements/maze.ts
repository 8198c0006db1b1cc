import { pictureOptions } from "../maze/drawing/options.ts";
import { mazeOptions } from "../maze/options.ts";
import { parseOptions } from "../maze/reading/options.ts";
import { mazeSearchOptions } from "../maze/solving/options.ts";
import { oneOf, wholeNumber, yesOrNo } from "../options/kinds.ts";
import type { OptionSet } from "../options/read.ts";
import { type AsProperties, fileUrl, gameOptions } from "./common.ts";
import { elementIcon } from "./icon.ts";

const { start: _start, goal: _goal, ...wallOptions } = mazeOptions;

/** The options that decide the walls of a generated maze. */
export { wallOptions };

export const fileOptions = {
  src: fileUrl,
  ...parseOptions,
} satisfies OptionSet;

export const viewOptions = {
  ...gameOptions,
  run: { ...yesOrNo, default: false },
  replay: oneOf(["build", "search"]),
  fog: wholeNumber(1, 20),
  zoom: { ...oneOf(["auto", "none"]), default: "auto" },
  startIcon: elementIcon,
  goalIcon: elementIcon,
} satisfies OptionSet;

/** `editable`, with the options that it may conflict with. */
export const editorOptions = {
  ...viewOptions,
  editable: {
    ...yesOrNo,
    default: false,
    excludes: [
      { options: ["readonly", "fog", "run", "timer", "remember"], why: "an editor is neither a picture nor a game" },
    ],
  },
} satisfies OptionSet;

export const mazeWidgetOptions = {
  ...mazeOptions,
  ...mazeSearchOptions,
  ...pictureOptions,
  ...fileOptions,
  ...editorOptions,
};

export type MazeWidgetOptions = AsProperties<typeof mazeWidgetOptions>;
