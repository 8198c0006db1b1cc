import { wholeNumber } from "../../shared/options/kinds.ts";
import type { Option, OptionSet } from "../../shared/options/read.ts";
import type { Route } from "../endpoints/endpoint.ts";
import type { Ceilings } from "../limits/ceilings.ts";

/** A route's options as this server takes them: none has a maximum above what the ceilings allow. */
export function optionsWithin({ path, options }: Route, ceilings: Ceilings): OptionSet {
  const maxima = maximaAt(path, ceilings);
  return Object.fromEntries(
    Object.entries(options).map(([name, option]) => [name, name in maxima ? lower(option, maxima[name]) : option]),
  );
}

/** Each is the most that the option can be with the others at their most favourable, as a long side is with a short one. */
function maximaAt(path: string, { maze, book, places, expanded }: Ceilings): Record<string, number> {
  const sides = (most: number): Record<string, number> => ({ rows: most, cols: most, size: most, sizeTo: most });
  if (path.startsWith("/v1/maze")) return sides(Math.min(maze.side, maze.cells));
  if (path.startsWith("/v1/book")) return { ...sides(Math.min(maze.side, maze.cells, book.cells)), count: book.mazes };
  if (path !== "/v1/puzzle/solution") return { shuffle: expanded };
  // A board has at least two rows and two columns.
  const side = Math.floor(places / 2);
  return { rows: side, cols: side, size: Math.floor(Math.sqrt(places)), shuffle: expanded, maxExpanded: expanded };
}

function lower(option: Option, maximum: number): Option {
  const { minimum = 0, maximum: own = Infinity } = option.json;
  if (own <= maximum) return option;
  return {
    ...option,
    json: { ...option.json, maximum },
    allowed: maximum < minimum ? "no value on this server" : wholeNumber(minimum, maximum).allowed,
    default: Number(option.default) > maximum ? undefined : option.default,
  };
}
