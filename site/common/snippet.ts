import type { TemplateResult } from "lit";
import { kebab } from "../../shared/words.ts";
import type { Values } from "./api.ts";
import { copyable } from "./copyable.ts";
import { card } from "./page.ts";

/** The HTML that shows an element with these options on any site. */
export function embedCard(tag: string, values: Values, about: string): TemplateResult {
  const attributes = Object.entries(values).map(([name, text]) => ` ${kebab(name)}="${asAttribute(text)}"`);
  const script = `<script type="module" src="${location.origin}/${tag}.js"></script>`;
  return card("Embed", about, copyable("the snippet", `${script}\n<${tag}${attributes.join("")}></${tag}>`, "snippet"));
}

/** All but printable ASCII is escaped too, so that a seed survives a page in another encoding. */
function asAttribute(text: string): string {
  return text.replace(/[&"<>]|[^ -~\x80-\x9f]/gu, (character) => `&#${character.codePointAt(0)};`);
}
