import { extname } from "node:path";
import { InputError } from "../shared/input-error.ts";
import { oneOf, plainName } from "../shared/options/kinds.ts";
import { type OptionSet, readValue, type Unchecked } from "../shared/options/read.ts";
import { list, quote } from "../shared/words.ts";
import { filePath } from "./files.ts";

export function outputOptions(formats: readonly string[]): OptionSet {
  return {
    format: { ...oneOf(formats), about: "What to write. Default: the extension of --out, or txt." },
    out: { ...filePath, about: "Where to write it. Default: standard output." },
  };
}

export function chooseFormat({ format, out }: Unchecked, formats: readonly string[]): string {
  if (format !== undefined) return readValue("--format", oneOf(formats), format);
  const extension = plainName(extname(String(out ?? "")).slice(1)) || "txt";
  if (formats.includes(extension)) return extension;
  throw new InputError(`--out ${quote(out)} must end in ${list(formats, "or")}, or have --format beside it.`);
}
