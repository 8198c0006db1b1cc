import { tooLarge } from "../../shared/errors.ts";
import { readBookFile } from "../../shared/export/book/file.ts";
import { bookOptions, type CheckedBookOptions, override } from "../../shared/export/book/options.ts";
import { type BookPlan, inSection, planBook } from "../../shared/export/book/plan.ts";
import { printBook } from "../../shared/export/book/printer.ts";
import { bookHelp } from "../../shared/help/print.ts";
import { readOptions } from "../../shared/options/read.ts";
import { isExpensiveToLayOut } from "../limits/expense.ts";
import { miniatureOf, rehearseLayout } from "../rehearsal.ts";
import type { Call, Job, Route } from "./endpoint.ts";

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
  return {
    seeded: plan.seed !== undefined,
    rehearse: () => rehearseBook(plan, throttle),
    async run() {
      await throttle();
      return printBook(plan);
    },
  };
}

/** Lays out each size, and then prints a page of miniatures for each section, which tries the words, icons and paper. */
async function rehearseBook(book: BookPlan, throttle: Call["throttle"]): Promise<void> {
  for (const [index, { recipes }] of book.sections.entries()) {
    for (const plan of new Set(recipes.map(({ plan }) => plan))) {
      if (isExpensiveToLayOut(plan)) await throttle();
      inSection(book.options, index, () => rehearseLayout(plan));
    }
  }
  const sections = book.sections.map((section) => ({
    ...section,
    recipes: section.recipes.slice(0, section.perPage).map(({ plan, difficulty }) => {
      const miniature = miniatureOf(plan);
      // The small print spells out maskText.
      return { plan: { ...miniature, options: { ...miniature.options, maskText: plan.options.maskText } }, difficulty };
    }),
  }));
  await printBook({ ...book, options: { ...book.options, unique: false }, sections });
}
