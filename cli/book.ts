import { extname } from "node:path";
import { planBook } from "../shared/export/book/contents.ts";
import { printBook } from "../shared/export/book/index.ts";
import { pageOptions } from "../shared/export/book/options.ts";
import { InputError } from "../shared/input-error.ts";
import { type Command, EXIT_STATUS } from "./command.ts";
import { checkWritable, remark, writeOutput } from "./files.ts";
import { generatingOptions, withMaskFromFile } from "./mask-file.ts";
import { chooseFormat, outputOptions } from "./output-options.ts";
import { withProgress } from "./progress.ts";
import { reportSeed } from "./seed.ts";

/** Where progress goes to a log and not a terminal, it gets a line after each so many mazes. */
const MAZES_A_LINE = 25;

const FORMATS = ["pdf"];
const { difficulty: _, ...sharedByMazes } = generatingOptions;
const { format, out } = outputOptions(FORMATS);

export const bookCommand: Command = {
  name: "book",
  summary: "Write a PDF book of mazes with its answer key.",
  takesFile: false,
  options: {
    Book: pageOptions,
    Mazes: sharedByMazes,
    Output: {
      out: { ...out, about: "Where to write it, or - for standard output. Required." },
      format: { ...format, about: "What to write, if --out does not end in .pdf." },
    },
  },
  examples: [
    '--out book.pdf --count 24 --per-page 4 --difficulty rising --title "Rainy day"',
    "--out hearts.pdf --mask heart --shape hex --paper letter --no-answers",
  ],
  async run({ out, format, ...options }) {
    if (out === undefined) throw new InputError("book needs --out FILE, such as --out book.pdf.");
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
