import { readOptions } from "../../options/read.ts";
import { PdfDocument } from "../pdf/document.ts";
import { Typesetter } from "../pdf/typesetter.ts";
import { type Contents, mazesOf, planBook } from "./contents.ts";
import { type BookOptions, bookOptions, papers } from "./options.ts";
import { SMALL_PRINT, TITLE } from "./pages.ts";
import { Printer } from "./printer.ts";

/**
 * A book of mazes with its answer key, as a PDF file. The same options and seed give the same bytes.
 *
 * @example
 * await writeFile("book.pdf", await makeBook({ count: 24, perPage: 2, difficulty: "rising" }));
 */
export async function makeBook(options?: BookOptions): Promise<Uint8Array<ArrayBuffer>> {
  return printBook(planBook(readOptions(bookOptions, options)));
}

/** Holds only one maze at a time. */
export async function printBook(contents: Contents, onMaze?: (done: number) => void): Promise<Uint8Array<ArrayBuffer>> {
  const { options, seed } = contents;
  const document = await PdfDocument.open(papers[options.paper], options.title);
  const type = await Typesetter.open(document.pdf);
  type.checkCharacters("title", options.title, TITLE);
  type.checkCharacters("seed", seed, SMALL_PRINT);
  type.checkCharacters("maskText", options.maskText ?? "", SMALL_PRINT);

  let printer: Printer | undefined;
  let done = 0;
  for (const [maze, variant] of mazesOf(contents)) {
    printer ??= new Printer(document, type, contents, maze);
    printer.addMaze(maze, variant);
    onMaze?.(++done);
  }
  if (options.answers) printer?.addAnswers();
  return document.finish();
}
