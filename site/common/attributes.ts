import type { OptionSet } from "../../shared/options/read.ts";
import { kebab } from "../../shared/words.ts";
import type { Values } from "./values.ts";

/** Gives an element these options as attributes, and touches none that stay the same, so that a game goes on. */
export function setOptions(element: Element, set: OptionSet, values: Values): void {
  for (const name in set) {
    const attribute = kebab(name);
    if (element.getAttribute(attribute) === (values[name] ?? null)) continue;
    if (name in values) element.setAttribute(attribute, values[name]);
    else element.removeAttribute(attribute);
  }
}
