import { html, type TemplateResult } from "lit";
import { generators } from "../../shared/maze/building/generators/index.ts";
import { mazeOptions } from "../../shared/maze/options.ts";

/** A small maze by each algorithm, which chooses it. */
export function renderAlgorithms(
  chosen: string = mazeOptions.algo.default,
  unfit: string[],
  choose: (algo: string) => void,
): TemplateResult {
  const sample = (algo: string): TemplateResult => html`
    <button aria-pressed=${algo === chosen} ?disabled=${unfit.includes(algo)} @click=${() => choose(algo)}>
      <maze-widget inert aria-hidden="true" readonly algo=${algo} size="10" seed="sample"></maze-widget>
      ${algo}${unfit.includes(algo) ? html`<small>does not fit</small>` : ""}
    </button>`;
  return html`<section class="card">
    <h3>Ways to carve a maze</h3>
    <p class="muted">Each algorithm has a texture of its own. Choose one to use it above.</p>
    <div class="algorithms">${Object.keys(generators).map(sample)}</div>
  </section>`;
}
