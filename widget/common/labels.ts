import { badValue } from "../../shared/errors.ts";
import { fromJson, isRecord } from "../../shared/options/kinds.ts";
import type { Answer } from "../../shared/search/answer.ts";
import type { LimitValues } from "../../shared/search/limits.ts";
import { quote } from "../../shared/words.ts";

/** Returns a label's text, with `values` filled into its `{name}` placeholders. */
export type Say<Labels> = (label: keyof Labels, values?: object) => string;

/** The labels that both elements have. */
export const COMMON_LABELS = {
  new: "New",
  solve: "Solve",
  hint: "Hint",
  restart: "Restart",
  retry: "Retry",
  loading: "Loading…",
  time: "Time",

  notLoaded: "src {src} did not load: {reason}",
  unreachable: "it cannot be reached, or its server does not allow this page to read it (CORS).",
  refused: "the server answered {status}.",
  timedOut: "the server has sent nothing for {seconds} seconds.",
  webPage: "it is a web page, and not a file to play.",
  partNotLoaded: "A part of the element did not load. {reason}",

  maxG: "max-g {value}",
  maxH: "max-h {value}",
  maxF: "max-f {value}",
  maxDepth: "max-depth {value}",
};

export type CommonLabels = typeof COMMON_LABELS;

/** Labels use the plural. These English nouns become singular after a count of one. */
const SINGULARS = new Map(["move", "row", "column", "ring", "state"].map((noun) => [` ${noun}s`, ` ${noun}`]));
const english = new Intl.PluralRules("en");

/** A `{name}`, and the word after it. */
const PLACEHOLDER = /\{(\w+)\}( \w+)?/g;

export function fillLabel(label: string, values: object = {}): string {
  return label.replace(PLACEHOLDER, (place, name: string, noun = "") => {
    const value = (values as Record<string, string | number | undefined>)[name];
    if (value === undefined || !Object.hasOwn(values, name)) return place;
    const isOne = typeof value === "number" && english.select(value) === "one";
    // Only the count of states is large enough to need thousands separators.
    return (name === "expanded" ? value.toLocaleString() : value) + ((isOne && SINGULARS.get(noun)) || noun);
  });
}

/** The placeholder values for a label that reports a search's answer. */
export function answerValues(
  say: Say<CommonLabels>,
  { length, limitsHit, stats }: Answer,
  options: LimitValues = {},
): object {
  const limits = limitsHit.map((name) => say(name, { value: options[name] })).join(", ");
  return { length, limits, expanded: stats.expanded };
}

/** Overrides some of the default labels. An unknown name is only a warning, so a typo does not hide the game. */
export function replaceLabels<Labels extends object>(usual: Labels, given: unknown): Labels {
  const labels = readLabels(given);
  for (const name in labels)
    if (!Object.hasOwn(usual, name)) console.warn(`Mazewright has no label ${quote(name)} here.`);
  return { ...usual, ...labels };
}

/** Accepts an object or its JSON. */
function readLabels(given: unknown): Record<string, string> {
  const labels = fromJson(given ?? {});
  if (!isRecord(labels))
    throw badValue("labels", given, `must be an object of texts, or its JSON, not ${quote(given)}.`);
  for (const [name, label] of Object.entries(labels)) {
    if (typeof label !== "string")
      throw badValue("labels", given, `must be texts, and ${quote(name)} is ${quote(label)}.`);
  }
  return labels as Record<string, string>;
}
