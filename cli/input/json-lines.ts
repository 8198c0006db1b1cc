import { badFile, InputError } from "../../shared/errors.ts";
import { checkFormat, parseJson } from "../../shared/files.ts";
import { isRecord } from "../../shared/options/kinds.ts";
import { peek } from "./read.ts";

/** A whole object on one line, and another on the next. No single maze or puzzle begins so. */
const TWO_ROWS = /^\s*\{.*\}[ \t]*[\r\n]\s*\{/;

/** Enough of a file to tell: it does not begin with an object, or a second line has begun. */
const ENOUGH = /^\s*([^\s{]|\{.*[\r\n]\s*\S)/;

/** Whether every file is JSON Lines, by its name or by its first two lines. */
export async function areJsonLines(files: string[]): Promise<boolean> {
  for (const file of files) {
    if (!/\.(jsonl|ndjson)$/i.test(file) && !TWO_ROWS.test(await peek(file, ENOUGH))) return false;
  }
  return files.length > 0;
}

/** Parses a line as JSON. It refuses the row that a bad item left in an earlier batch. */
export function parseRow(text: string, line: number): unknown {
  const row = atLine(line, () => {
    checkFormat(text, "Each line must be JSON.");
    return parseJson(text.trim(), "row");
  });
  if (isRecord(row) && isRecord(row.error)) throw badFile(`The row holds an error: ${row.error.message}`, { line });
  return row;
}

/** Reports a fault in what `read` reads as a fault of this line. */
export function atLine<Value>(line: number, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { code, option, value } = error;
    throw new InputError((spell) => `Line ${line}: ${error.spelled(spell)}`, { code, option, value, line });
  }
}
