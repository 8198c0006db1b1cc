import { stringify } from "csv-stringify/sync";
import type { Verdict } from "../../shared/checking/verdict.ts";
import type { Measures } from "../../shared/maze/measure.ts";

/** Maps each CSV heading to the path of its value in a row, such as "stats.expanded". */
export type Columns = Record<string, string>;

export const answerColumns: Columns = {
  ...columnsNamed("status", "length", "cost", "optimal", "search", "heuristic", "limitsHit"),
  expanded: "stats.expanded",
  maxStored: "stats.maxStored",
  moves: "moves",
};

export const measureColumns: Record<keyof Measures, string> = columnsNamed(
  "cellCount",
  "deadEnds",
  "junctions",
  "loops",
  "solutionLength",
  "turns",
  "forks",
  "traps",
  "difficulty",
);

export const verdictColumns: Record<keyof Verdict, string> = columnsNamed(
  "valid",
  "firstBad",
  "solved",
  "length",
  "cost",
  "best",
  "optimal",
);

interface RowFormat {
  header: string;
  write(row: object): string;
}

export const jsonLines: RowFormat = { header: "", write: (row) => `${JSON.stringify(row)}\n` };

/** `keys` are the first columns, which identify the item: its seed, file or line. */
export function csvTable(keys: string[], columns: Columns): RowFormat {
  const all = { ...columnsNamed(...keys), ...columns, error: "error.message" };
  const settings = {
    columns: Object.values(all),
    quoted_match: /\r/,
    cast: { string: escapeFormula, boolean: String, object: (list: object) => Object.values(list).join(" ") },
  };
  return { header: stringify([Object.keys(all)]), write: (row) => stringify([row], settings) };
}

/** A spreadsheet may skip spaces and invisible characters before it looks for the start of a formula. */
function escapeFormula(text: string): string {
  return /^[\t\r]|^[\s\p{Cc}\p{Cf}]*[-=+@－＝＋＠]/u.test(text) ? `'${text}` : text;
}

function columnsNamed<Name extends string>(...names: Name[]): Record<Name, string> {
  return Object.fromEntries(names.map((name) => [name, name as string])) as Record<Name, string>;
}
