import { extname } from "node:path";
import { badValue } from "../shared/errors.ts";
import { oneOf, plainName } from "../shared/options/kinds.ts";
import type { OptionSet, Unchecked } from "../shared/options/read.ts";
import { list, quote } from "../shared/words.ts";
import { filePath } from "./files.ts";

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
