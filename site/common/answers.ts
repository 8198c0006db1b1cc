import { html, type TemplateResult } from "lit";
import type { Unchecked } from "../../shared/options/read.ts";
import { type Answer, describeAnswer } from "../../shared/search/answer.ts";
import { exceeds, LIMIT_NAMES } from "../../shared/search/limits.ts";
import { counted, grouped, list, rounded } from "../../shared/words.ts";
import type { Query } from "./query.ts";

/** A list of labelled statistics. Missing ones are left out. */
export function figures(named: Record<string, number | string | null | undefined>): TemplateResult {
  const known = Object.entries(named).filter(([, figure]) => figure !== null && figure !== undefined);
  return html`<dl class="figures">${known.map(
    ([name, figure]) =>
      html`<div><dt>${name}</dt><dd>${typeof figure === "number" ? grouped(figure) : figure}</dd></div>`,
  )}</dl>`;
}

/** One sentence that says whether the search found a way, and then the hint. */
export function verdict(answer: Answer, options: Unchecked, hint = answer.hint): TemplateResult {
  const limits = Object.fromEntries(
    answer.limitsHit.map((name) => [name, options[name] && grouped(Number(options[name]))]),
  );
  return html`<p class="verdict ${answer.status}">${describeAnswer(answer, { ...options, ...limits })} ${hint}</p>`;
}

/** The answer of a search without limits, and the highest heuristic value on its path. */
export interface UnlimitedSearch {
  answer: Answer;
  highestH: number;
  /** A way with fewer moves may then cost more. */
  hasCosts?: boolean;
}

/** Says which limits the best path exceeds, with a button that raises them. */
export function renderNeededLimits({ answer, highestH, hasCosts }: UnlimitedSearch, query: Query): TemplateResult {
  if (answer.status !== "solved") return html`<p class="needs">No way was found without the limits either.</p>`;
  const { length, cost, optimal } = answer;
  const needs = { maxG: cost, maxH: highestH, maxF: cost, maxDepth: length };
  const raised = LIMIT_NAMES.filter((name) => exceeds(needs[name], Number(query.values[name] ?? Infinity))).map(
    (name) => [name, `${Math.ceil(needs[name] * 100) / 100}`],
  );
  const way = `The ${cost === length && !hasCosts ? "shortest" : "cheapest"} way${optimal ? "" : " that was found"}`;
  const price = cost === length ? "" : ` at a cost of ${grouped(rounded(cost))}`;
  const limits = raised.map(([name, value]) => `${name} ${grouped(Number(value))}`);
  return html`<div class="needs">
    <p>${way} takes ${counted(length, "move")}${price}${limits.length > 0 ? `, and needs ${list(limits, "and")}` : ""}.</p>
    ${limits.length > 0 ? html`<button @click=${() => query.change(Object.fromEntries(raised))}>Allow it</button>` : ""}
  </div>`;
}
