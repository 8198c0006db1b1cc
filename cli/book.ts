import { extname } from "node:path";
import { InputError } from "../shared/errors.ts";
import { planBook } from "../shared/export/book/contents.ts";
import { printBook } from "../shared/export/book/index.ts";
import { type CheckedBookOptions, pageOptions } from "../shared/export/book/options.ts";
import { bookHelp } from "../shared/help/print.ts";
import { type Command, EXIT_STATUS } from "./command.ts";
import { checkWritable, writeOutput } from "./files.ts";
import { generatingOptions, maskFileHelp, withMaskFromFile } from "./mask-file.ts";
import { chooseFormat, outputOptions } from "./output-options.ts";
import { remark, reportSeed, withProgress } from "./remarks.ts";

/** Where progress goes to a log and not a terminal, it gets a line after each so many mazes. */
const MAZES_A_LINE = 25;

const FORMATS = ["pdf"];
const { difficulty: _, ...sharedByMazes } = generatingOptions;

export const bookCommand: Command = {
  name: "book",
  summary: "Write a PDF book of mazes with its answer key.",
  takesFile: false,
  options: {
    Book: pageOptions,
    Mazes: sharedByMazes,
    Output: outputOptions(FORMATS),
  },
  help: {
    ...bookHelp,
    ...maskFileHelp,
    out: "Where to write it, or - for standard output. Required.",
    format: "What to write, if --out does not end in .pdf.",
  },
  examples: [
    '--out book.pdf --count 24 --per-page 4 --difficulty rising --title "Rainy day"',
    "--out hearts.pdf --mask heart --shape hex --paper letter --no-answers",
  ],
  async run(call) {
    const options = call.options as CheckedBookOptions & { maskFile: string | undefined };
    const { out, format } = call.options;
    if (out === undefined) throw new InputError("book needs --out FILE, such as --out book.pdf.", { option: "out" });
    // There is nothing to choose, but a name such as book.png is refused.
    if (extname(String(out))) chooseFormat({ out, format }, FORMATS);
    const contents = planBook(await withMaskFromFile(options));
    await checkWritable(out);
    const { count } = contents.options;
    const book = await withProgress((show) =>
      printBook(contents, (done) => {
        const line = `Maze ${done} of ${count}`;
        if (show) show(line);
        else if (done % MAZES_A_LINE === 0) remark(line);
      }),
    );
    await writeOutput(out, book);
    reportSeed(options, contents.seed);
    return EXIT_STATUS.success;
  },
};
