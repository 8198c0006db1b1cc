// The half of PDF.js that reads a file, which runs as a worker.
import "pdfjs-dist/legacy/build/pdf.worker.mjs";
