import { viewOptions } from "../../shared/elements/maze.ts";
import { pictureOptions } from "../../shared/maze/drawing/options.ts";
import { textOptions } from "../../shared/maze/drawing/text.ts";
import { passageOptions } from "../../shared/maze/options.ts";
import { mazeSearchOptions } from "../../shared/maze/solving/options.ts";
import type { Group } from "../common/form.ts";

export const SEARCH: Group = { title: "Search options and limits", names: Object.keys(mazeSearchOptions) };

const SHOWING: Group[] = [
  {
    title: "Colours and lines",
    names: Object.keys({ ...pictureOptions, ...textOptions }).filter((name) => name !== "solution"),
  },
  { title: "Game and replay", names: ["solution", ...Object.keys(viewOptions)] },
];

/** The picture choices set options of the first two, which is no reason to unfold them. */
export const MAKING_GROUPS: Group[] = [
  { title: "Size and seed", names: ["size", "rows", "cols", "seed", "daily"], isOpen: false },
  {
    title: "Algorithm and cells",
    names: ["algo", "shape", "pick", "braid", "difficulty", "mask", "islands"],
    isOpen: false,
  },
  { title: "Crossings, rooms and texture", names: Object.keys(passageOptions) },
  { title: "Start and goal", names: ["ends", "start", "goal", "goalDistance"] },
  ...SHOWING,
];

/** A file has no use for the options that make a maze, and needs those that mend it. */
export const FILE_GROUPS: Group[] = [
  { title: "How to read the file", names: ["walls", "terrain", "start", "goal"], isOpen: true },
  ...SHOWING,
];
