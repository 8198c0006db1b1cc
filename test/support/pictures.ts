import { spawnSync } from "node:child_process";
import { PNG } from "pngjs";
import { expect } from "vitest";

/** A PNG file as pngjs reads it. `at` gives the red, green, blue and alpha of the pixel that a point is in. */
export function readPng(bytes) {
  const { width, height, data } = PNG.sync.read(Buffer.from(bytes));
  const pixel = (index) => [...data.subarray(4 * index, 4 * index + 4)];
  return { width, height, data, at: (x, y) => pixel(Math.floor(y) * width + Math.floor(x)) };
}

/** What one of poppler's programs says of a PDF file. It must have no complaint. */
export function poppler(program, bytes, ...flags) {
  const files = ["pdftotext", "pdftocairo"].includes(program) ? ["-", "-"] : ["-"];
  const { status, stdout, stderr } = spawnSync(program, [...flags, ...files], { input: bytes, maxBuffer: 2 ** 26 });
  expect({ status, stderr: String(stderr) }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

/** Such as `Pages`, `Title` and `Page size`. */
export function infoOf(pdf) {
  const lines = String(poppler("pdfinfo", pdf)).matchAll(/^(.+?): +(.*)$/gm);
  return Object.fromEntries(Array.from(lines, ([, name, value]) => [name, value]));
}

/** The text of each page, in the order in which it was written. */
export function pagesOf(pdf) {
  return String(poppler("pdftotext", pdf, "-raw"))
    .split("\f")
    .slice(0, -1);
}

export function renderPage(pdf, page, dotsPerInch) {
  return readPng(poppler("pdftoppm", pdf, "-png", "-f", `${page}`, "-l", `${page}`, "-r", `${dotsPerInch}`));
}
