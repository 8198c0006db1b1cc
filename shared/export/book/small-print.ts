import type { MazeData } from "../../maze/data.ts";
import type { Variant } from "./contents.ts";

/** Beyond this an option, such as a mask's text, would crowd the page. */
const LONGEST_VALUE = 120;

/** What is a maze's own. With the imprint, it makes that maze again. */
export function captionOf({ seed, difficulty }: Variant, score: number): string {
  return `seed ${seed} · difficulty ${difficulty ? `${difficulty}, ` : ""}score ${score.toFixed(1)}`;
}

/** The options that all mazes of a book share. */
export function imprintOf({ options }: MazeData): string {
  const { seed: _seed, difficulty: _difficulty, ...shared } = options ?? {};
  const told = Object.entries(shared).map(([name, value]) => {
    const text = name === "goal" ? (value as number[][]).join(";") : String(value);
    return `${name} ${text.length > LONGEST_VALUE ? "as given" : text}`;
  });
  return told.join(" · ");
}
