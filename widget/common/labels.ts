import { isLabel, PLURAL_FORMS } from "../../shared/elements/labels.ts";
import { badValue } from "../../shared/errors.ts";
import { fromJson, isRecord } from "../../shared/options/kinds.ts";
import type { Answer } from "../../shared/search/answer.ts";
import type { LimitValues } from "../../shared/search/limits.ts";
import { quote } from "../../shared/words.ts";

/**
 * A text, or its forms by plural category. The first number in the `other` form chooses among them. A form may have
 * forms of its own, among which the next number chooses.
 */
export type Label = string | ({ other: Label } & { [Category in Intl.LDMLPluralRule]?: Label });

/** Returns a label's text, with `values` filled into its `{name}` placeholders. */
export type Say<Labels> = (label: keyof Labels, values?: object) => string;

/** Takes a word's plural forms, and returns a function that writes a label once for each of them. */
export function inflect(forms: Record<string, string>): (write: (word: string) => Label) => Label {
  return (write) =>
    Object.fromEntries(Object.entries(forms).map(([category, word]) => [category, write(word)])) as Label;
}

/** The labels that both elements have. */
export const COMMON_LABELS = {
  new: "New",
  solve: "Solve",
  hint: "Hint",
  restart: "Restart",
  retry: "Retry",
  loading: "Loading…",
  time: "Time",

  won: "You did it!",
  perfect: "Perfect!",
  resultMoves: "Moves",
  resultShortest: "Shortest",
  resultHelp: "Help",
  helpUsed: "Used",
  helpUnused: "None",
  streak: "Day streak",
  again: "Play another",
  close: "Close",
  share: "Share",
  copied: "Copied. Paste it anywhere.",
  copyByHand: "Copy this text to share it.",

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

const PLACEHOLDER = /\{(\w+)\}/g;

/** Chooses a label's plural form and fills in its placeholders, with numbers as `locale` writes them. */
export function fillLabel(label: Label, values: object = {}, locale = "en"): string {
  const given = new Map<string, string | number | undefined>(Object.entries(values));
  const counts = Array.from(generalForm(label).matchAll(PLACEHOLDER), ([, name]) => given.get(name)).filter(
    (value) => typeof value === "number",
  );
  let form = label;
  while (typeof form !== "string")
    form = form[new Intl.PluralRules(locale).select(counts.shift() ?? NaN)] ?? form.other;
  return form.replace(PLACEHOLDER, (place, name: string) => {
    const value = given.get(name) ?? place;
    return typeof value === "number" ? value.toLocaleString(locale, { maximumFractionDigits: 20 }) : value;
  });
}

/** A label's text, or its form for most numbers. */
export function generalForm(label: Label): string {
  return typeof label === "string" ? label : generalForm(label.other);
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

/** Accepts an object or its JSON. An unknown name is only a warning, so a typo does not hide the game. */
export function readLabels(given: unknown, known: object): Record<string, Label> {
  const labels = fromJson(given ?? {});
  if (!isRecord(labels))
    throw badValue("labels", given, `must be an object of texts, or its JSON, not ${quote(given)}.`);
  for (const [name, label] of Object.entries(labels)) {
    if (!Object.hasOwn(known, name)) console.warn(`Mazewright has no label ${quote(name)} here.`);
    if (isLabel(label)) continue;
    throw badValue("labels", given, `must be texts, or ${PLURAL_FORMS}, and ${quote(name)} is ${quote(label)}.`);
  }
  return { ...labels } as Record<string, Label>;
}
