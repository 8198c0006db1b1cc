export { jsPDF } from "jspdf";

/** TrueType files, as base64. */
export const regularFont: string;
export const boldFont: string;
