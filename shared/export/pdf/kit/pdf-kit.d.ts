export { jsPDF } from "jspdf";

/** TrueType files, as base64. */
export const regularFont: string;
export const boldFont: string;

/** One of Lucide's icons as a PDF path, in a square of 24 whose middle is the origin. */
export function iconPath(name: string): string;
