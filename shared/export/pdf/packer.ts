import { Zlib, zlibSync } from "fflate";

/** Fewer bytes than this are stored as they are, since compressing them would take 200 kB of tables. */
const WORTH_COMPRESSING = 1000;
/** A path has few different characters, so the smallest hash table serves. */
const COMPRESSION = { level: 4, mem: 0 } as const;

/** Deflated bytes, in pieces. Unlike strings they lie outside the heap, which a long book would make grow. */
export type Packed = Uint8Array[];

export function pack(bytes: Uint8Array): Packed {
  return [zlibSync(bytes, bytes.length < WORTH_COMPRESSING ? { level: 0 } : COMPRESSION)];
}

/** The same for a stream that comes in pieces. */
export class Packer {
  private readonly packed: Packed = [];
  private stream: Zlib | undefined;

  add(piece: Uint8Array): void {
    this.stream ??= new Zlib(COMPRESSION, (bytes) => void this.packed.push(bytes));
    this.stream.push(piece);
  }

  finish(lastPiece: Uint8Array): Packed {
    if (!this.stream) return pack(lastPiece);
    this.stream.push(lastPiece, true);
    return this.packed;
  }
}
