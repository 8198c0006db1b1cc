import { InputError } from "../../shared/errors.ts";
import { isTracking } from "../../shared/options/read.ts";
import { quote } from "../../shared/words.ts";

/** A URL's options, in the order of their names, so that equal requests look equal. */
export function readQuery(url: URL, isIgnored = isTracking): Record<string, string> {
  const options = new Map<string, string>();
  for (const [name, value] of url.searchParams) {
    if (isIgnored(name)) continue;
    if (options.has(name)) {
      throw new InputError(
        `${quote(name)} is given twice, as ${quote(options.get(name))} and ${quote(value)}. Give it once.`,
        { code: "conflict", option: name, value },
      );
    }
    options.set(name, value);
  }
  return Object.fromEntries([...options].sort(([a], [b]) => (a < b ? -1 : 1)));
}
