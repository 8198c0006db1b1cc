import { tooLarge } from "../shared/errors.ts";
import { readBookFile } from "../shared/export/book/file.ts";
import { bookOptions, type CheckedBookOptions, override } from "../shared/export/book/options.ts";
import { inSection, planBook } from "../shared/export/book/plan.ts";
import { printBook } from "../shared/export/book/printer.ts";
import { bookHelp } from "../shared/help/print.ts";
import { layOut } from "../shared/maze/plan.ts";
import { readOptions } from "../shared/options/read.ts";
import { isExpensive } from "./expense.ts";
import type { Call, Job, Route } from "./route.ts";

const book = { path: "/v1/book.pdf", options: bookOptions, help: bookHelp, mediaType: "application/pdf" };

export const bookRoutes: Route<typeof bookOptions>[] = [
  {
    ...book,
    method: "GET",
    summary: "Get a book of mazes with its answer key",
    prepare: (call) => prepareBook(call.options, call),
  },
  {
    ...book,
    method: "POST",
    summary: "Get the book that the JSON in the body describes",
    prepare: (call) => prepareBook(readOptions(bookOptions, override(readBookFile(call.body), call.given)), call),
  },
];

function prepareBook(options: CheckedBookOptions, { ceilings, throttle }: Call): Job {
  if (ceilings.book.mazes === 0) {
    throw tooLarge("This server makes no books. Make one with: npx mazewright book --out book.pdf");
  }
  const plan = planBook(options, { maze: ceilings.maze, ...ceilings.book });
  // Where it is cheap, this finds the faults of the outlines and the ends before any redirect.
  plan.sections.forEach(({ recipes: [first] }, index) => {
    if (first && !isExpensive(first.plan)) inSection(options, index, () => layOut(first.plan));
  });
  return {
    seeded: plan.seed !== undefined,
    async run() {
      await throttle();
      return printBook(plan);
    },
  };
}
