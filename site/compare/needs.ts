import { html, type TemplateResult } from "lit";
import type { Answer } from "../../shared/search/answer.ts";
import { exceeds, LIMIT_NAMES } from "../../shared/search/limits.ts";
import { counted, list, rounded } from "../../shared/words.ts";
import type { Query } from "../common/query.ts";

/** The options that can keep a search from a way that exists. */
export const LIMITS_AND_BUDGET = [...LIMIT_NAMES, "maxExpanded"];

/** What a search without limits gave, and the highest h along its way. */
export interface Unlimited {
  answer: Answer;
  highestH: number;
}

/** Says how far the limits fall short, and offers to raise them. */
export function renderNeeds({ answer, highestH }: Unlimited, query: Query): TemplateResult {
  if (answer.status !== "solved") return html`<p class="needs">No way was found without the limits either.</p>`;
  const { length, cost, optimal } = answer;
  const needs = { maxG: cost, maxH: highestH, maxF: cost, maxDepth: length };
  const raised = LIMIT_NAMES.filter((name) => exceeds(needs[name], Number(query.values[name] ?? Infinity))).map(
    (name) => [name, `${Math.ceil(needs[name] * 100) / 100}`],
  );
  const way = `The ${cost === length ? "shortest" : "cheapest"} way${optimal ? "" : " that was found"}`;
  const price = cost === length ? "" : ` at a cost of ${rounded(cost)}`;
  const limits = raised.map((limit) => limit.join(" "));
  return html`<div class="needs">
    <p>${way} takes ${counted(length, "move")}${price}${limits.length > 0 ? `, and needs ${list(limits, "and")}` : ""}.</p>
    ${limits.length > 0 ? html`<button @click=${() => query.change(Object.fromEntries(raised))}>Allow it</button>` : ""}
  </div>`;
}
