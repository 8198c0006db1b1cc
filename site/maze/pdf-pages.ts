import { GlobalWorkerOptions, getDocument, PDFWorker } from "pdfjs-dist/legacy/build/pdf.mjs";

GlobalWorkerOptions.workerSrc = "/pdf-worker.js";
const worker = new PDFWorker();

/** In pixels: twice the size on show. Much more, and thin walls break up as it is scaled down. */
const LONGER_SIDE = 800;

/** One page of a PDF as a picture: the last, if it has fewer than `wanted`. */
export async function drawPage(
  bytes: Uint8Array,
  wanted: number,
): Promise<{ canvas: HTMLCanvasElement; number: number; count: number }> {
  // PDF.js takes the bytes away.
  const task = getDocument({ data: bytes.slice(), worker });
  try {
    const pdf = await task.promise;
    const page = await pdf.getPage(Math.min(wanted, pdf.numPages));
    const { width, height } = page.getViewport({ scale: 1 });
    const viewport = page.getViewport({ scale: LONGER_SIDE / Math.max(width, height) });
    const canvas = Object.assign(document.createElement("canvas"), { width: viewport.width, height: viewport.height });
    await page.render({ canvas, viewport }).promise;
    return { canvas, number: page.pageNumber, count: pdf.numPages };
  } finally {
    void task.destroy();
  }
}
