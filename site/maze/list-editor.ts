import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export type Change<Item> = (patch: Partial<Record<keyof Item, unknown>>) => void;

/** A card for each item, with buttons that move and remove it. `noun` names an item, as "section". */
export function listEditor<Item>(
  noun: string,
  items: Item[],
  save: (items: Item[]) => void,
  fields: (item: Item, change: Change<Item>) => TemplateResult,
): TemplateResult[] {
  return items.map((item, index) => {
    const name = `${noun} ${index + 1}`;
    const move = (word: string, sign: string, to: number): TemplateResult =>
      html`<button aria-label="Move ${name} ${word}" ?disabled=${!(to in items)}
        @click=${() => save(items.with(index, items[to]).with(to, item))}>${sign}</button>`;
    return html`<div class="list-item" role="group" aria-label=${name}>
      <div class="list-head">
        <b>${name}</b>${move("up", "↑", index - 1)}${move("down", "↓", index + 1)}
        <button aria-label="Remove ${name}" @click=${() => save(items.toSpliced(index, 1))}>×</button>
      </div>
      ${fields(item, (patch) => save(items.with(index, { ...item, ...patch })))}
    </div>`;
  });
}

type Setter = (text: string | undefined) => void;

/** Passes on a control's value, or undefined if it is empty. */
export function onChange(set: Setter): (event: Event) => void {
  return ({ target }) => set((target as HTMLInputElement).value || undefined);
}

export function textField(label: string, value: string | undefined, set: Setter): TemplateResult {
  return html`<label>${label}<input type="text" autocomplete="off" .value=${value ?? ""} @change=${onChange(set)} /></label>`;
}

/** `choices` maps each value to its words. */
export function menuField(
  label: string,
  choices: Record<string, string>,
  value: string | undefined,
  set: Setter,
): TemplateResult {
  const item = ([each, words]: [string, string]): TemplateResult =>
    html`<option value=${each} .selected=${live(each === (value ?? ""))}>${words}</option>`;
  return html`<label>${label}<select aria-label=${label} @change=${onChange(set)}>${Object.entries(choices).map(item)}</select></label>`;
}
