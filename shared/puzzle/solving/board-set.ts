const PAGE_BITS = 12;
const PAGE_SIZE = 1 << PAGE_BITS;

/** The bytes that one packed board of `places` tiles takes. */
export function packedSize(places: number): number {
  return 4 * Math.ceil(places / Math.floor(32 / bitsFor(places)));
}

function bitsFor(places: number): number {
  return 32 - Math.clz32(places - 1);
}

/** A hash set that numbers boards from 0. Boards are bit-packed into fixed-size pages, so growing never copies them. */
export class BoardSet {
  size = 0;
  private readonly bits: number;
  private readonly perWord: number;
  private readonly words: number;
  private readonly pages: Int32Array[] = [];
  private readonly packed: Int32Array;
  /** An open-addressed hash table of numbers plus one, never more than half full. */
  private slots = new Int32Array(1024);

  constructor(places: number) {
    this.bits = bitsFor(places);
    this.perWord = Math.floor(32 / this.bits);
    this.words = packedSize(places) / 4;
    this.packed = new Int32Array(this.words);
  }

  numberOf(tiles: Uint16Array): number {
    const { packed, bits, perWord } = this;
    for (let word = 0, place = 0; word < packed.length; word++) {
      let value = 0;
      for (let i = 0; i < perWord && place < tiles.length; i++) value |= tiles[place++] << (i * bits);
      packed[word] = value;
    }
    const mask = this.slots.length - 1;
    let slot = this.hash(packed, 0) & mask;
    for (; this.slots[slot] > 0; slot = (slot + 1) & mask)
      if (this.isPacked(this.slots[slot] - 1)) return this.slots[slot] - 1;
    return this.add(slot);
  }

  /** Writes the board with this number into `tiles`. */
  read(number: number, tiles: Uint16Array): void {
    const { bits, perWord } = this;
    const page = this.pages[number >> PAGE_BITS];
    for (let at = this.offsetOf(number), place = 0; place < tiles.length; at++) {
      for (let i = 0; i < perWord && place < tiles.length; i++)
        tiles[place++] = (page[at] >>> (i * bits)) & ((1 << bits) - 1);
    }
  }

  private add(slot: number): number {
    const number = this.size++;
    if (number % PAGE_SIZE === 0) this.pages.push(new Int32Array(PAGE_SIZE * this.words));
    const page = this.pages[number >> PAGE_BITS];
    for (let word = 0, at = this.offsetOf(number); word < this.words; word++) page[at + word] = this.packed[word];
    this.slots[slot] = number + 1;
    if (2 * this.size > this.slots.length) this.growSlots();
    return number;
  }

  private growSlots(): void {
    this.slots = new Int32Array(2 * this.slots.length);
    const mask = this.slots.length - 1;
    for (let number = 0; number < this.size; number++) {
      let slot = this.hash(this.pages[number >> PAGE_BITS], this.offsetOf(number)) & mask;
      while (this.slots[slot] > 0) slot = (slot + 1) & mask;
      this.slots[slot] = number + 1;
    }
  }

  private isPacked(number: number): boolean {
    const page = this.pages[number >> PAGE_BITS];
    for (let word = 0, at = this.offsetOf(number); word < this.words; word++)
      if (page[at + word] !== this.packed[word]) return false;
    return true;
  }

  private hash(words: Int32Array, start: number): number {
    let hash = 0;
    for (let at = start; at < start + this.words; at++) {
      hash = Math.imul(hash ^ words[at], 0x9e3779b1);
      hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
    }
    return hash ^ (hash >>> 15);
  }

  private offsetOf(number: number): number {
    return (number & (PAGE_SIZE - 1)) * this.words;
  }
}
