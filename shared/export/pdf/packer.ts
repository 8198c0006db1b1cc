import { strFromU8, Zlib, zlibSync } from "fflate";

/** Fewer bytes than this are wrapped but not squeezed, which would cost 200 kB of tables. */
const WORTH_SQUEEZING = 1000;
const LEVEL = 4;

/** Deflates a stream that comes in pieces. The result has a character for each byte, which is how jsPDF takes it. */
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
    if (!this.stream)
      return strFromU8(zlibSync(lastPiece, { level: lastPiece.length < WORTH_SQUEEZING ? 0 : LEVEL }), true);
    this.stream.push(lastPiece, true);
    return this.packed;
  }
}
