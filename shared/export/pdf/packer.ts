import { Z_FINISH, type Z_FlushMode, Z_NO_FLUSH, ZStream, zlibDeflate, zlibDeflateInit, zlibDeflateReset } from "pako";

const LEVEL = 4;

/** Deflated bytes, in pieces. Unlike strings they lie outside the heap, which a long book would make grow. */
export type Packed = Uint8Array[];

/**
 * Deflates one stream after another. A book has hundreds, and a `Deflate` for each would leave its tables to the
 * collector. Only pako's low-level functions can use one set of tables again.
 */
export class Packer {
  private readonly stream = new ZStream();
  private readonly output = new Uint8Array(65_536);
  private readonly packed: Packed = [];

  constructor() {
    zlibDeflateInit(this.stream, LEVEL);
  }

  add(piece: Uint8Array): void {
    this.deflate(piece, Z_NO_FLUSH);
  }

  finish(lastPiece: Uint8Array): Packed {
    this.deflate(lastPiece, Z_FINISH);
    zlibDeflateReset(this.stream);
    return this.packed.splice(0);
  }

  private deflate(input: Uint8Array, flush: Z_FlushMode): void {
    const { stream, output } = this;
    Object.assign(stream, { input, next_in: 0, avail_in: input.length });
    do {
      Object.assign(stream, { output, next_out: 0, avail_out: output.length });
      zlibDeflate(stream, flush);
      if (stream.next_out > 0) this.packed.push(output.slice(0, stream.next_out));
    } while (stream.avail_out === 0);
  }
}
