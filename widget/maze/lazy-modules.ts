// Which parts of <maze-widget> are imported on first use, and for which options.

import type { CSSResult } from "lit";
import type { MazeWidgetOptions } from "../../shared/elements/maze.ts";
import { heldData } from "../../shared/maze/model/maze.ts";
import { LazyModule } from "../common/loading.ts";
import { hasMask, masks, storedForms } from "./content.ts";

export const solver = new LazyModule(() => import("./solver.ts"));
export const fogs = new LazyModule(() => import("./play/fog.ts"));
export const editors = new LazyModule(() => import("./edit/editor.ts"));
export const icons = new LazyModule(() => import("./play/icons.ts"));

/** Adds a stylesheet that came with a lazy module. */
export function adoptStyles({ adoptedStyleSheets }: ShadowRoot, styles: CSSResult): void {
  const sheet = styles.styleSheet as CSSStyleSheet;
  if (!adoptedStyleSheets.includes(sheet)) adoptedStyleSheets.push(sheet);
}

/** The modules that must load before a maze is shown. `assigned` is what the page gave as `maze`. */
export function modulesFor(options: MazeWidgetOptions, assigned: object | undefined): LazyModule<unknown>[] {
  const { replay } = options;
  // To replay the build of a stored maze we may need its mask, and its options are not known yet.
  const needsMasks = hasMask(options) || (replay === "build" && (options.src || assigned !== undefined));
  const needed = [
    (options.solution || replay) && solver,
    needsMasks && masks,
    options.fog && fogs,
    options.editable && editors,
    (options.startIcon || options.goalIcon) && icons,
    assigned && !heldData(assigned) && storedForms,
  ];
  return needed.flatMap((module) => module || []);
}
