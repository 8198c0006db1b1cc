import { html, type TemplateResult } from "lit";
import { generators } from "../../shared/maze/building/generators/index.ts";
import type { ShapeName } from "../../shared/maze/model/topology/index.ts";
import { DIFFICULTIES, mazeOptions } from "../../shared/maze/options.ts";
import { choice } from "../common/page.ts";
import type { Query } from "../common/query.ts";
import { keepingLevel, type Level, levelOf, levelOptions, withOutline } from "./levels.ts";

const SHAPES: Record<ShapeName, { label: string; rows: number; cols?: number }> = {
  square: { label: "Squares", rows: 4 },
  hex: { label: "Hexagons", rows: 4 },
  triangle: { label: "Triangles", rows: 4, cols: 7 },
  circle: { label: "Circle", rows: 3 },
};

/** Whom each level suits, and the side of its sample. */
const LEVELS: Record<Level, { suits: string; side: number }> = {
  easy: { suits: "ages 4–6", side: 3 },
  medium: { suits: "ages 7–9", side: 6 },
  hard: { suits: "ages 10+", side: 9 },
  expert: { suits: "adults", side: 13 },
};

/** The few choices that most visitors need: a name, a level and a shape. */
export class Choices {
  readonly #query: Query;

  constructor(query: Query) {
    this.#query = query;
  }

  /** The name field. `fault` is the error if no maze can be made from the name. */
  renderName(fault: string | undefined): TemplateResult {
    const { given, idleValues } = this.#query;
    // The visitor sees this field as "name", so the message should not say maskText.
    const message = fault?.replace(/^maskText\b/, "The name");
    const type = ({ target }: Event): void =>
      this.#query.change(withOutline(this.#query, { maskText: (target as HTMLInputElement).value }));
    return html`<div class="field name">
      <label for="maskText">Make a maze of a name</label>
      <input id="maskText" type="text" placeholder="Type a name or a word" autocomplete="off" spellcheck="false"
        aria-describedby="maskText-about" aria-invalid=${Boolean(message)}
        .value=${given.maskText ?? idleValues.maskText ?? ""} @input=${type} />
      <small id="maskText-about" class="fault" aria-live="polite">${message}</small>
    </div>`;
  }

  /** `moves` is the length of the shortest path. */
  renderLevels(moves: number | null | undefined): TemplateResult {
    const query = this.#query;
    const chosen = levelOf(query);
    // Even the smallest hidden picture has a long way, so ages would mislead.
    const hasAges = query.values.reveal !== "true";
    const levels = DIFFICULTIES.map((level) => {
      const { suits, side } = LEVELS[level];
      const label = html`${level} ${hasAges ? html`<small>${suits}</small>` : ""}`;
      return choice(label, sample("square", side), level === chosen, () =>
        query.change(levelOptions(level, query.values)),
      );
    });
    return html`<fieldset>
      <legend>Level ${moves ? html`<span class="muted">The way through takes ${moves} ${moves === 1 ? "move" : "moves"}</span>` : ""}</legend>
      <div class="choices levels">${levels}</div>
    </fieldset>`;
  }

  renderShapes(): TemplateResult {
    const query = this.#query;
    const { shape = mazeOptions.shape.default } = query.values;
    const shapes = Object.entries(SHAPES).map(([name, { label, rows, cols }]) => {
      // Only squares can hide a picture.
      const patch = name === mazeOptions.shape.default ? { shape: undefined } : { shape: name, reveal: undefined };
      return choice(label, sample(name, rows, cols), name === shape, () => query.change(keepingLevel(query, patch)));
    });
    return html`<fieldset><legend>Cells</legend><div class="choices">${shapes}</div></fieldset>`;
  }
}

/** A button for each algorithm, with a small sample maze. */
export function renderAlgorithms(
  chosen: string = mazeOptions.algo.default,
  unfit: string[],
  choose: (algo: string) => void,
): TemplateResult {
  const button = (algo: string): TemplateResult => html`
    <button aria-pressed=${algo === chosen} ?disabled=${unfit.includes(algo)} @click=${() => choose(algo)}>
      <maze-widget inert aria-hidden="true" readonly algo=${algo} size="10" seed="sample"></maze-widget>
      ${algo}${unfit.includes(algo) ? html`<small>does not fit</small>` : ""}
    </button>`;
  return html`<div class="algorithms" role="group" aria-label="Ways to carve a maze">${Object.keys(generators).map(button)}</div>`;
}

function sample(shape: string, rows: number, cols?: number): TemplateResult {
  return html`<maze-widget inert aria-hidden="true" readonly seed="sample"
    shape=${shape} rows=${rows} .cols=${cols}></maze-widget>`;
}
