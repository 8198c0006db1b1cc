// The entry point of PDF.js's own web worker, which parses the PDF for the print preview.
import "pdfjs-dist/legacy/build/pdf.worker.mjs";
