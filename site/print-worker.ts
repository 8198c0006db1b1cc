// A web worker that makes the PDF for the print preview, so that the preview neither blocks the page nor counts
// against the API's rate limit. It replies with the bytes, or with an error message.
import { makeBook, toPdf } from "../shared/export/index.ts";
import type { PrintJob } from "./maze/print-job.ts";

addEventListener("message", async ({ data: { maze, options } }: MessageEvent<PrintJob>) => {
  postMessage(await (maze ? toPdf(maze, options) : makeBook(options)).catch(({ message }: Error) => message));
});
