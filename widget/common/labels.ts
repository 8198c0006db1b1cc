import { InputError } from "../../shared/input-error.ts";
import { quote } from "../../shared/words.ts";

/** Gives a label's text, with values in its `{name}` places. */
export type Say<Labels> = (label: keyof Labels, values?: object) => string;

export function fill(label: string, values: object = {}): string {
  return label.replace(/\{(\w+)\}/g, (place, name) => (values as Record<string, string>)[name] ?? place);
}

/** Reads replacement labels, given as an object or as its JSON. */
export function readLabels(given: unknown): Record<string, string> {
  let labels = given ?? {};
  try {
    if (typeof given === "string") labels = JSON.parse(given);
  } catch {
    // Text that is not JSON is refused below.
  }
  if (labels?.constructor === Object && Object.values(labels).every((label) => typeof label === "string")) {
    return labels as Record<string, string>;
  }
  throw new InputError(`labels must be an object of texts, or its JSON, not ${quote(given)}.`);
}
