import { tooLarge } from "../shared/errors.ts";
import { planBook } from "../shared/export/book/contents.ts";
import { printBook } from "../shared/export/book/index.ts";
import { bookOptions } from "../shared/export/book/options.ts";
import { bookHelp } from "../shared/help/print.ts";
import { layOut } from "../shared/maze/plan.ts";
import { isExpensive } from "./expense.ts";
import type { Route } from "./route.ts";

export const bookRoute: Route<typeof bookOptions> = {
  method: "GET",
  path: "/v1/book.pdf",
  summary: "Get a book of mazes with its answer key",
  options: bookOptions,
  help: bookHelp,
  mediaType: "application/pdf",
  prepare({ options, ceilings, throttle }) {
    if (ceilings.book.mazes === 0) {
      throw tooLarge("This server makes no books. Make one with: npx mazewright book --out book.pdf");
    }
    const contents = planBook(options, { maze: ceilings.maze, ...ceilings.book });
    // Where it is cheap, this finds the faults of the outline and the ends before any redirect.
    if (!isExpensive(contents.plan)) layOut(contents.plan);
    return {
      seeded: true,
      async run() {
        await throttle();
        return printBook(contents);
      },
    };
  },
};
