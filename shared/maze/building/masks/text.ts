import { badValue, InputError } from "../../../errors.ts";
import { checkFormat, splitLines } from "../../../files.ts";
import type { Size } from "../../../options/size.ts";
import { counted, quote } from "../../../words.ts";
import type { Mask } from "./mask.ts";

/** A mask's text: rows of `.` for a cell and `X` for none, parted by newlines or `/`. */
export function textMask(text: string): Mask {
  checkFormat(text, "A mask is text, with rows of . for a cell and X for none.");
  const rows = readRows(text);
  return {
    width: rows[0].length,
    height: rows.length,
    covers: (x, y) => rows[y | 0][x | 0] === ".",
    isStepped: true,
    option: { mask: rows.join("/").toUpperCase() },
  };
}

export function maskToText({ rows, cols }: Size, isCell: (place: number) => boolean): string {
  const row = (y: number): string =>
    Array.from({ length: cols }, (_, x) => (isCell(y * cols + x) ? "." : "X")).join("");
  return Array.from({ length: rows }, (_, y) => row(y)).join("/");
}

function readRows(text: string): string[] {
  // In a file, a comment runs to the end of its line, whatever slashes it has.
  const [unit, lines] = /[\r\n]/.test(text.trim()) ? ["line", splitLines(text)] : ["row", text.split("/")];
  const rows: string[] = [];
  lines.forEach((line, index) => {
    const refuse = (column: number, fault: string): never => {
      throw new InputError(`mask, ${unit} ${index + 1}, column ${column + 1}: ${fault}`, {
        option: "mask",
        line: index + 1,
        column: column + 1,
      });
    };
    if (/^#[#.]*$/.test(line.trim()) && line.includes(".")) {
      refuse(line.indexOf("#"), "this looks like a row, but # begins a comment. Write X where there is no cell.");
    }
    if (/^\s*(#|```)/.test(line)) return;
    for (const { 0: piece, index: start } of line.matchAll(/[^\s/][^/]*/g)) {
      const row = piece.trimEnd();
      const stray = /[^.x]/iu.exec(row);
      if (stray) refuse(start + stray.index, `${quote(stray[0])} is neither . for a cell nor X for none.`);
      if (rows.length > 0 && row.length !== rows[0].length) {
        const column = start + Math.min(row.length, rows[0].length);
        refuse(column, `this row has ${counted(row.length, "place")}, and the first has ${rows[0].length}.`);
      }
      rows.push(row);
    }
  });
  if (rows.length === 0)
    throw badValue("mask", text, `must have rows of . for a cell and X for none, not ${quote(text)}.`);
  return rows;
}
