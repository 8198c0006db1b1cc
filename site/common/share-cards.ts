import { html, type TemplateResult } from "lit";
import { frameAttributes } from "../../shared/elements/pages.ts";
import { kebab } from "../../shared/words.ts";
import { linkTo } from "./api.ts";
import { card, copyable } from "./page.ts";
import type { Values } from "./values.ts";

export function linkCard(path: string, values: Values, about: string): TemplateResult {
  const link = linkTo(path, values);
  return card(
    "Link to play",
    about,
    html`${copyable("the link to play", link, "play-link")}<div class="row"><a class="button" href=${link}>Try the link</a></div>`,
  );
}

export function frameCard(path: string, values: Values, title: string): TemplateResult {
  const source = escapeAttribute(linkTo(path, values));
  const frame = `<iframe src="${source}" title="${title}" ${frameAttributes(values)}></iframe>`;
  return card(
    "Frame for a site builder",
    "For a blog or a course page that allows no scripts.",
    copyable("the iframe", frame, "iframe"),
  );
}

/** The HTML that shows an element with these options on any site. */
export function tagCard(
  tag: string,
  values: Values,
  about = "For a page whose HTML you write. It takes on your styles.",
): TemplateResult {
  const attributes = Object.entries(values).map(([name, text]) => ` ${kebab(name)}="${escapeAttribute(text)}"`);
  const script = `<script type="module" src="${location.origin}/${tag}.js"></script>`;
  return card(
    "Tag for your page",
    about,
    copyable("the snippet", `${script}\n<${tag}${attributes.join("")}></${tag}>`, "snippet"),
  );
}

/** Escapes an attribute value. Non-ASCII is escaped too, so that a seed survives in a page that is not UTF-8. */
function escapeAttribute(text: string): string {
  return text.replace(/[&"<>]|[^ -~\x80-\x9f]/gu, (character) => `&#${character.codePointAt(0)};`);
}
