import { html, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { Puzzle } from "../../../shared/puzzle/puzzle.ts";

/** A board that is arranged by swapping two places: press one and then the other, or drag one onto the other. */
export class BoardEditor {
  readonly #arrange: (tiles: number[]) => void;
  readonly #update: () => void;
  /** The place that was pressed first. */
  #picked: number | undefined;
  #board = "";

  constructor(arrange: (tiles: number[]) => void, update: () => void) {
    this.#arrange = arrange;
    this.#update = update;
  }

  render({ tiles, goal, cols }: Puzzle): TemplateResult {
    if (this.#board !== `${tiles}`) [this.#board, this.#picked] = [`${tiles}`, undefined];
    const pick = (place: number | undefined): void => {
      this.#picked = place;
      this.#update();
    };
    const press = (place: number): void => {
      const first = this.#picked;
      if (first === undefined) pick(place);
      else if (first === place) pick(undefined);
      else this.#arrange(tiles.map((tile, i) => (i === place ? tiles[first] : i === first ? tiles[place] : tile)));
    };
    const renderTile = (tile: number, place: number): TemplateResult =>
      html`<button class=${tile === 0 ? "blank" : tile === goal[place] ? "home" : ""} draggable="true"
        aria-label=${tile === 0 ? "The blank" : `Tile ${tile}`} aria-pressed=${place === this.#picked}
        @click=${() => press(place)} @dragstart=${() => pick(place)} @dragend=${() => pick(undefined)}
        @dragover=${(event: Event) => event.preventDefault()} @drop=${() => this.#picked !== undefined && press(place)}
        >${tile || ""}</button>`;
    return html`<div class="board-editor" role="group" aria-label="The start. Press two places to swap them."
      style=${styleMap({ "--cols": cols })}>${tiles.map(renderTile)}</div>`;
  }
}
