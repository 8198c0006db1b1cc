import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { createElement } from "lucide";
import { ICONS } from "../../shared/export/pdf/kit/icon-set.ts";

export function drawIcon(name: keyof typeof ICONS): TemplateResult {
  return html`${guard([name], () => createElement(ICONS[name], { "aria-hidden": "true" }))}`;
}
