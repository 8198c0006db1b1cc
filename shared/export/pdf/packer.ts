import { Deflate } from "pako";

/**
 * A path repeats itself within a short distance, so small tables serve, and only the legacy hash lets them be small. A book has
 * hundreds of streams, whose tables wait for the collector. fflate leaves larger ones, and with each piece.
 */
const COMPRESSION = { level: 4, windowBits: 11, memLevel: 4, legacyHash: true, chunkSize: 2048 };

/** Deflated bytes, in pieces. Unlike strings they lie outside the heap, which a long book would make grow. */
export type Packed = Uint8Array[];

export function pack(bytes: Uint8Array): Packed {
  return new Packer().finish(bytes);
}

/** The same for a stream that comes in pieces. */
export class Packer {
  private readonly packed: Packed = [];
  private readonly stream = new Deflate(COMPRESSION);

  constructor() {
    this.stream.onData = (bytes) => void this.packed.push(bytes);
  }

  add(piece: Uint8Array): void {
    this.stream.push(piece);
  }

  finish(lastPiece: Uint8Array): Packed {
    this.stream.push(lastPiece, true);
    return this.packed;
  }
}
