import { html, type TemplateResult } from "lit";
import type { Unchecked } from "../../shared/options/read.ts";
import { type Answer, describeAnswer } from "../../shared/search/answer.ts";
import { grouped } from "../../shared/words.ts";

/** Named figures. Those that are not known are left out. */
export function figures(named: Record<string, number | string | null | undefined>): TemplateResult {
  const known = Object.entries(named).filter(([, figure]) => figure !== null && figure !== undefined);
  return html`<dl class="figures">${known.map(
    ([name, figure]) =>
      html`<div><dt>${name}</dt><dd>${typeof figure === "number" ? grouped(figure) : figure}</dd></div>`,
  )}</dl>`;
}

export function verdict(answer: Answer, setting: Unchecked, goal?: string): TemplateResult {
  return html`<p class="verdict ${answer.status}">${describeAnswer(answer, setting)} ${goal && `The goal is ${goal}.`} ${answer.hint}</p>`;
}
