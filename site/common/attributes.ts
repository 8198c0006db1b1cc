import type { TemplateResult } from "lit";
import type { OptionSet } from "../../shared/options/read.ts";
import { kebab } from "../../shared/words.ts";
import type { Values } from "./api.ts";
import { copyable } from "./copyable.ts";
import { card } from "./page.ts";

/** Gives an element these options as attributes, and touches none that stay the same, so that a game goes on. */
export function setOptions(element: Element, set: OptionSet, values: Values): void {
  for (const name in set) {
    const attribute = kebab(name);
    if (element.getAttribute(attribute) === (values[name] ?? null)) continue;
    if (name in values) element.setAttribute(attribute, values[name]);
    else element.removeAttribute(attribute);
  }
}

/** The HTML that shows an element with these options on any site. */
export function embedCard(tag: string, values: Values, about: string): TemplateResult {
  const attributes = Object.entries(values).map(([name, text]) => ` ${kebab(name)}="${asAttribute(text)}"`);
  const script = `<script type="module" src="${location.origin}/${tag}.js"></script>`;
  return card(
    "Tag for your page",
    about,
    copyable("the snippet", `${script}\n<${tag}${attributes.join("")}></${tag}>`, "snippet"),
  );
}

/** All but printable ASCII is escaped too, so that a seed survives a page in another encoding. */
export function asAttribute(text: string): string {
  return text.replace(/[&"<>]|[^ -~\x80-\x9f]/gu, (character) => `&#${character.codePointAt(0)};`);
}
