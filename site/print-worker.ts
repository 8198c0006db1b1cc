// A web worker that makes the PDF for the Print section, so that it neither blocks the page nor counts against the
// API's rate limit. It replies with the PDF, or with an error message.
import { libraryBookOptions } from "../shared/export/book/options.ts";
import { planBook } from "../shared/export/book/plan.ts";
import { printBook } from "../shared/export/book/printer.ts";
import { toPdf } from "../shared/export/pdf/index.ts";
import { solveMaze } from "../shared/maze/solving/solve.ts";
import { readOptions } from "../shared/options/read.ts";
import type { PrintJob } from "./maze/print-job.ts";
import type { Printed } from "./maze/print-preview.ts";

async function print({ maze, options, search, font }: PrintJob & { font: Uint8Array | undefined }): Promise<Printed> {
  if (maze) return { pdf: await toPdf(maze, { ...options, font, answers: search ? solveMaze(maze, search) : false }) };
  const { pdf, ...report } = await printBook(planBook(readOptions(libraryBookOptions, { ...options, font })));
  return { pdf, report };
}

addEventListener("message", async ({ data }) => postMessage(await print(data).catch(({ message }: Error) => message)));
