import { counted, list, rounded } from "../../shared/words.ts";
import type { Entry, Lists, Method } from "./steps.ts";

/** A number by which an open list is sorted. */
interface SortKey {
  /** As in "the lowest f". */
  best: string;
  of(entry: Entry<unknown>, weight: number): number;
}

const G: SortKey = { best: "the lowest g", of: ({ g }) => g };
const H: SortKey = { best: "the lowest h", of: ({ h }) => h };

/** For each order that compares numbers, its key and then the key that breaks a tie. */
function sortKeys({ search, weight = 1 }: Method): SortKey[] | undefined {
  const f: SortKey = {
    best: `the lowest ${weight === 1 ? "f" : `g + ${weight} × h`}`,
    of: ({ g, h }) => g + weight * h,
  };
  return { astar: [f, H], uniform: [G, H], greedy: [H, G] }[search];
}

/** Why the next state is next, as the end of a sentence that begins with its name. */
export function whyNext({ next, open }: Lists<unknown>, method: Method): string {
  if (!next) return "";
  if (open.length === 0)
    return next.parent === null
      ? "IDA* begins a round, in which it goes as deep as its bound on f allows."
      : "IDA* keeps no open list, and takes the next untried move from the deepest state that has one.";
  if (open.length === 1) return "it is the only state on the open list.";
  const keys = sortKeys(method);
  if (!keys)
    return method.search === "bfs"
      ? `it has waited longest, and no open state is fewer moves from the start (${next.depth}).`
      : `it is the first of the open states that are the most moves from the start (${next.depth}).`;
  const value = (key: SortKey, entry = next): string => `${rounded(key.of(entry, method.weight ?? 1))}`;
  const [first, second] = keys;
  const tied = open.filter((entry) => value(first, entry) === value(first));
  const reason = `it has ${first.best}, ${value(first)}`;
  if (tied.length < 2) return `${reason}.`;
  const stillTied = tied.filter((entry) => value(second, entry) === value(second));
  const tieBreak = `${reason}, and of the ${tied.length} states that share it, ${second.best}, ${value(second)}.`;
  return stillTied.length < 2
    ? tieBreak
    : `${tieBreak} That leaves a tie of ${stillTied.length}, and any of them would do.`;
}

/** The value of a state that a limit found too high, as in "g 12". */
export function cutValue({ limit, g, h, depth }: Entry<unknown>): string {
  if (limit === "maxDepth") return counted(depth, "move");
  return limit === "maxG" ? `g ${rounded(g)}` : limit === "maxH" ? `h ${rounded(h)}` : `f ${rounded(g + h)}`;
}

/** What a step's expansion did, as in "opened 2 states, and maxG cut off 1". */
export function effectOf({ step, open, cut }: Lists<unknown>): string {
  const opened = open.filter((entry) => entry.step === step).length;
  const limits = cut.filter((entry) => entry.step === step).map(({ limit }) => limit ?? "the bound on f");
  const cuts = [...new Set(limits)].map((limit) => `${limit} cut off ${limits.filter((one) => one === limit).length}`);
  return list([...(opened > 0 ? [`opened ${counted(opened, "state")}`] : []), ...cuts], "and");
}
