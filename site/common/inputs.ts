import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { color, toRgba } from "../../shared/drawing/color.ts";
import { type Option, readValue } from "../../shared/options/read.ts";

/** One option, as its control shows it. */
export interface Control {
  name: string;
  option: Option;
  /** As it was typed. */
  text: string;
  /** The checked value or else the default, as text. */
  value: string;
  placeholder: string;
  isInvalid: boolean;
  isIdle: boolean;
  /** The choices that cannot be used now. */
  unfit: string[];
  set(text: string): void;
}

type Input = (control: Control) => TemplateResult;

/** The control that suits an option's kind of value. */
export function inputFor({ json, schema }: Option): Input {
  if (json.type === "boolean") return toggle;
  if (json.enum) return menu;
  if (json.maximum === 1) return slider;
  return schema === color.schema ? colorBox : box;
}

const fieldOf = ({ target }: Event): HTMLInputElement => target as HTMLInputElement;

/** Choosing the default takes the option out of the URL. */
function choose({ option, set }: Control, text: string): void {
  set(text === String(option.default) ? "" : text);
}

const toggle: Input = (control) => {
  const { name, value, isIdle } = control;
  return html`<input id=${name} type="checkbox" aria-describedby="${name}-about" ?disabled=${isIdle}
    .checked=${live(value === "true")} @change=${(event: Event) => choose(control, `${fieldOf(event).checked}`)} />`;
};

const menu: Input = (control) => {
  const { name, option, value, placeholder, unfit, isIdle } = control;
  const choices = [...(option.default === undefined ? [""] : []), ...(option.json.enum ?? []).map(String)];
  const item = (choice: string): TemplateResult =>
    html`<option value=${choice} ?disabled=${unfit.includes(choice)} .selected=${live(choice === value)}>
      ${choice || placeholder || "none"}${unfit.includes(choice) ? " (does not fit)" : ""}</option>`;
  return html`<select id=${name} aria-describedby="${name}-about" ?disabled=${isIdle}
    @change=${(event: Event) => choose(control, fieldOf(event).value)}>${choices.map(item)}</select>`;
};

const slider: Input = (control) => {
  const { name, option, value, isIdle } = control;
  return html`<div class="pair">
    <input id=${name} type="range" min=${option.json.minimum} max="1" step="0.01" aria-describedby="${name}-about"
      ?disabled=${isIdle} .value=${value} @change=${(event: Event) => choose(control, fieldOf(event).value)} />
    <span class="reading" aria-hidden="true">${value}</span>
  </div>`;
};

/** A number is typed as text too, so that a bad one stays in view and gets the option's own message. */
const box: Input = ({ name, option, text, placeholder, isInvalid, isIdle, set }) => {
  const keys = { integer: "numeric", number: "decimal" }[option.json.type as string];
  return html`<input id=${name} type="text" inputmode=${keys ?? nothing} autocomplete="off" autocapitalize="off"
    spellcheck="false" placeholder=${placeholder} aria-describedby="${name}-about"
    aria-invalid=${isInvalid} ?disabled=${isIdle} .value=${text} @change=${(event: Event) => set(fieldOf(event).value)} />`;
};

const colorBox: Input = (control) => {
  const { name, value, set } = control;
  const digits = toRgba(readValue(name, color, value)).map((part) => part.toString(16).padStart(2, "0"));
  return html`<div class="pair">
    ${box(control)}
    <input type="color" aria-label="Pick ${name}" .value="#${digits.slice(0, 3).join("")}"
      @change=${(event: Event) => set(fieldOf(event).value.slice(1))} />
  </div>`;
};
