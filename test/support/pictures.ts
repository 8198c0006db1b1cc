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
  const files = ["pdftotext", "pdftocairo", "pdftohtml"].includes(program) ? ["-", "-"] : ["-"];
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

/** The rows that pdffonts or `pdfimages -list` gives, without their heading. */
export function rowsOf(program, pdf, ...flags) {
  return String(poppler(program, pdf, ...flags))
    .trim()
    .split("\n")
    .slice(2);
}

/** The lines of a page as poppler draws them, with their widths in points. */
export function strokesOf(pdf, page) {
  const svg = String(poppler("pdftocairo", pdf, "-svg", "-f", `${page}`, "-l", `${page}`));
  return Array.from(svg.matchAll(/stroke-width(?:="|:)([\d.]+).*?rgb\((.*?)\).*matrix\((.*?)\)/g), (stroke) => {
    const [cos, sin] = stroke[3].split(",").map(Number);
    const color = stroke[2].split(",").map((percent) => Math.round(2.55 * Number.parseFloat(percent)));
    return { width: stroke[1] * Math.hypot(cos, sin), color };
  });
}

/** How far all ink keeps from each edge of a page, in points, to within one. */
export function marginsOf(pdf, page) {
  const { width, height, data } = renderPage(pdf, page, 72);
  const margins = { left: width, top: height, right: width, bottom: height };
  for (let i = 0; i < width * height; i++) {
    if (data[4 * i] + data[4 * i + 1] + data[4 * i + 2] >= 3 * 250) continue;
    const [x, y] = [i % width, Math.floor(i / width)];
    const own = { left: x, top: y, right: width - 1 - x, bottom: height - 1 - y };
    for (const side in own) margins[side] = Math.min(margins[side], own[side]);
  }
  return margins;
}

export function renderPage(pdf, page, dotsPerInch) {
  return readPng(poppler("pdftoppm", pdf, "-png", "-f", `${page}`, "-l", `${page}`, "-r", `${dotsPerInch}`));
}
