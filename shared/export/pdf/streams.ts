import { strToU8 } from "fflate";
import { concat } from "../../arrays.ts";
import type { Packed } from "./packer.ts";

/** A stream for which a file has reserved an object number. */
export interface Stream {
  object: number;
  /** Of its dictionary. */
  entries: Record<string, string | number>;
  data: Packed;
}

/**
 * Puts streams into a file that jsPDF wrote, before its cross-reference table, and enters them there. jsPDF itself takes
 * a stream only as a string, of which it makes several copies.
 */
export function insertStreams(file: string, streams: readonly Stream[]): Uint8Array<ArrayBuffer> {
  const tableAt = file.lastIndexOf("\nxref\n") + 1;
  // Two lines of heading, a line for each object from 0, and the trailer, whose last line but one is the table's offset.
  const lines = file.slice(tableAt).split("\n");
  const pieces: Uint8Array[] = [];
  let length = 0;
  const add = (piece: string | Uint8Array): void => {
    pieces.push(typeof piece === "string" ? strToU8(piece, true) : piece);
    length += piece.length;
  };

  add(file.slice(0, tableAt));
  for (const { object, entries, data } of streams) {
    lines[2 + object] = `${String(length).padStart(10, "0")} 00000 n `;
    const Length = data.reduce((sum, piece) => sum + piece.length, 0);
    const dictionary = Object.entries({ ...entries, Length, Filter: "/FlateDecode" });
    add(`${object} 0 obj\n<<\n${dictionary.map(([key, value]) => `/${key} ${value}\n`).join("")}>>\nstream\n`);
    data.forEach(add);
    add("\nendstream\nendobj\n");
  }
  lines[lines.length - 2] = String(length);
  add(lines.join("\n"));
  return concat(pieces);
}
