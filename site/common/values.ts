import type { OptionSet } from "../../shared/options/read.ts";
import { kebab } from "../../shared/words.ts";
/** Option values as text, as in a URL's query. */
export type Values = Record<string, string>;

/** New values for some options. An empty or undefined one restores the default. */
export type Patch = Record<string, string | undefined>;

export function without(values: Values, names: string[]): Values {
  return Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));
}

/** Memoizes the last call: `work` runs again only when one of the values has changed. */
export function cached<Result>(work: (values: Values) => Result): (values: Values) => Result {
  let last: { values: Values; result: Result } | undefined;
  return (values) => {
    const before = last?.values;
    const isStale = Object.keys({ ...before, ...values }).some((name) => values[name] !== before?.[name]);
    if (!last || isStale) last = { values, result: work(values) };
    return last.result;
  };
}

/** Sets an element's options as attributes. Unchanged ones are skipped, so that a game in progress continues. */
export function setOptions(element: Element, set: OptionSet, values: Values): void {
  for (const name in set) {
    const attribute = kebab(name);
    if (element.getAttribute(attribute) === (values[name] ?? null)) continue;
    if (name in values) element.setAttribute(attribute, values[name]);
    else element.removeAttribute(attribute);
  }
}
