import { html, type TemplateResult } from "lit";
import { kebab } from "../../shared/words.ts";

/** For the options whose names are not plain words. */
const LABELS: Record<string, string> = {
  algo: "Algorithm",
  cols: "Columns",
  mask: "Outline by name, path or text",
  smooth: "Smooth outline",
  reveal: "Hide the outline as a picture",
  islands: "Separate parts",
  braid: "Loops",
  weave: "Crossings",
  wrap: "Edges that wrap",
  roomSize: "Longest side of a room",
  sparse: "Dead ends removed",
  bias: "Lean to vertical or horizontal",
  pick: "Grow from",
  daily: "A new one each day",
  solution: "Show the solution",
  shade: "Shade by distance",
  alt: "Description for screen readers",
  readonly: "Picture only",
  controls: "Buttons",
  remember: "Remember the game",
  run: "Run along corridors",
  fog: "Fog: moves in sight",
  startIcon: "Player",
  goalIcon: "Goal's picture",
  image: "Picture on the tiles",
  numbers: "Numbers on the picture",
  lang: "Language",
  style: "Text style",
  search: "Order of search",
};

/** Error messages use these options' API names, so the label shows that name too. */
const LIMITS: Record<string, string> = {
  maxG: "Cost limit",
  maxH: "Estimate limit",
  maxF: "Score limit",
  maxDepth: "Move limit",
  maxExpanded: "Work budget",
};

/** Replaces the library's help text, which is written for programmers. */
export const PLAIN_HELP: Record<string, string> = {
  maxG: "The most that a way may cost. A plain move costs 1.",
  maxH: "Skip places that seem farther than this from the goal.",
  maxF: "The most for the cost so far plus the estimate of the rest.",
  maxDepth: "The most moves that a way may have.",
  maxExpanded: "Give up after expanding this many states.",
  mask: "A name such as heart, an SVG path, or rows of . and X parted by /.",
  lang: "The language of the built-in words.",
  run: "An arrow, a button or a swipe runs to the next fork. The link to play always starts with this on.",
  braid: "How many of the dead ends are opened, from none to all.",
};

export function labelOf(name: string): TemplateResult | string {
  if (name in LIMITS) return html`${LIMITS[name]} <code>${name}</code>`;
  const words = kebab(name).replaceAll("-", " ").replace("color", "colour");
  return LABELS[name] ?? words[0].toUpperCase() + words.slice(1);
}
