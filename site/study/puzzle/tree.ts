import type { Entry, Steps } from "../steps.ts";

/** One way to a board. A board that is reached twice has two nodes. */
export interface TreeNode {
  /** The latest event of this way. */
  entry: Entry<number[]>;
  /** An index into the nodes. The root has none. */
  parent: number | undefined;
  /** `replaced`: it was open until a better way to the same board was found. */
  status: "open" | "closed" | "cut" | "replaced";
  isOnSolution: boolean;
}

/** The search tree after a step, parents first. `solution` has the key of each board on the way that was found. */
export function treeAt({ entries }: Steps<number[]>, step: number, solution: string[]): TreeNode[] {
  let nodes: TreeNode[] = [];
  const expanded = new Map<Entry<number[]> | undefined, number>();
  /** The nodes that have been opened, and not yet closed or cut, by their board. */
  const waiting = new Map<string, number[]>();
  for (const entry of entries) {
    if (entry.step > step) break;
    if (entry.parent === null && entry.event === entries[0].event) {
      nodes = [];
      waiting.clear();
    }
    const ways = waiting.get(entry.key) ?? [];
    const isSameWay = (way: number): boolean =>
      nodes[way].entry.g === entry.g && `${nodes[way].entry.parent}` === `${entry.parent}`;
    const known = entry.event === "open" ? undefined : ways.findLast(isSameWay);
    const index = known ?? nodes.length;
    const parent = known === undefined ? expanded.get(entry.from) : nodes[known].parent;
    const isOnSolution = solution[entry.g] === entry.key && (parent === undefined || nodes[parent].isOnSolution);
    nodes[index] = { entry, parent, status: entry.event === "close" ? "closed" : entry.event, isOnSolution };
    if (entry.event === "close") expanded.set(entry, index);
    if (entry.event === "open") for (const way of ways) nodes[way].status = "replaced";
    waiting.set(entry.key, entry.event === "open" ? [...ways, index] : ways.filter((way) => way !== index));
  }
  return nodes;
}
