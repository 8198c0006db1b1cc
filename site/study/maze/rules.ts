import { mazeOptions } from "../../../shared/maze/options.ts";
import { parseOptions } from "../../../shared/maze/reading/options.ts";
import { mazeSearchOptions } from "../../../shared/maze/solving/options.ts";
import { oneOf, textUpTo } from "../../../shared/options/kinds.ts";
import { freshSeed } from "../../../shared/seed.ts";
import { mazeWidgetHelp } from "../../../widget/help.ts";
import { idleIf, type Rules, ruledOut } from "../../common/rules.ts";
import { studyHelp, studyOptions } from "../shell.ts";
import { EXAMPLES } from "./examples.ts";
import { LONGEST_PACKED } from "./link.ts";

/** The options that say which maze is searched. */
export const sourceOptions = {
  ...mazeOptions,
  ...parseOptions,
  example: oneOf(Object.keys(EXAMPLES)),
  drawn: textUpTo(LONGEST_PACKED),
};

const { partial: _partial, ...searchOptions } = mazeSearchOptions;

export { searchOptions };

export function studyRules(hasFile: () => boolean): Rules {
  const options = { ...studyOptions, ...sourceOptions, ...searchOptions };
  return {
    options,
    help: { ...mazeWidgetHelp, ...studyHelp },
    displaces: {},
    idle: (values) => ({
      ...ruledOut(searchOptions, values),
      ...idleIf(values.example || values.drawn || hasFile(), ["seed"], "For a generated maze."),
    }),
    freshSeed,
  };
}
