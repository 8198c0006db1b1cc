import { firstSide as lowestBit } from "../../model/sides.ts";

/** A set of cells that finds its first member quickly, however far that is from the last one found. */
export class CellSet {
  /** A bit for each cell. */
  private readonly words: Int32Array;
  /** A bit for each word that may have a member. */
  private readonly groups: Int32Array;
  /** No earlier group has one. */
  private firstGroup = 0;

  constructor(size: number) {
    this.words = new Int32Array(Math.ceil(size / 32));
    this.groups = new Int32Array(Math.ceil(size / 1024));
  }

  add(cell: number): void {
    this.words[cell >> 5] |= 1 << (cell & 31);
    this.groups[cell >> 10] |= 1 << ((cell >> 5) & 31);
    this.firstGroup = Math.min(this.firstGroup, cell >> 10);
  }

  delete(cell: number): void {
    this.words[cell >> 5] &= ~(1 << (cell & 31));
  }

  /** -1 if the set is empty. */
  first(): number {
    const { words, groups } = this;
    for (let group = this.firstGroup; group < groups.length; group = ++this.firstGroup) {
      for (; groups[group] !== 0; groups[group] &= groups[group] - 1) {
        const word = 32 * group + lowestBit(groups[group]);
        if (words[word] !== 0) return 32 * word + lowestBit(words[word]);
      }
    }
    return -1;
  }
}
