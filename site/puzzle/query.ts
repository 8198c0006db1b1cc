import { PLAYERS_GOAL } from "../../shared/elements/pages.ts";
import { isIgnoredInLink } from "../../shared/options/links.ts";
import { puzzleOptions } from "../../shared/puzzle/options.ts";
import { linkTo } from "../common/api.ts";
import { Query } from "../common/query.ts";
import type { Patch } from "../common/values.ts";

/** The goals of the boards that follow. They differ from the URL's goal if the page or a file has set that. */
type NextGoals = {
  /** For a new random puzzle. */
  random?: string | undefined;
  /** For a file that states no goal. */
  file?: string | undefined;
};

/** The puzzle page's state: the URL's query, and in the history entry the goals of the boards that follow. */
export class PuzzleQuery extends Query {
  /** A link's goal counts as the visitor's choice, unless it came with the link's own tiles. */
  get nextGoals(): NextGoals {
    const { goal, tiles } = this.values;
    return this.savedGoals ?? { random: goal, file: tiles ? undefined : goal };
  }

  override start(): void {
    // The goal is written into the URL, since a missing option means the library's default.
    if ([...new URLSearchParams(location.search).keys()].every((name) => isIgnoredInLink(name, this.rules.options))) {
      history.replaceState(
        { savedGoals: { random: PLAYERS_GOAL } },
        "",
        linkTo(location.pathname, { goal: PLAYERS_GOAL }),
      );
    }
    super.start();
    const { tiles, size, rows, cols, solution } = this.values;
    if (shapeOf(tiles).rows && !(size ?? rows ?? cols)) this.change({ tiles, solution }, { push: false });
  }

  /** A `goal` in the patch is the visitor's choice, unless `nextGoals` is given. */
  override change(patch: Patch, { nextGoals, ...how }: { push?: boolean; nextGoals?: NextGoals } = {}): void {
    const goal = patch.goal || undefined;
    this.savedGoals = nextGoals ?? ("goal" in patch ? { random: goal, file: goal } : this.nextGoals);
    // The solution closes for other tiles. Given tiles stay as they are when their goal changes.
    const isNewBoard = Object.keys(patch).some(
      (name) => name in puzzleOptions && !(name === "goal" && this.values.tiles),
    );
    super.change({ ...(isNewBoard && { solution: undefined }), ...shapeOf(patch.tiles), ...patch }, how);
  }
}

/** The size of tiles that are written in equal rows, such as `1 2 3/4 5 0`. */
function shapeOf(tiles = ""): Patch {
  const widths = tiles.split("/").map((row) => row.match(/\w+/g)?.length ?? 0);
  if (widths.length < 2 || widths.some((width) => width < 2 || width !== widths[0])) return {};
  return { rows: widths.length === widths[0] ? undefined : `${widths.length}`, cols: undefined };
}
