import { badValue } from "../../shared/errors.ts";
import type { Answer } from "../../shared/search/answer.ts";
import type { LimitValues } from "../../shared/search/limits.ts";
import { kebab, quote } from "../../shared/words.ts";

/** Gives a label's text, with values in its `{name}` places. */
export type Say<Labels> = (label: keyof Labels, values?: object) => string;

/** Labels are written in the plural. These English nouns take the singular after a count that asks for it. */
const SINGULARS = new Map(["move", "row", "column", "ring", "state"].map((noun) => [` ${noun}s`, ` ${noun}`]));
const english = new Intl.PluralRules("en");

/** A `{name}`, and the word after it. */
const PLACE = /\{(\w+)\}( \w+)?/g;

export function fill(label: string, values: object = {}): string {
  return label.replace(PLACE, (place, name: string, noun = "") => {
    const value = (values as Record<string, string | number | undefined>)[name];
    if (value === undefined || !Object.hasOwn(values, name)) return place;
    const isOne = typeof value === "number" && english.select(value) === "one";
    // Only the count of states runs into the millions.
    return (name === "expanded" ? value.toLocaleString() : value) + ((isOne && SINGULARS.get(noun)) || noun);
  });
}

/** The values for the label that tells an answer. */
export function answerValues({ length, limitsHit, stats }: Answer, options: LimitValues = {}): object {
  const limits = limitsHit.map((name) => `${kebab(name)} ${options[name]}`).join(", ");
  return { length, limits, expanded: stats.expanded };
}

/** Replaces some of the usual labels. One wrong name in a translation is no reason to take the board away. */
export function replaceLabels<Labels extends object>(usual: Labels, given: unknown): Labels {
  const labels = readLabels(given);
  for (const name in labels) if (!(name in usual)) console.warn(`Mazewright has no label ${quote(name)} here.`);
  return { ...usual, ...labels };
}

/** They are given as an object, or as its JSON. */
function readLabels(given: unknown): Record<string, string> {
  let labels = given ?? {};
  try {
    if (typeof given === "string") labels = JSON.parse(given);
  } catch {
    // Text that is not JSON is refused below.
  }
  if (labels?.constructor === Object && Object.values(labels).every((label) => typeof label === "string")) {
    return labels as Record<string, string>;
  }
  throw badValue("labels", given, `must be an object of texts, or its JSON, not ${quote(given)}.`);
}
