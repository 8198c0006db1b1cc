// A module of its own, so that PDF.js is loaded only when the print preview scrolls into view.
import { GlobalWorkerOptions, getDocument, PDFWorker } from "pdfjs-dist/legacy/build/pdf.mjs";

GlobalWorkerOptions.workerSrc = "/pdf-worker.js";
const worker = new PDFWorker();

/** In pixels, twice the displayed size. With much more, thin walls break up when the canvas is scaled down. */
const LONGER_SIDE = 800;

/** Draws page `wanted` of a PDF on a canvas, or the last page if there are fewer. */
export async function drawPage(
  bytes: Uint8Array,
  wanted: number,
): Promise<{ canvas: HTMLCanvasElement; number: number; count: number }> {
  // PDF.js transfers the buffer to its worker, so give it a copy.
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
