import { extname } from "node:path";
import { badValue, conflict, InputError } from "../../shared/errors.ts";
import { oneOf, plainName, wholeNumber, yesOrNo } from "../../shared/options/kinds.ts";
import { type OptionSet, refuseGiven, type Unchecked } from "../../shared/options/read.ts";
import { list, quote } from "../../shared/words.ts";
import type { Call } from "../arguments/command.ts";
import { filePath } from "../file-errors.ts";
import type { Columns } from "./rows.ts";

/** In the `--out` of a batch, it stands for the item's number. */
export const NUMBER = "{n}";

export function numberedPath(out: string, item: number): string {
  return out.replaceAll(NUMBER, String(item));
}

export const batchOptions = { count: wholeNumber(1), unique: { ...yesOrNo, default: false } } satisfies OptionSet;

export const linesOption = { lines: { ...yesOrNo, default: false } } satisfies OptionSet;

export const batchHelp = {
  count: "Work on this many, with the seeds <seed>-1, <seed>-2 and so on.",
  unique: "With --count: skip a seed whose walls or tiles came before.",
  lines: "Read a board from each line of FILE, or of standard input.",
  format: "What to write. Default: the extension of --out, or txt, or for a batch jsonl.",
  out: `Where to write it. In a batch, ${NUMBER} numbers a file for each item. Default: standard output.`,
};

/** What a command writes, and where. */
export interface Output {
  /** The value of `--out`, or `-` for standard output. */
  out: string;
  format: string;
  /** What each item is made as. A row is made from its JSON. */
  itemFormat: string;
  isBatch: boolean;
  /** Each item is a row of jsonl or, with `columns`, of a table. */
  isRows: boolean;
  columns: Columns | undefined;
  /** Each item has a file of its own. */
  isNumbered: boolean;
}

/** `usual` is the format for one item. For a command with `columns`, csv is a table. */
export function chooseOutput(
  { options, files }: Call,
  formats: readonly string[],
  { usual = "txt", columns }: { usual?: string; columns?: Columns | undefined } = {},
): Output {
  const { count, lines } = options;
  const out = String(options.out ?? "-");
  if (options.unique && count === undefined) throw conflict("unique", true, "without --count, whose seeds it skips");
  if (lines || files.length > 0) refuseGiven({ count }, `with ${lines ? "--lines" : "a FILE"}: it counts seeds`);

  const isAsked = count !== undefined || Boolean(lines) || files.length > 1;
  const chosen = chooseFormat(options, formats, isAsked && !out.includes(NUMBER) ? "jsonl" : usual);
  const format = isAsked && chosen === "json" && out === "-" ? "jsonl" : chosen;
  const isTable = format === "csv" && columns !== undefined;
  const isRows = isTable || format === "jsonl";
  const isBatch = isAsked || isRows;
  const isNumbered = isBatch && out.includes(NUMBER);
  if (isBatch && !isRows && !isNumbered && count !== 1) {
    throw new InputError(
      `As ${format}, each item of a batch needs a file: put ${NUMBER} in --out, as in --out 'item-${NUMBER}.${format}'. Or use the format jsonl.`,
      { code: "conflict", option: "out", value: options.out },
    );
  }
  if (isTable) {
    const { partial, states } = options;
    refuseGiven({ partial: partial || undefined, states: states || undefined }, "with the format csv");
  }
  const itemFormat = isRows ? "json" : format;
  return { out, format, itemFormat, isBatch, isRows, columns: isTable ? columns : undefined, isNumbered };
}

export function outputOptions(formats: readonly string[]): OptionSet {
  return { format: oneOf(formats), out: filePath };
}

export const outputHelp = {
  format: "What to write. Default: the extension of --out, or txt.",
  out: "Where to write it. Default: standard output.",
};

export function chooseFormat({ format, out }: Unchecked, formats: readonly string[], usual = "txt"): string {
  if (format !== undefined) return format as string;
  const extension = plainName(extname(String(out ?? "")).slice(1)) || usual;
  if (formats.includes(extension)) return extension;
  throw badValue("out", out, `${quote(out)} must end in ${list(formats, "or")}, or have --format beside it.`);
}
