import { viewOptions, wallOptions } from "../../shared/elements/maze.ts";
import { InputError } from "../../shared/errors.ts";
import { bookHelp } from "../../shared/help/print.ts";
import { planMaze } from "../../shared/maze/building/generate.ts";
import { generators, honours } from "../../shared/maze/building/generators/index.ts";
import { maskOptions } from "../../shared/maze/building/masks/options.ts";
import { layOut } from "../../shared/maze/building/plan.ts";
import { pictureOptions } from "../../shared/maze/drawing/options.ts";
import { textOptions } from "../../shared/maze/drawing/text.ts";
import { type ShapeName, topologies } from "../../shared/maze/model/topology/index.ts";
import type { Wrap } from "../../shared/maze/model/topology/topology.ts";
import { ENDS_ON_SEAMS } from "../../shared/maze/model/topology/wrapped.ts";
import { endOptions, mazeOptions, passageOptions, squareOptions } from "../../shared/maze/options.ts";
import { parseOptions } from "../../shared/maze/reading/options.ts";
import { mazeSearchOptions } from "../../shared/maze/solving/options.ts";
import { only, readOptions } from "../../shared/options/read.ts";
import { mazeWidgetHelp } from "../../widget/help.ts";
import { attempt } from "../common/attempt.ts";
import { idleIf, idleWeight, type Rules } from "../common/rules.ts";
import type { Values } from "../common/values.ts";
import { cached, without } from "../common/values.ts";
import { PAGE_CEILING } from "./ceilings.ts";
import { bookOnlyOptions } from "./print-job.ts";

/** What the element takes besides the maze. */
export const showOptions = { ...mazeSearchOptions, ...pictureOptions, ...viewOptions };

const SIZES = ["size", "rows", "cols"];

/** The options that name cells. */
const PLACES = [...Object.keys(endOptions), "blocked"];

export function mazeRules(hasFile: () => boolean): Rules {
  return {
    help: { ...bookHelp, ...mazeWidgetHelp },
    options: { ...mazeOptions, ...showOptions, ...textOptions, ...parseOptions, ...bookOnlyOptions },
    // An outline has a size of its own, and other cells.
    displaces: {
      size: ["rows", "cols"],
      rows: ["size"],
      cols: ["size"],
      goal: ["goalDistance"],
      goalDistance: ["goal"],
      shape: PLACES,
      mask: ["maskText", ...SIZES, ...PLACES],
      maskText: ["mask", ...SIZES, ...PLACES],
    },
    idle: (values) => ({
      ...idleWeight(values),
      ...idleMoves(values),
      ...(hasFile() ? idleIf(true, Object.keys(wallOptions), "Not for a maze from a file.") : idleWalls(values)),
    }),
  };
}

function idleMoves({ shape, weave, diagonal, heuristic }: Values): Record<string, string> {
  const isRefused = Boolean(topologies[shape as ShapeName]?.noDiagonals) || Number(weave) > 0;
  const isDiagonal = !isRefused && diagonal !== undefined && diagonal !== "false";
  return {
    ...idleIf(isRefused, ["diagonal"], "For square cells with no crossings."),
    ...idleIf(!isDiagonal, ["cutCorners", "diagonalCost"], "For diagonal moves."),
    ...idleIf(heuristic === (isDiagonal ? "manhattan" : "octile"), ["heuristic"], "It follows from diagonal."),
  };
}

function idleWalls(values: Values): Record<string, string> {
  const { shape = "square", algo, mask, maskText, ends, rooms, wrap } = values;
  const idle = {
    walls: "For a file that is ambiguous, once one is open.",
    terrain: "For a file with kinds of floor, once one is open.",
    ...idleIf(algo !== "growing-tree", ["pick"], "For the algorithm growing-tree."),
    ...idleIf(!(mask ?? maskText), ["islands"], "For a mask in several regions."),
    ...idleIf(
      topologies[shape as ShapeName]?.refuses.mask,
      ["cols", "mask", "maskText", "islands"],
      `Not for a ${shape}.`,
    ),
    ...idleIf(!Number(rooms), ["roomSize"], "For a maze with rooms."),
    ...idleIf(shape !== "square", Object.keys(squareOptions), "For square cells."),
    ...idleIf(
      shape === "square" && ENDS_ON_SEAMS[wrap as Wrap]?.includes(ends),
      ["ends"],
      `${ends} needs an edge that does not wrap.`,
    ),
    ...idleIf(topologies[shape as ShapeName]?.refusesEnds?.includes(ends), ["ends"], `${ends} is not for a ${shape}.`),
  };
  const isUnfit = algo && unfitAlgorithms(without(values, Object.keys(idle))).includes(algo);
  if (isUnfit) return { ...idle, algo: `${algo} does not fit this shape, size and outline.` };
  // An outline can always be chosen, and sets the algorithm aside if it must.
  const unhonoured = Object.keys(mazeOptions).filter((name) => algo && !honours(algo, name) && !(name in maskOptions));
  return { ...idleIf(true, unhonoured, `Not for the algorithm ${algo}.`), ...idle };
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
