import { buildMaze } from "../../maze/generate.ts";
import { PdfDocument } from "../pdf/document.ts";
import { Typesetter } from "../pdf/typesetter.ts";
import { type Contents, planBook } from "./contents.ts";
import { type BookOptions, papers } from "./options.ts";
import { SMALL_PRINT, TITLE } from "./pages.ts";
import { Printer } from "./printer.ts";

/** A book of mazes with its answer key, as a PDF file. The same options and seed give the same bytes. */
export async function makeBook(options?: BookOptions): Promise<Uint8Array<ArrayBuffer>> {
  return printBook(planBook(options));
}

/** Holds only one maze at a time. */
export async function printBook(contents: Contents, onMaze?: (done: number) => void): Promise<Uint8Array<ArrayBuffer>> {
  const { options, plan, variants, seed } = contents;
  const document = await PdfDocument.open(papers[options.paper], options.title);
  const type = await Typesetter.open(document.pdf);
  type.checkCharacters("title", options.title, TITLE);
  type.checkCharacters("seed", seed, SMALL_PRINT);
  type.checkCharacters("maskText", options.maskText ?? "", SMALL_PRINT);

  let printer: Printer | undefined;
  variants.forEach((variant, index) => {
    const maze = buildMaze(plan, variant);
    printer ??= new Printer(document, type, contents, maze);
    printer.addMaze(maze, variant);
    onMaze?.(index + 1);
  });
  if (options.answers) printer?.addAnswers();
  return document.finish();
}
