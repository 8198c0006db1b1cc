import { html, nothing, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { letteringMask } from "../../shared/maze/building/masks/lettering.ts";
import type { Mask } from "../../shared/maze/building/masks/mask.ts";
import { OUTLINE_NAMES, type OutlineName } from "../../shared/maze/building/masks/options.ts";
import { builtInMask } from "../../shared/maze/building/masks/outlines.ts";
import { choice } from "../common/page.ts";
import type { Query } from "../common/query.ts";
import type { Patch } from "../common/values.ts";
import { keepingLevel, withOutline } from "./levels.ts";
import { sampleMask, steppedPath, tracePath } from "./outline-path.ts";

const IN_VIEW: OutlineName[] = ["heart", "star", "cat", "rabbit", "dinosaur", "fish", "butterfly", "rocket", "car"];
const OTHERS = OUTLINE_NAMES.filter((name) => !IN_VIEW.includes(name));

/** What a style is shown with, and what it takes if there is no outline or name yet. */
const SAMPLE = { mask: "heart", maskText: "Hi" } as const;

/** A corner of a maze, on 40 × 28 units, that the hidden samples are painted over. */
const WALLS = "M1 1h38v26H1zM1 8h7M8 14v7h6v6M14 1v7h6M20 14h-6M20 21h7v-7h6M27 1v7M33 8h6M33 21v6";

/** The built-in outlines, as pictures to choose from. Those under "More shapes" are drawn when it is first opened. */
export class OutlinePicker {
  readonly #query: Query;
  readonly #update: () => void;
  #wasOpened = false;

  constructor(query: Query, update: () => void) {
    this.#query = query;
    this.#update = update;
  }

  render(): TemplateResult {
    const query = this.#query;
    const { mask, maskText } = query.values;
    const button = (name: OutlineName): TemplateResult =>
      choice(name, html`${guard([name], () => drawMask(builtInMask(name)))}`, name === mask, () =>
        query.change(withOutline(query, { mask: name })),
      );
    const plain = choice(
      "plain",
      html`<svg viewBox="0 0 10 10" aria-hidden="true"><path d="M1 1h8v8H1z" /></svg>`,
      !mask && !maskText,
      () => query.change(keepingLevel(query, { mask: undefined, maskText: undefined, reveal: undefined })),
    );
    const open = (): void => {
      this.#wasOpened = true;
      this.#update();
    };
    const chosen = OTHERS.find((name) => name === mask);
    return html`<fieldset>
      <legend>Outline</legend>
      <div class="choices outlines">${plain}${IN_VIEW.map(button)}</div>
      <details class="more-shapes" @toggle=${open}>
        <summary>More shapes<span class="badge">${chosen ?? OTHERS.length}</span></summary>
        <div class="choices outlines">${this.#wasOpened ? OTHERS.map(button) : nothing}</div>
      </details>
    </fieldset>`;
  }
}

/** What is done with the outline or name: it is the maze's edge, smooth or stepped, or the solution paints it. */
export function renderStyles(query: Query): TemplateResult {
  const { mask, maskText, smooth, reveal } = query.values;
  const hasOutline = Boolean(mask || maskText);
  const isHidden = reveal === "true";
  const choose = (patch: Patch, outline: Patch | false) => (): void =>
    query.change(outline ? withOutline(query, { ...outline, ...patch }) : keepingLevel(query, patch));
  const picture = { mask: SAMPLE.mask };
  // Triangles take no smooth outline, and a button must show what it promises.
  const smoothShape = query.values.shape === "triangle" && { shape: undefined };
  const hidden = { reveal: "true", shape: undefined };
  const styles: [label: string, isChosen: boolean, choose: () => void][] = [
    [
      "Smooth",
      smooth === "true",
      choose({ smooth: "true", reveal: undefined, ...smoothShape }, !hasOutline && picture),
    ],
    [
      "Stepped",
      hasOutline && smooth !== "true" && !isHidden,
      choose({ smooth: "false", reveal: undefined }, !hasOutline && picture),
    ],
    ["Hidden picture", isHidden && Boolean(mask), choose(hidden, !mask && picture)],
    ["Hidden word", isHidden && Boolean(maskText), choose(hidden, !maskText && { maskText: SAMPLE.maskText })],
  ];
  return html`<fieldset>
    <legend>Style</legend>
    <div class="choices styles">${styles.map(([label, ...rest], i) => choice(label, STYLE_PICTURES[i], ...rest))}</div>
  </fieldset>`;
}

/** The mask as a filled shape. A label makes it a picture for screen readers too. */
export function drawMask(mask: Mask, side = 120, label?: string): TemplateResult {
  const samples = sampleMask(mask, side);
  return html`<svg viewBox="0 0 ${samples.cols} ${samples.rows}" role="img" aria-label=${label ?? nothing} aria-hidden=${!label}>
    <path fill-rule="evenodd" d=${tracePath(samples)} />
  </svg>`;
}

function drawStepped(mask: Mask, side: number, isHidden = false): TemplateResult {
  const samples = sampleMask(mask, side);
  const shape = svg`<path d=${steppedPath(samples)} />`;
  const box = `0 0 ${samples.cols} ${samples.rows}`;
  if (!isHidden) return html`<svg viewBox=${box} aria-hidden="true">${shape}</svg>`;
  return html`<svg class="hidden" viewBox="0 0 40 28" aria-hidden="true">
    <path class="walls" d=${WALLS} />
    <svg x="4" y="4" width="32" height="20" viewBox=${box}>${shape}</svg>
  </svg>`;
}

const STYLE_PICTURES = [
  drawMask(builtInMask(SAMPLE.mask)),
  drawStepped(builtInMask(SAMPLE.mask), 7),
  drawStepped(builtInMask(SAMPLE.mask), 11, true),
  drawStepped(letteringMask(SAMPLE.maskText), 24, true),
];
