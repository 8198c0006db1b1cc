import type { Board } from "../board.ts";
import type { Heuristic } from "./heuristic.ts";

/** The tiles that are not home. */
export class Hamming implements Heuristic {
  private readonly blank: number;

  constructor({ blank }: Board) {
    this.blank = blank;
  }

  measure(tiles: Uint16Array): number {
    let sum = 0;
    for (let place = 0; place < tiles.length; place++) if (tiles[place] !== place && tiles[place] !== this.blank) sum++;
    return sum;
  }

  afterSlide(before: number, tiles: Uint16Array, from: number, to: number): number {
    const tile = tiles[from];
    return before + (tile === from ? 1 : tile === to ? -1 : 0);
  }
}

/** The moves that the tiles would need if they could pass through each other. */
export class Manhattan implements Heuristic {
  /** The lines are the rows and then the columns. At `2 × place` is that place's row, and next its column. */
  protected readonly lines: Uint8Array;
  private readonly blank: number;

  constructor({ tiles, blank, rows, cols }: Board) {
    this.blank = blank;
    this.lines = new Uint8Array(2 * tiles.length);
    for (let place = 0; place < tiles.length; place++) {
      this.lines[2 * place] = Math.floor(place / cols);
      this.lines[2 * place + 1] = rows + (place % cols);
    }
  }

  measure(tiles: Uint16Array): number {
    const { lines, blank } = this;
    let sum = 0;
    for (let place = 0; place < tiles.length; place++) {
      const tile = tiles[place];
      if (tile === blank) continue;
      sum += Math.abs(lines[2 * tile] - lines[2 * place]) + Math.abs(lines[2 * tile + 1] - lines[2 * place + 1]);
    }
    return sum;
  }

  afterSlide(before: number, tiles: Uint16Array, from: number, to: number): number {
    const { lines } = this;
    const axis = axisOf(from, to);
    const home = lines[(tiles[from] << 1) | axis];
    return (before + stepOf(home, lines[(from << 1) | axis], lines[(to << 1) | axis])) | 0;
  }
}

// These two functions avoid branches, which the processor could not predict here.

/** 0 for a slide from one row to another, and 1 for one between columns. */
export function axisOf(from: number, to: number): number {
  return (Math.imul(from - to, from - to) - 2) >>> 31;
}

/** 1 if a slide from one line to the next leads away from the line `home`, and otherwise -1. */
export function stepOf(home: number, from: number, to: number): number {
  return (Math.imul(to - from, from + to - home - home) >> 31) | 1;
}
