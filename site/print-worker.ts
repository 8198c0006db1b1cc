// Makes the PDF that the server would, for a preview that neither holds the page up nor uses the API's allowance.
import { makeBook, toPdf } from "../shared/export/index.ts";
import type { PrintJob } from "./maze/print-job.ts";

addEventListener("message", async ({ data: { maze, options } }: MessageEvent<PrintJob>) => {
  postMessage(await (maze ? toPdf(maze, options) : makeBook(options)).catch(({ message }: Error) => message));
});
