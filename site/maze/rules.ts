import { viewOptions, wallOptions } from "../../shared/elements/maze.ts";
import { InputError } from "../../shared/errors.ts";
import { bookHelp } from "../../shared/help/print.ts";
import { chooseSeed } from "../../shared/maze/building/build.ts";
import { planMaze } from "../../shared/maze/building/generate.ts";
import { generators } from "../../shared/maze/building/generators/index.ts";
import { layOut } from "../../shared/maze/building/plan.ts";
import { pictureOptions } from "../../shared/maze/drawing/options.ts";
import { textOptions } from "../../shared/maze/drawing/text.ts";
import { type ShapeName, topologies } from "../../shared/maze/model/topology/index.ts";
import { endOptions, mazeOptions, passageOptions } from "../../shared/maze/options.ts";
import { parseOptions } from "../../shared/maze/reading/options.ts";
import { mazeSearchOptions } from "../../shared/maze/solving/options.ts";
import { only, readOptions } from "../../shared/options/read.ts";
import { LIMIT_NAMES } from "../../shared/search/limits.ts";
import { freshSeed } from "../../shared/seed.ts";
import { mazeWidgetHelp } from "../../widget/help.ts";
import { attempt } from "../common/attempt.ts";
import { languageOption } from "../common/language.ts";
import { displacements, idleIf, type Rules, ruledOut } from "../common/rules.ts";
import type { Values } from "../common/values.ts";
import { cached, without } from "../common/values.ts";
import { PAGE_CEILING } from "./ceilings.ts";
import { bookOnlyOptions } from "./print-job.ts";

/** What the element takes besides the maze. */
export const showOptions = { ...mazeSearchOptions, ...pictureOptions, ...viewOptions, ...languageOption };

/** The options that name cells. */
const PLACES = [...Object.keys(endOptions), "blocked"];

/** The options that can make a search give up. */
export const LIMITS = [...LIMIT_NAMES, "maxExpanded", "partial"];

/** The options that are set for one maze, and would give a wrong answer for the next. */
export const OF_ONE_MAZE = ["blocked", ...LIMITS];

/** Another shape or mask has other cells, and a mask has its own size. */
const CLEARED_BY: Record<string, string[]> = {
  shape: PLACES,
  mask: ["size", "rows", "cols", ...PLACES],
  maskText: ["size", "rows", "cols", ...PLACES],
};

export function mazeRules(hasFile: () => boolean): Rules {
  return {
    help: { ...bookHelp, ...mazeWidgetHelp },
    options: { ...mazeOptions, ...showOptions, ...textOptions, ...parseOptions, ...bookOnlyOptions },
    displaces: displacements(mazeOptions, (name) => CLEARED_BY[name] ?? []),
    outlived(changed, isOtherFile) {
      if (isOtherFile) return [...OF_ONE_MAZE, ...Object.keys({ ...endOptions, ...parseOptions })];
      return !hasFile() && changed.some((name) => name in wallOptions) ? OF_ONE_MAZE : [];
    },
    idle: (values) => ({
      ...idleSearch(values),
      ...(hasFile() ? idleIf(true, Object.keys(wallOptions), "Not for a maze from a file.") : idleWalls(values)),
    }),
    freshSeed(values) {
      if (!values.goalDistance) return freshSeed();
      const given = only(mazeOptions, without(values, ["seed", "daily", ...Object.keys(idleWalls(values))]));
      const seed = attempt(() => chooseSeed(layOut(planMaze(readOptions(mazeOptions, given), PAGE_CEILING))));
      // If no seed works, the element says why.
      return seed instanceof InputError ? freshSeed() : seed;
    },
  };
}

function idleSearch(values: Values): Record<string, string> {
  // The solver checks this on the maze itself, since a file can have any shape and a weave may have no crossing.
  const hasNoDiagonals = Boolean(topologies[values.shape as ShapeName]?.noDiagonals) || Number(values.weave) > 0;
  const idle = idleIf(hasNoDiagonals, ["diagonal"], "For square cells with no crossings.");
  return { ...ruledOut(mazeSearchOptions, without(values, Object.keys(idle))), ...idle };
}

function idleWalls(values: Values): Record<string, string> {
  const idle = idleWithoutSmooth(values);
  const { smooth: _, ...stepped } = without(values, Object.keys(idle));
  // The picture buttons turn `smooth` on unasked, so it gives way to any option that it would rule out.
  const ifSmooth = ruledOut(mazeOptions, { ...stepped, smooth: "true" });
  const rival = Object.keys(stepped).find((name) => name in ifSmooth);
  return rival ? { ...idle, smooth: `Cannot be used with ${rival} ${values[rival]}.` } : idle;
}

function idleWithoutSmooth({ smooth, ...values }: Values): Record<string, string> {
  const { algo, ...others } = values;
  // Check without the algorithm first: if it does not fit the maze it is ignored, so it must not disable other options.
  const idle = ruledOut(mazeOptions, others);
  const isUnfit =
    algo && unfitAlgorithms(without({ ...values, ...(smooth && { smooth }) }, Object.keys(idle))).includes(algo);
  return {
    walls: "For a file that is ambiguous, once one is open.",
    terrain: "For a file with kinds of floor, once one is open.",
    ...(isUnfit
      ? { ...idle, algo: `${algo} does not fit this shape, size and outline.` }
      : ruledOut(mazeOptions, values)),
  };
}

/** The algorithms that cannot make a perfect maze of this shape and outline. */
export function unfitAlgorithms(values: Values): string[] {
  return unfitFor(
    only(wallOptions, without(values, ["algo", "pick", "seed", ...Object.keys(passageOptions)])) as Values,
  );
}

const unfitFor = cached((outline) => {
  const layout = attempt(() => layOut(planMaze(readOptions(mazeOptions, outline), PAGE_CEILING)));
  if (layout instanceof InputError) return [];
  return Object.entries(generators).flatMap(([name, { fits }]) => (fits?.(layout.grid) === false ? [name] : []));
});
