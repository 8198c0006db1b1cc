import { tooLarge } from "../../shared/errors.ts";
import { readBookFile } from "../../shared/export/book/file.ts";
import { bookOptions, type CheckedBookOptions, override } from "../../shared/export/book/options.ts";
import { type BookPlan, inSection, planBook } from "../../shared/export/book/plan.ts";
import { checkBookPages, printBook } from "../../shared/export/book/printer.ts";
import { bookHelp } from "../../shared/help/print.ts";
import { checkLayout } from "../../shared/maze/building/plan.ts";
import { readOptions } from "../../shared/options/read.ts";
import { API_STEPS } from "../limits/allowance.ts";
import type { ApiRequest, Endpoint, PreparedRequest } from "./endpoint.ts";

const book = { path: "/v1/book.pdf", options: bookOptions, help: bookHelp, mediaType: "application/pdf" };

export const bookEndpoints: Endpoint<typeof bookOptions>[] = [
  {
    ...book,
    method: "GET",
    summary: "Get a book of mazes with its answer key",
    prepare: (request) => prepareBook(request.options, request),
  },
  {
    ...book,
    method: "POST",
    summary: "Get the book that the JSON in the body describes",
    prepare: (request) =>
      prepareBook(readOptions(bookOptions, override(readBookFile(request.body), request.given)), request),
  },
];

function prepareBook(options: CheckedBookOptions, { ceilings, work }: ApiRequest): PreparedRequest {
  if (ceilings.book.mazes === 0) {
    throw tooLarge("This server makes no books. Make one with: mazewright book --out book.pdf");
  }
  const plan = planBook(options, { maze: ceilings.maze, ...ceilings.book }, work);
  return {
    seeded: plan.seed !== undefined,
    chooseSeed: () => checkBook(plan).then(() => plan.seed),
    run() {
      work.spend(API_STEPS.largeTask);
      return printBook(plan).then(({ pdf }) => pdf);
    },
  };
}

/** Checks the cells of each size of maze, and then the book's text, icons and margins. */
async function checkBook(book: BookPlan): Promise<void> {
  for (const [index, { recipes }] of book.sections.entries()) {
    for (const plan of new Set(recipes.map(({ plan }) => plan))) {
      inSection(book.options, index, () => checkLayout(plan));
    }
  }
  await checkBookPages(book);
}
