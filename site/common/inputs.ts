import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { color, toRgba } from "../../shared/drawing/color.ts";
import { type Option, readValue } from "../../shared/options/read.ts";

/** The state of the form field for one option. */
interface FieldState {
  name: string;
  option: Option;
  /** The text as typed, which may be invalid. */
  text: string;
  /** The validated value, or else the default. */
  value: string;
  placeholder: string;
  isInvalid: boolean;
  /** The option does not apply with the other options, so its field is disabled. */
  isIdle: boolean;
  /** The choices that cannot be used now. */
  unfit: string[];
  set(text: string): void;
}

type InputRenderer = (control: FieldState) => TemplateResult;

/** The control that suits an option's kind of value. */
export function inputFor({ json, schema }: Option): InputRenderer {
  if (json.type === "boolean") return checkbox;
  if (json.enum) return menu;
  if (json.maximum === 1) return slider;
  return schema === color.schema ? colorInput : textInput;
}

const inputOf = ({ target }: Event): HTMLInputElement => target as HTMLInputElement;

/** Choosing the default takes the option out of the URL. */
function choose({ option, set }: FieldState, text: string): void {
  set(text === String(option.default) ? "" : text);
}

const checkbox: InputRenderer = (control) => {
  const { name, value, isIdle } = control;
  return html`<input id=${name} type="checkbox" aria-describedby="${name}-about" ?disabled=${isIdle}
    .checked=${live(value === "true")} @change=${(event: Event) => choose(control, `${inputOf(event).checked}`)} />`;
};

const menu: InputRenderer = (control) => {
  const { name, option, value, placeholder, unfit, isIdle } = control;
  const choices = [...(option.default === undefined ? [""] : []), ...(option.json.enum ?? []).map(String)];
  const item = (choice: string): TemplateResult =>
    html`<option value=${choice} ?disabled=${unfit.includes(choice)} .selected=${live(choice === value)}>
      ${choice || placeholder || "none"}${unfit.includes(choice) ? " (does not fit)" : ""}</option>`;
  return html`<select id=${name} aria-describedby="${name}-about" ?disabled=${isIdle}
    @change=${(event: Event) => choose(control, inputOf(event).value)}>${choices.map(item)}</select>`;
};

const slider: InputRenderer = (control) => {
  const { name, option, value, isIdle } = control;
  return html`<div class="pair">
    <input id=${name} type="range" min=${option.json.minimum} max="1" step="0.01" aria-describedby="${name}-about"
      ?disabled=${isIdle} .value=${value} @change=${(event: Event) => choose(control, inputOf(event).value)} />
    <span class="reading" aria-hidden="true">${value}</span>
  </div>`;
};

/** A number is typed as text too, so that an invalid one stays visible and gets our error message, not the browser's. */
const textInput: InputRenderer = ({ name, option, text, placeholder, isInvalid, isIdle, set }) => {
  const inputMode = { integer: "numeric", number: "decimal" }[option.json.type as string];
  return html`<input id=${name} type="text" inputmode=${inputMode ?? nothing} autocomplete="off" autocapitalize="off"
    spellcheck="false" placeholder=${placeholder} aria-describedby="${name}-about"
    aria-invalid=${isInvalid} ?disabled=${isIdle} .value=${text} @change=${(event: Event) => set(inputOf(event).value)} />`;
};

const colorInput: InputRenderer = (control) => {
  const { name, value, set } = control;
  const digits = toRgba(readValue(name, color, value)).map((part) => part.toString(16).padStart(2, "0"));
  return html`<div class="pair">
    ${textInput(control)}
    <input type="color" aria-label="Pick ${name}" .value="#${digits.slice(0, 3).join("")}"
      @change=${(event: Event) => set(inputOf(event).value.slice(1))} />
  </div>`;
};
