import { wholeNumber } from "../../shared/options/kinds.ts";
import { type Option, type OptionSet, readOptions } from "../../shared/options/read.ts";
import { chooseStrategy, puzzleSearchOptions } from "../../shared/puzzle/solving/strategy.ts";
import { grouped, list } from "../../shared/words.ts";
import type { Endpoint } from "../endpoints/endpoint.ts";
import { MOST_TRACED_TILES } from "../endpoints/puzzle.ts";
import type { Ceilings } from "../limits/ceilings.ts";

/** An endpoint's options as this server takes them: none has a maximum above what the ceilings allow. */
export function optionsWithin({ path, options }: Endpoint, ceilings: Ceilings): OptionSet {
  const maxima = maximaAt(path, ceilings);
  const conditions = conditionsAt(path, ceilings);
  return Object.fromEntries(
    Object.entries(options).map(([name, option]) => {
      const within = name in maxima ? withMaximum(option, maxima[name]) : option;
      return [
        name,
        name in conditions
          ? { ...within, allowed: `${within.allowed}. That holds only while ${conditions[name]}` }
          : within,
      ];
    }),
  );
}

/** The largest value of each option that some request can have. For `rows`, that is with the fewest `cols`. */
function maximaAt(path: string, { maze, book, places, expanded }: Ceilings): Record<string, number> {
  const sides = (cells: number): Record<string, number> => {
    const [side, size] = [cells, Math.floor(Math.sqrt(cells))].map((most) => Math.min(maze.side, most));
    return { rows: side, cols: side, size, sizeTo: size };
  };
  if (path.startsWith("/v1/maze")) return sides(maze.cells);
  if (path.startsWith("/v1/book")) return { ...sides(Math.min(maze.cells, book.cells)), count: book.mazes };
  if (path !== "/v1/puzzle/solution") return { shuffle: expanded };
  // A board has at least two rows and two columns.
  const side = Math.floor(places / 2);
  return { rows: side, cols: side, size: Math.floor(Math.sqrt(places)), shuffle: expanded, maxExpanded: expanded };
}

function withMaximum(option: Option, maximum: number): Option {
  const { minimum = 0, maximum: own = Infinity } = option.json;
  if (own <= maximum) return option;
  return {
    ...option,
    json: { ...option.json, maximum },
    allowed: maximum < minimum ? "no value on this server" : wholeNumber(minimum, maximum).allowed,
    default: Number(option.default) > maximum ? undefined : option.default,
  };
}

/** For each option whose maximum depends on the rest of the request, how it does. */
function conditionsAt(path: string, ceilings: Ceilings): Record<string, string> {
  const { maze, book, places, pixels } = ceilings;
  const area = (most: number): Record<string, string> => {
    const condition = `rows × cols is at most ${grouped(most)}`;
    return { rows: condition, cols: condition };
  };
  if (path === "/v1/puzzle/solution") {
    const trace = `trace × rows × cols is at most ${grouped(MOST_TRACED_TILES)}`;
    return { ...area(places), trace, maxExpanded: describeBudgets(ceilings) };
  }
  if (path.startsWith("/v1/book"))
    return { ...area(maze.cells), count: `all the mazes together have at most ${grouped(book.cells)} cells` };
  if (!path.startsWith("/v1/maze")) return {};
  const cellSize = `the picture has at most ${grouped(pixels)} pixels`;
  return { ...area(maze.cells), ...(path.endsWith(".png") && { cellSize }) };
}

function describeBudgets({ places, expanded }: Ceilings): string {
  const sides = [3, 4, 5].filter((side) => side ** 2 <= places);
  const budgets = ["auto", "astar"].map((search) => {
    const options = readOptions(puzzleSearchOptions, { search });
    const most = (side: number): number =>
      Math.min(chooseStrategy({ rows: side, cols: side }, options).safeBudget, expanded);
    return `With search ${search}, the most is ${list(
      sides.map((side) => `${grouped(most(side))} for ${side}×${side}`),
      "and",
    )}`;
  });
  return [
    "the search fits the server's memory and time",
    ...(sides.length > 0 ? budgets : []),
    "A refusal gives the most for any other request",
  ].join(". ");
}
