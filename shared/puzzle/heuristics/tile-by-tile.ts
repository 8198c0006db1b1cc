import type { Board } from "../board.ts";
import type { Heuristic } from "./heuristic.ts";

/** The sum of a cost for each tile that depends only on where that tile is. */
abstract class TileByTile implements Heuristic {
  protected readonly blank: number;

  constructor({ blank }: Board) {
    this.blank = blank;
  }

  protected abstract cost(tile: number, place: number): number;

  measure(tiles: Uint16Array): number {
    let sum = 0;
    for (let place = 0; place < tiles.length; place++)
      if (tiles[place] !== this.blank) sum += this.cost(tiles[place], place);
    return sum;
  }

  update(before: number, tiles: Uint16Array, from: number, to: number): number {
    return before - this.cost(tiles[to], from) + this.cost(tiles[to], to);
  }
}

/** The tiles that are not home. */
export class Hamming extends TileByTile {
  protected cost(tile: number, place: number): number {
    return tile === place ? 0 : 1;
  }
}

/** The moves that the tiles would need if they could pass through each other. */
export class Manhattan extends TileByTile {
  protected readonly colOf: Uint8Array;
  protected readonly rowOf: Uint8Array;

  constructor(board: Board) {
    super(board);
    this.colOf = Uint8Array.from(board.tiles, (_, place) => place % board.cols);
    this.rowOf = Uint8Array.from(board.tiles, (_, place) => place / board.cols);
  }

  protected cost(tile: number, place: number): number {
    const { colOf, rowOf } = this;
    return Math.abs(colOf[tile] - colOf[place]) + Math.abs(rowOf[tile] - rowOf[place]);
  }
}
