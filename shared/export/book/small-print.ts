import type { Unchecked } from "../../options/read.ts";
import type { BookMaze } from "./contents.ts";
import type { Labels } from "./options.ts";

/** Beyond this an option, such as a mask's text, would crowd the page. */
const LONGEST_VALUE = 120;

/** For the foot of the page, the options that all these mazes share. For each, the rest. Together they make it again. */
export function smallPrintOf(mazes: readonly BookMaze[], labels: Labels): { imprint: string; captions: string[] } {
  const told = mazes.map(({ maze, isGiven }) => (isGiven ? [] : tell(maze.options as Unchecked)));
  const shared = told[0].filter((option) => told.every((options) => options.includes(option)));
  const captions = mazes.map(({ maze, score, isGiven }, i) => {
    const seed = isGiven ? [] : [`${labels.seed} ${maze.options?.seed}`];
    const own = told[i].filter((option) => !shared.includes(option));
    return [...seed, ...own, ...(score === null ? [] : [`score ${score.toFixed(1)}`])].join(" · ");
  });
  return { imprint: shared.join(" · "), captions };
}

/** The difficulty stands in the heading. */
function tell({ seed: _seed, difficulty: _difficulty, ...options }: Unchecked): string[] {
  return Object.entries(options).map(([name, value]) => {
    const text = name === "goal" ? (value as number[][]).join(";") : String(value);
    return `${name} ${text.length > LONGEST_VALUE ? "as given" : text}`;
  });
}
