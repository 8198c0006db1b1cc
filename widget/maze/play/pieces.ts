import type { Pen } from "../../../shared/drawing/picture.ts";
import { createSvg, overlayPath } from "../overlay.ts";

const PIECE_CELLS = 128;

/** A list of cells that is drawn as many short paths, so that a change at its end costs the same however long it is. */
export class Pieces {
  readonly element = createSvg("g");
  readonly cells: number[] = [];
  readonly #trace: (pen: Pen, cells: number[]) => void;
  readonly #paths: SVGPathElement[] = [];
  /** How many of the cells are drawn as they are now. */
  #drawn = 0;

  /** `trace` is given the cells of one piece, and the first of the next. */
  constructor(trace: (pen: Pen, cells: number[]) => void) {
    this.#trace = trace;
  }

  truncate(length: number): void {
    this.cells.length = length;
    this.#drawn = Math.min(this.#drawn, length - 1);
  }

  draw(): void {
    const { cells } = this;
    if (this.#drawn === cells.length) return;
    const count = Math.ceil(cells.length / PIECE_CELLS);
    for (const path of this.#paths.splice(count)) path.remove();
    for (let i = Math.floor(Math.max(0, this.#drawn - 1) / PIECE_CELLS); i < count; i++) {
      const piece = cells.slice(i * PIECE_CELLS, (i + 1) * PIECE_CELLS + 1);
      this.#paths[i] ??= this.element.appendChild(createSvg("path"));
      this.#paths[i].setAttribute(
        "d",
        overlayPath((pen) => this.#trace(pen, piece)),
      );
    }
    this.#drawn = cells.length;
  }
}
