import { extname } from "node:path";
import { InputError } from "../../shared/errors.ts";
import { readBookFile } from "../../shared/export/book/file.ts";
import { libraryBookOptions, override, pageOptions } from "../../shared/export/book/options.ts";
import { type BookPlan, planBook } from "../../shared/export/book/plan.ts";
import { type PrintedBook, printBook } from "../../shared/export/book/printer.ts";
import { bookHelp } from "../../shared/help/print.ts";
import { type Checked, only, readOptions, type Unchecked } from "../../shared/options/read.ts";
import { asFlag, type Command, type Invocation } from "../arguments/command.ts";
import { EXIT_STATUS } from "../exit-status.ts";
import { describePath } from "../file-errors.ts";
import {
  generatingOptions,
  iconFileHelp,
  iconFileOptions,
  maskFileHelp,
  withIconsFromFiles,
  withMaskFromFile,
} from "../input/masks-and-icons.ts";
import { isSlowToGenerate } from "../input/mazes.ts";
import { readBytes } from "../input/read.ts";
import { chooseFormat, outputOptions } from "../output/options.ts";
import { protectInputs } from "../output/protect-inputs.ts";
import { printMessage, withProgress } from "../output/stderr.ts";
import { checkWritable, writeOutput } from "../output/write.ts";

const FORMATS = ["pdf"];
const { difficulty: _, ...sharedByMazes } = generatingOptions;

export const bookCommand: Command = {
  name: "book",
  summary: "Write a PDF book of mazes with its answer key. FILE has its options as JSON.",
  takesFile: true,
  options: {
    Book: { ...pageOptions, ...iconFileOptions },
    Mazes: sharedByMazes,
    Output: outputOptions(FORMATS),
  },
  help: {
    ...bookHelp,
    ...maskFileHelp,
    ...iconFileHelp,
    out: "Where to write it, or - for standard output. Required.",
    format: "What to write, if --out does not end in .pdf.",
  },
  examples: [
    '--out book.pdf --count 24 --per-page 4 --difficulty rising --title "Rainy day"',
    "--out hearts.pdf --mask heart --shape hex --paper letter --no-answers",
    "book.json --out book.pdf",
  ],
  async run(invocation) {
    const { out, format } = invocation.options;
    if (out === undefined) throw new InputError("book needs --out FILE, such as --out book.pdf.", { option: "out" });
    // PDF is the only format. This call is here to refuse a name such as book.png.
    if (extname(String(out))) chooseFormat({ out, format }, FORMATS);
    const path = String(out);
    const { file, given, options } = invocation;
    const { mask } = await withMaskFromFile(options as Checked<typeof generatingOptions>);
    const flags = only(libraryBookOptions, await withIconsFromFiles({ ...given, mask }));
    const json = file === undefined ? undefined : await readBytes(file);
    await protectInputs(invocation, { out: path });
    await checkWritable(path);

    let fromFile: Unchecked = {};
    let book: PrintedBook;
    try {
      if (json) fromFile = readBookFile(json);
      book = await printWithProgress(planBook(readOptions(libraryBookOptions, override(fromFile, flags))), invocation);
    } catch (error) {
      throw error instanceof InputError ? rewordError(error, invocation, fromFile) : error;
    }
    await writeOutput(path, book.pdf);
    printMessage(`pages: ${book.pages}`);
    for (const fault of book.kdpFaults) printMessage(fault);
    return EXIT_STATUS.success;
  },
};

async function printWithProgress(plan: BookPlan, { reportSeed }: Invocation): Promise<PrintedBook> {
  const count = plan.sections.flatMap(({ recipes, given }) => [...recipes, ...given]).length;
  if (plan.sections.some(({ recipes }) => recipes.some((recipe) => isSlowToGenerate(recipe.plan))))
    reportSeed(plan.options, plan.seed);
  return withProgress((show) =>
    printBook(plan, (done) => {
      reportSeed(plan.options, plan.seed);
      show?.(`Maze ${done} of ${count}`);
    }),
  );
}

/** Rewords an error so that each option appears as the user wrote it: as a flag, or as a key in the named file. */
function rewordError(error: InputError, { file, given }: Invocation, fromFile: Unchecked): InputError {
  if (file === undefined) return error;
  const fileName = describePath(file, "read");
  const typedFlag = (option: string): string | undefined =>
    [option, `${option}File`].filter((name) => name in given).map(asFlag)[0];
  const withKeys = error.spelled((option) => typedFlag(option) ?? option);
  // If the message names no flag that the user typed, the error is in the file. That includes a bad key in a section
  // when a flag of the same name was also given.
  const flag = error.option && typedFlag(error.option);
  if (!flag || !withKeys.includes(flag)) return new InputError(`In ${fileName}: ${withKeys}`, error);
  const spell = (option: string): string =>
    typedFlag(option) ?? (option in fromFile ? `${option} in ${fileName}` : asFlag(option));
  return new InputError(error.spelled(spell), error);
}
