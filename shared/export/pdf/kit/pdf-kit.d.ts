export * as fontkit from "@cantoo/fontkit";
export {
  PDFDocument,
  type PDFFont,
  PDFHeader,
  PDFHexString,
  PDFName,
  type PDFPage,
  type PDFRef,
} from "@cantoo/pdf-lib";

/** TrueType files. */
export const regularFont: Uint8Array;
export const boldFont: Uint8Array;

/** One of Lucide's icons as PDF path operators, in a 24 × 24 square centred on the origin. */
export function iconPath(name: string): string;
