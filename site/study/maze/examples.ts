import type { Values } from "../../common/values.ts";

/** A small maze that shows one thing about search. */
export interface Example {
  title: string;
  lesson: string;
  /** `#` is a wall and `~` is mud. */
  rows: string[];
  /** The searches to set side by side, by their labels. The example opens with the first. */
  searches: Record<string, Values>;
}

export const EXAMPLE_TERRAIN = { "~": 5 };

export const EXAMPLES = {
  greedy: {
    title: "Greedy is fooled",
    lesson:
      "Greedy search takes whatever looks nearest to the goal, and ignores the cost so far. Here that lures it into a winding passage. A* counts both, and goes round.",
    rows: [
      ".............",
      "..##########.",
      "....#...#..#.",
      "..#.#.#.#..#.",
      "S.#.#.#.#...G",
      "..#...#....#.",
      "..##########.",
      "..#..........",
      ".............",
    ],
    searches: { Greedy: { search: "greedy" }, "A*": {} },
  },
  weight: {
    title: "A weight trades length for work",
    lesson:
      "A weight makes A* trust h more than g. It expands fewer states, and its way may be longer, but never by more than that factor.",
    rows: [
      ".............",
      "...#.....#...",
      "...#.....#...",
      "...#..#..#...",
      "S..#..#..#..G",
      "......#..#...",
      "......#......",
      "......#......",
      "......#......",
    ],
    searches: { "Weight 3": { weight: "3" }, "Weight 1": {} },
  },
  "max-h": {
    title: "maxH forces a detour",
    lesson:
      "The shortest way first leads away from the goal. maxH cuts off every cell that looks too far from it, so the search must take a longer way that stays close.",
    rows: [
      ".............",
      ".###########.",
      ".#.#...#...#.",
      ".#.#.#.#.#.#.",
      "..S#.#.#.#..G",
      "##.#.#.#.###.",
      "##...#...###.",
    ],
    searches: { "maxH 14": { maxH: "14" }, "No limit": {} },
  },
  "max-depth": {
    title: "maxDepth and maxG differ",
    lesson:
      "maxDepth counts moves, and maxG adds up their costs. Mud costs 5 to enter, so 14 moves are enough to wade through it, while no way costs as little as 14.",
    rows: [
      ".............",
      ".....~~~.....",
      ".....~~~.....",
      ".....~~~.....",
      ".S...~~~...G.",
      ".....~~~.....",
      ".....~~~.....",
      ".....~~~.....",
      ".....~~~.....",
    ],
    searches: { "maxDepth 14": { maxDepth: "14" }, "maxG 14": { maxG: "14" }, "No limit": {} },
  },
} satisfies Record<string, Example>;
