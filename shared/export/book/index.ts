import { readOptions } from "../../options/read.ts";
import { type BookOptions, bookOptions } from "./options.ts";
import { planBook } from "./plan.ts";
import { printBook } from "./printer.ts";

/**
 * A book of mazes with its answer key, as a PDF file. The same options and seed give the same bytes.
 *
 * @example
 * await writeFile("book.pdf", await makeBook({ count: 24, perPage: 2, difficulty: "rising" }));
 */
export async function makeBook(options?: BookOptions): Promise<Uint8Array<ArrayBuffer>> {
  return printBook(planBook(readOptions(bookOptions, options)));
}
