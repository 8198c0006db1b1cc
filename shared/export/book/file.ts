import { badFile } from "../../errors.ts";
import { checkFormat, parseJson } from "../../files.ts";
import { isRecord } from "../../options/kinds.ts";
import type { Unchecked } from "../../options/read.ts";
import { quote } from "../../words.ts";

const READABLE = 'A book is described by a JSON object of its options, as {"count": 24}.';

export function readBookFile(bytes: Uint8Array): Unchecked {
  const text = new TextDecoder().decode(bytes);
  checkFormat(text, READABLE);
  // A title in another encoding would otherwise be printed with holes.
  if (text.includes("\ufffd")) throw badFile("The file is not UTF-8. Save it as UTF-8.");
  const options = parseJson(text, "book's file");
  if (isRecord(options)) return options;
  throw badFile(`${READABLE} This file holds ${quote(options)}.`);
}
