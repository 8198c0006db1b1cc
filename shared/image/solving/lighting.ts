import type { Bitmap } from "./bitmap.ts";

/** The lighting is estimated in this many blocks along the longer side. */
const BLOCKS = 40;

/** In blocks: a dark patch up to twice this wide is taken for a thick wall, and a wider one for a shadow. */
const THICKEST_WALL = 4;

/** The paper ends where the brightness drops to this share from one block to the next, and to DARK of the brightest. */
const SHARP_DROP = 0.7;
const DARK = 0.5;

/** How bright bare paper is across a photograph, and where the paper ends and a darker table begins. */
export class Lighting {
  private readonly side: number;
  private readonly cols: number;
  private readonly rows: number;
  private readonly paper: number[];
  private readonly nearTable: number[];

  constructor({ width, height, data }: Bitmap) {
    const side = Math.max(8, Math.ceil(Math.max(width, height) / BLOCKS));
    this.side = side;
    this.cols = Math.ceil(width / side);
    this.rows = Math.ceil(height / side);
    const stride = Math.ceil(side / 24);
    const brightParts = Array.from({ length: this.cols * this.rows }, (_, block) => {
      const [left, top] = [(block % this.cols) * side, Math.floor(block / this.cols) * side];
      const values: number[] = [];
      for (let y = top; y < Math.min(height, top + side); y += stride)
        for (let x = left; x < Math.min(width, left + side); x += stride) values.push(data[y * width + x]);
      return Uint8Array.from(values).sort()[Math.floor(0.85 * values.length)];
    });
    // A morphological closing fills in the blocks that lie inside thick walls.
    const closed = this.filter(this.filter(brightParts, THICKEST_WALL, Math.max), THICKEST_WALL, Math.min);
    const brightest = Math.max(1, ...closed);
    const sheet = this.findSheet(closed, brightest);
    // Beside the sheet the table is compared with the sheet's own edge, and farther away with the brightest paper.
    const onSheet = closed.map((value, block) => (sheet.has(block) ? value : 0));
    const beside = this.filter(onSheet, 1, Math.max);
    this.paper = onSheet.map((value, block) => value || beside[block] || brightest);
    this.nearTable = this.filter(onSheet, 1, Math.min).map((value) => +(value === 0));
  }

  paperAt(x: number, y: number): number {
    const [u, v] = [x / this.side - 0.5, y / this.side - 0.5];
    const [i, j] = [Math.floor(u), Math.floor(v)];
    const upper = this.valueAt(this.paper, i, j) * (i + 1 - u) + this.valueAt(this.paper, i + 1, j) * (u - i);
    const lower = this.valueAt(this.paper, i, j + 1) * (i + 1 - u) + this.valueAt(this.paper, i + 1, j + 1) * (u - i);
    return upper * (j + 1 - v) + lower * (v - j);
  }

  isNearTable(x: number, y: number): boolean {
    return this.nearTable[Math.floor(y / this.side) * this.cols + Math.floor(x / this.side)] === 1;
  }

  /** The blocks that can be reached from the brightest one without a sharp drop into the dark. */
  private findSheet(blocks: number[], brightest: number): Set<number> {
    const sheet = new Set([blocks.indexOf(brightest)]);
    for (const block of sheet) {
      const [x, y] = [block % this.cols, Math.floor(block / this.cols)];
      // The edge of the paper may be blurred across a block, so a drop is measured from the brightest block nearby.
      const nearby = Math.max(
        ...[-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => this.valueAt(blocks, x + dx, y + dy))),
      );
      for (const next of [
        this.blockAt(x - 1, y),
        this.blockAt(x + 1, y),
        this.blockAt(x, y - 1),
        this.blockAt(x, y + 1),
      ])
        if (blocks[next] > Math.min(SHARP_DROP * nearby, DARK * brightest)) sheet.add(next);
    }
    return sheet;
  }

  /** Replaces each block by the highest or lowest within `reach` blocks of it. */
  private filter(blocks: number[], reach: number, pick: typeof Math.max): number[] {
    const offsets = Array.from({ length: 2 * reach + 1 }, (_, i) => i - reach);
    const along = (values: number[], dx: number, dy: number): number[] =>
      values.map((_, i) =>
        pick(
          ...offsets.map((by) => this.valueAt(values, (i % this.cols) + by * dx, Math.floor(i / this.cols) + by * dy)),
        ),
      );
    return along(along(blocks, 1, 0), 0, 1);
  }

  private blockAt(x: number, y: number): number {
    return Math.max(0, Math.min(this.rows - 1, y)) * this.cols + Math.max(0, Math.min(this.cols - 1, x));
  }

  private valueAt(blocks: number[], x: number, y: number): number {
    return blocks[this.blockAt(x, y)];
  }
}
