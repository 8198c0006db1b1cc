import { extname } from "node:path";
import { InputError } from "../shared/errors.ts";
import { readBookFile } from "../shared/export/book/file.ts";
import { bookOptions, type CheckedBookOptions, override, pageOptions } from "../shared/export/book/options.ts";
import { planBook } from "../shared/export/book/plan.ts";
import { printBook } from "../shared/export/book/printer.ts";
import { bookHelp } from "../shared/help/print.ts";
import { type Checked, only, readOptions } from "../shared/options/read.ts";
import { type Call, type Command, EXIT_STATUS } from "./command.ts";
import { iconFileHelp, iconFileOptions, withIconsFromFiles } from "./icon-files.ts";
import { generatingOptions, maskFileHelp, withMaskFromFile } from "./mask-file.ts";
import { chooseFormat, outputOptions } from "./output-options.ts";
import { readBytes } from "./read.ts";
import { reportSeed, withProgress } from "./remarks.ts";
import { checkWritable, writeOutput } from "./write.ts";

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
  async run(call) {
    const { out, format } = call.options;
    if (out === undefined) throw new InputError("book needs --out FILE, such as --out book.pdf.", { option: "out" });
    // There is nothing to choose, but a name such as book.png is refused.
    if (extname(String(out))) chooseFormat({ out, format }, FORMATS);
    const plan = planBook(await optionsOf(call));
    await checkWritable(out);
    const count = plan.sections.flatMap(({ recipes, given }) => [...recipes, ...given]).length;
    const book = await withProgress((show) => printBook(plan, (done) => show?.(`Maze ${done} of ${count}`)));
    await writeOutput(out, book);
    reportSeed(plan.options, plan.seed);
    return EXIT_STATUS.success;
  },
};

/** Flags take the place of what the file says. */
async function optionsOf({ file, given, options }: Call): Promise<CheckedBookOptions> {
  const { mask } = await withMaskFromFile(options as Checked<typeof generatingOptions>);
  const flags = only(bookOptions, await withIconsFromFiles({ ...given, mask }));
  return readOptions(bookOptions, override(file === undefined ? {} : readBookFile(await readBytes(file)), flags));
}
