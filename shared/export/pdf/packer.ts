import { strFromU8, Zlib, zlibSync } from "fflate";

/** Fewer bytes than this are wrapped but not squeezed, which would cost 200 kB of tables. */
const WORTH_SQUEEZING = 1000;
const LEVEL = 4;

/** Deflates bytes. The result has a character for each byte, which is how jsPDF takes it. */
export function pack(bytes: Uint8Array): string {
  return strFromU8(zlibSync(bytes, { level: bytes.length < WORTH_SQUEEZING ? 0 : LEVEL }), true);
}

/** The same for a stream that comes in pieces. */
export class Packer {
  private packed = "";
  private stream: Zlib | undefined;

  add(piece: Uint8Array): void {
    this.stream ??= new Zlib({ level: LEVEL, mem: 4 }, (bytes) => {
      this.packed += strFromU8(bytes, true);
    });
    this.stream.push(piece);
  }

  finish(lastPiece: Uint8Array): string {
    if (!this.stream) return pack(lastPiece);
    this.stream.push(lastPiece, true);
    return this.packed;
  }
}
