import { firstSide } from "../../model/sides.ts";
import { BuildEvent, type Builder, Joiner, packWall } from "./builder.ts";

/**
 * Split a chamber with a wall at a random place across its longer side, do the same to both parts, and
 * leave one random gap in the wall. Where a mask breaks a part into pieces, each piece gets a gap.
 */
export function recursiveDivision(builder: Builder): void {
  new Divider(builder).divide(0, builder.grid.rows, 0, builder.grid.cols);
}

/** A chamber has the rows from `top` and the columns from `left`, up to but without `bottom` and `right`. */
class Divider {
  private readonly builder: Builder;
  /** Tracks which pieces are joined. A plain rectangle needs none, since each of its chambers is one piece. */
  private readonly joiner: Joiner | undefined;
  private readonly rowStarts: Int32Array;
  /** For each row, how many columns a cell spans. It is more than 1 in the inner rings of a circle. */
  private readonly spans: Int32Array;
  /** For each cell, the first of its columns. */
  private readonly columns: Uint16Array;
  /** The sides that can lead to a later column. */
  private readonly rightward: number;
  /** A stack of the walls that are still to get their gaps. */
  private readonly walls: number[] = [];
  private wallCount = 0;

  constructor(builder: Builder) {
    const { grid } = builder;
    this.builder = builder;
    this.joiner = grid.topology.isRectangular && !grid.masked ? undefined : new Joiner(builder);
    this.rightward = grid.topology.isRectangular ? 1 << grid.topology.along : 0xff;
    this.rowStarts = Int32Array.from({ length: grid.rows + 1 }, (_, y) => grid.rowStart(y));
    this.spans = Int32Array.from({ length: grid.rows }, (_, y) => grid.cols / grid.rowLength(y));
    this.columns = new Uint16Array(grid.size);
    this.spans.forEach((span, y) => {
      for (let cell = this.rowStarts[y], column = 0; column < grid.cols; column += span) this.columns[cell++] = column;
    });
  }

  /** Random cuts keep the depth near the logarithm of the size. */
  divide(top: number, bottom: number, left: number, right: number): void {
    const { random, grid } = this.builder;
    const first = this.firstIn(bottom - 1, left);
    const width = this.firstIn(bottom - 1, right) - first;
    const height = bottom - top;
    if (width * height <= 1) return;

    const older = this.wallCount;
    if (height > width || (height === width && random.coin())) {
      const cut = top + 1 + random.below(height - 1);
      const end = this.firstIn(cut - 1, right);
      for (let cell = this.firstIn(cut - 1, left); cell < end; cell++)
        this.wallOff(cell, grid.topology.downward, cut, bottom, left, right);
      this.divide(top, cut, left, right);
      this.divide(cut, bottom, left, right);
    } else {
      const cut = this.columns[first + 1 + random.below(width - 1)];
      for (let y = top; y < bottom; y++) {
        const cell = this.firstIn(y, cut) - 1;
        if (this.columns[cell] >= left) this.wallOff(cell, this.rightward, top, bottom, cut, right);
      }
      this.divide(top, bottom, left, cut);
      this.divide(top, bottom, cut, right);
    }
    this.openGaps(older);
  }

  /** A row's first cell in `column` or after it. */
  private firstIn(y: number, column: number): number {
    const span = this.spans[y];
    return this.rowStarts[y] + (span === 1 ? column : ((column + span - 1) / span) | 0);
  }

  /** Pushes those of a cell's `sides` that lead into the given chamber onto the stack of walls. */
  private wallOff(cell: number, sides: number, top: number, bottom: number, left: number, right: number): void {
    const { rowStarts, columns } = this;
    const { grid, recording } = this.builder;
    for (let rest = grid.exits[cell] & sides; rest; rest &= rest - 1) {
      const side = firstSide(rest);
      const next = grid.neighbour(cell, side);
      if (next < rowStarts[top] || next >= rowStarts[bottom] || columns[next] < left || columns[next] >= right)
        continue;
      this.walls[this.wallCount++] = packWall(cell, side);
      recording?.add(BuildEvent.walled, cell, side);
    }
  }

  /** Pops the walls above the first `older`, and in random order opens each that separates two pieces. */
  private openGaps(older: number): void {
    const { walls, wallCount, builder, joiner } = this;
    builder.random.shuffle(walls, older, wallCount);
    if (joiner) for (let i = older; i < wallCount; i++) joiner.join(walls[i] >> 3, walls[i] & 7);
    else builder.carve(walls[older] >> 3, walls[older] & 7);
    this.wallCount = older;
  }
}
