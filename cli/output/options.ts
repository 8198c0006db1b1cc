// The flags for output and batches, and what follows from them: the format, and rows or numbered files.
import { extname } from "node:path";
import { badValue, conflict, InputError } from "../../shared/errors.ts";
import { oneOf, plainName, wholeNumber, yesOrNo } from "../../shared/options/kinds.ts";
import { type OptionSet, refuseGiven, type Unchecked } from "../../shared/options/read.ts";
import { list, quote } from "../../shared/words.ts";
import { filePath, type Invocation } from "../arguments/command.ts";
import type { Columns } from "./rows.ts";

/** In the `--out` of a batch, this is replaced by each item's number. */
export const NUMBER_PLACEHOLDER = "{n}";

export function numberedPath(out: string, item: number): string {
  return out.replaceAll(NUMBER_PLACEHOLDER, String(item));
}

export const batchOptions = { count: wholeNumber(1), unique: { ...yesOrNo, default: false } } satisfies OptionSet;

export const linesOption = { lines: { ...yesOrNo, default: false } } satisfies OptionSet;

export const batchHelp = {
  count: "Work on this many, with the seeds <seed>-1, <seed>-2 and so on.",
  unique: "With --count: skip a seed whose walls or tiles came before.",
  lines: "Read one from each line of FILE, or of standard input. A FILE of JSON Lines needs no flag.",
  format: "What to write. Default: the extension of --out, or txt, or for a batch jsonl.",
  out: `Where to write it. In a batch, ${NUMBER_PLACEHOLDER} numbers a file for each item. Default: standard output.`,
};

/** What a command writes, and where. */
export interface OutputPlan {
  /** The value of `--out`, or `-` for standard output. */
  out: string;
  format: string;
  /** The format that each item is rendered in. It is json if the items become rows. */
  itemFormat: string;
  isBatch: boolean;
  /** Each item is a row of jsonl or, with `columns`, of a table. */
  isRows: boolean;
  columns: Columns | undefined;
  /** Each item has a file of its own. */
  isNumbered: boolean;
}

/** `defaultFormat` applies outside a batch. If the command has `columns`, csv means a table with a row for each item. */
export function chooseOutput(
  { options, files }: Invocation,
  formats: readonly string[],
  { defaultFormat = "txt", columns }: { defaultFormat?: string; columns?: Columns | undefined } = {},
): OutputPlan {
  const { count, lines } = options;
  const out = String(options.out ?? "-");
  if (options.unique && count === undefined) throw conflict("unique", true, "without --count, whose seeds it skips");
  if (lines || files.length > 0) refuseGiven({ count }, `with ${lines ? "--lines" : "a FILE"}: it counts seeds`);

  const hasBatchInput = count !== undefined || Boolean(lines) || files.length > 1;
  const chosen = chooseFormat(
    options,
    formats,
    hasBatchInput && !out.includes(NUMBER_PLACEHOLDER) ? "jsonl" : defaultFormat,
  );
  const format = hasBatchInput && chosen === "json" && out === "-" ? "jsonl" : chosen;
  const isTable = format === "csv" && columns !== undefined;
  const isRows = isTable || format === "jsonl";
  const isBatch = hasBatchInput || isRows;
  const isNumbered = isBatch && out.includes(NUMBER_PLACEHOLDER);
  if (isBatch && !isRows && !isNumbered && count !== 1) {
    throw new InputError(
      `As ${format}, each item of a batch needs a file: put ${NUMBER_PLACEHOLDER} in --out, as in --out 'item-${NUMBER_PLACEHOLDER}.${format}'. Or use the format jsonl.`,
      { code: "conflict", option: "out", value: options.out },
    );
  }
  if (!format.startsWith("json")) refuseGiven({ trace: options.trace }, `with the format ${format}: use json or jsonl`);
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

export function chooseFormat({ format, out }: Unchecked, formats: readonly string[], defaultFormat = "txt"): string {
  if (format !== undefined) return format as string;
  const extension = plainName(extname(String(out ?? "")).slice(1)) || defaultFormat;
  if (formats.includes(extension)) return extension;
  throw badValue("out", out, `${quote(out)} must end in ${list(formats, "or")}, or have --format beside it.`);
}
