import { html } from "lit";
import { mazeSearchOptions } from "../../shared/maze/search-options.ts";
import { pictureOptions } from "../../shared/maze/writers/options.ts";
import { textOptions } from "../../shared/maze/writers/text.ts";
import type { Group } from "../common/form.ts";
import type { Opener } from "./opener.ts";

const SHOW = ["solution", "shade", "readonly", "replay"];

/** How the options are laid out. A file has no use for those that make a maze, and needs those that mend it. */
export function mazeGroups(opener: Opener): Group[] {
  const drawing = Object.keys({ ...pictureOptions, ...textOptions }).filter((name) => !SHOW.includes(name));
  const maskButton = html`<div class="row">${opener.renderButton("Use a picture or text file", "mask")}
    <span class="muted">or drop it here</span></div>`;
  const making = [
    { title: "Maze", names: ["algo", "shape", "size", "seed"], isOpen: true },
    { title: "Outline", names: ["mask", "maskText", "islands"], extra: maskButton },
    {
      title: "Layout",
      names: ["rows", "cols", "difficulty", "braid", "pick", "ends", "start", "goal", "goalDistance", "daily"],
    },
  ];
  const [first, ...rest] = opener.file
    ? [{ title: "File", names: ["walls", "terrain", "start", "goal"], isOpen: true }]
    : making;
  return [
    first,
    { title: "Show", names: SHOW, isOpen: true },
    ...rest,
    { title: "Search", names: Object.keys(mazeSearchOptions) },
    { title: "Drawing", names: drawing },
  ];
}
