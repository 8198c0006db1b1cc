import { html, type TemplateResult } from "lit";
import { oneOf, wholeNumber } from "../../shared/options/kinds.ts";
import type { OptionSet } from "../../shared/options/read.ts";
import { type PageLinks, showPage } from "../common/page.ts";

/** The options that both halves of the page have in their URL. */
export const studyOptions = {
  kind: { ...oneOf(["maze", "puzzle"]), default: "maze" },
  step: wholeNumber(0),
} satisfies OptionSet;

export const studyHelp = {
  kind: "What is searched.",
  step: "How many states have been expanded. Without it, the search is shown at its end.",
};

const KINDS = [
  { kind: "maze", label: "Maze", href: "/study" },
  { kind: "puzzle", label: "Sliding puzzle", href: "/study?kind=puzzle" },
] as const;

/** Draws one half of the page under the heading. The switch loads the other half as a page of its own. */
export function showStudy(shown: "maze" | "puzzle", content: TemplateResult, pageLinks?: PageLinks): void {
  const links = KINDS.map(
    ({ kind, label, href }) => html`<a href=${href} aria-current=${kind === shown ? "page" : "false"}>${label}</a>`,
  );
  showPage(
    "/study",
    html`<div class="study">
      <header><h1>See inside a search</h1><nav class="kinds" aria-label="What to search">${links}</nav></header>
      ${content}
    </div>`,
    pageLinks,
  );
}
