import { viewOptions } from "../../shared/elements/maze.ts";
import { pictureOptions } from "../../shared/maze/drawing/options.ts";
import { textOptions } from "../../shared/maze/drawing/text.ts";
import { passageOptions } from "../../shared/maze/options.ts";
import { mazeSearchOptions } from "../../shared/maze/solving/options.ts";
import type { OpenedFile } from "../common/files.ts";
import type { OptionGroup } from "../common/form.ts";
import { languageOption } from "../common/language.ts";

export const SEARCH_GROUP: OptionGroup = { title: "Search options and limits", names: Object.keys(mazeSearchOptions) };

export const DISPLAY_GROUPS: OptionGroup[] = [
  {
    title: "Colours and lines",
    names: Object.keys({ ...pictureOptions, ...textOptions }).filter((name) => name !== "solution"),
  },
  { title: "Game and replay", names: ["solution", ...Object.keys({ ...viewOptions, ...languageOption })] },
];

/** The first two groups start closed even if their options are set, since the picture buttons set those too. */
export const GENERATING_GROUPS: OptionGroup[] = [
  { title: "Size and seed", names: ["size", "rows", "cols", "seed", "daily"], isOpen: false },
  {
    title: "Algorithm and cells",
    names: ["algo", "shape", "pick", "braid", "difficulty", "mask", "smooth", "reveal", "islands"],
    isOpen: false,
  },
  { title: "Crossings, rooms and texture", names: Object.keys(passageOptions) },
  { title: "Start and goal", names: ["ends", "start", "goal", "goalDistance"] },
  ...DISPLAY_GROUPS,
];

/** With a file open, the options for reading it replace those for generating a maze. A picture's walls have been read already. */
export function fileGroup({ picture }: OpenedFile): OptionGroup {
  return picture
    ? { title: "Start and goal", names: ["start", "goal"] }
    : { title: "How to read the file", names: ["walls", "terrain", "start", "goal"] };
}
