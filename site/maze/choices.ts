import { html, type TemplateResult } from "lit";
import { generators } from "../../shared/maze/building/generators/index.ts";
import type { Mask } from "../../shared/maze/building/masks/mask.ts";
import { OUTLINE_NAMES } from "../../shared/maze/building/masks/options.ts";
import { builtInMask } from "../../shared/maze/building/masks/outlines.ts";
import type { ShapeName } from "../../shared/maze/model/topology/index.ts";
import { mazeOptions } from "../../shared/maze/options.ts";
import { choice } from "../common/page.ts";
import type { Query } from "../common/query.ts";
import type { Patch } from "../common/values.ts";
import { isLogo, LEVELS, type Level, levelOf, levelOptions } from "./levels.ts";
import { outlinePath, shapeForOutline } from "./mask-file.ts";

const SHAPES: Record<ShapeName, { label: string; rows: number; cols?: number }> = {
  square: { label: "Squares", rows: 4 },
  hex: { label: "Hexagons", rows: 4 },
  triangle: { label: "Triangles", rows: 4, cols: 7 },
  circle: { label: "Circle", rows: 3 },
};

const SAMPLE_SIDES: Record<Level, number> = { easy: 3, medium: 6, hard: 11 };

const SILHOUETTES = OUTLINE_NAMES.map((name) => ({ name, picture: silhouette(builtInMask(name)) }));

/** The few choices that most visitors need: a name, a level, a shape and an outline. */
export class Choices {
  readonly #query: Query;

  constructor(query: Query) {
    this.#query = query;
  }

  /** The name field. `fault` is the error if the name is valid but no maze can be made from it. */
  renderName(fault: string | undefined): TemplateResult {
    const { given, idleValues, faults } = this.#query;
    // The visitor sees this field as "name", so the message should not say maskText.
    const message = (faults.maskText ?? fault)?.replace(/^maskText\b/, "The name");
    const type = ({ target }: Event): void => this.#setOutline({ maskText: (target as HTMLInputElement).value });
    return html`<div class="field name">
      <label for="maskText">Make a maze of a name</label>
      <input id="maskText" type="text" placeholder="Type a name or a word" autocomplete="off" spellcheck="false"
        aria-describedby="maskText-about" aria-invalid=${Boolean(message)}
        .value=${given.maskText ?? idleValues.maskText ?? ""} @input=${type} />
      <small id="maskText-about" class="fault" aria-live="polite">${message}</small>
    </div>`;
  }

  /** `moves` is the length of the shortest path. `logoPicker` is rendered below the built-in outlines. */
  render(moves: number | null | undefined, logoPicker: unknown): TemplateResult {
    const { values } = this.#query;
    const { shape = mazeOptions.shape.default, mask, maskText } = values;
    const levels = LEVELS.map((level) =>
      choice(level, sample("square", SAMPLE_SIDES[level]), level === levelOf(values), () =>
        this.#query.change(levelOptions(level, values)),
      ),
    );
    const shapes = Object.entries(SHAPES).map(([name, { label, rows, cols }]) =>
      choice(label, sample(name, rows, cols), name === shape, () =>
        this.#changeKeepingLevel({ shape: name === mazeOptions.shape.default ? undefined : name }),
      ),
    );
    const plain = choice(
      "plain",
      html`<svg viewBox="0 0 10 10" aria-hidden="true"><path d="M1 1h8v8H1z" /></svg>`,
      !mask && !maskText,
      () => this.#changeKeepingLevel({ mask: undefined, maskText: undefined }),
    );
    const outlineButtons = SILHOUETTES.map(({ name, picture }) =>
      choice(name, picture, name === mask, () => this.#setOutline({ mask: name })),
    );
    return html`
      <fieldset>
        <legend>Level ${moves ? html`<span class="muted">The way through takes ${moves} ${moves === 1 ? "move" : "moves"}</span>` : ""}</legend>
        <div class="choices levels">${levels}</div>
      </fieldset>
      <fieldset><legend>Shape</legend><div class="choices">${shapes}</div></fieldset>
      <fieldset><legend>Outline</legend><div class="choices outlines">${plain}${outlineButtons}</div></fieldset>
      ${logoPicker}`;
  }

  #setOutline(patch: Patch): void {
    this.#changeKeepingLevel({
      mask: undefined,
      maskText: undefined,
      ...patch,
      ...shapeForOutline(this.#query.values),
    });
  }

  /** A level implies a size that depends on the shape and outline, so the size is worked out again. */
  #changeKeepingLevel(patch: Patch): void {
    const { values, idleValues } = this.#query;
    const level = levelOf(values);
    // Choosing a logo also set `islands` and `ends`, so replacing it clears them.
    const cleared = "mask" in patch &&
      isLogo(values.mask ?? idleValues.mask) && { islands: undefined, ends: undefined };
    this.#query.change({
      ...cleared,
      ...patch,
      ...(level && levelOptions(level, { ...idleValues, ...values, ...patch })),
    });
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
  return html`<section class="card">
    <h3>Ways to carve a maze</h3>
    <p class="muted">Each algorithm has a texture of its own. Choose one to use it above.</p>
    <div class="algorithms">${Object.keys(generators).map(button)}</div>
  </section>`;
}

function sample(shape: string, rows: number, cols?: number): TemplateResult {
  return html`<maze-widget inert aria-hidden="true" readonly seed="sample"
    shape=${shape} rows=${rows} .cols=${cols}></maze-widget>`;
}

function silhouette({ width, height, covers }: Mask): TemplateResult {
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (covers(x + 0.5, y + 0.5) ? "." : "X")).join(""),
  );
  return html`<svg viewBox="0 0 ${width} ${height}" aria-hidden="true"><path d=${outlinePath(rows)} /></svg>`;
}
