import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { PdfDocument } from "../../../shared/export/pdf/document.ts";
import { Typesetter } from "../../../shared/export/pdf/typesetter.ts";
import { findProgram, root } from "../../support/environment.ts";
import { poppler, rowsOf } from "../../support/pictures.ts";

const PAGE = { width: 200, height: 200 };
const STYLE = { size: 10, weight: "regular", grey: 0 };

const roboto = await Typesetter.create(await PdfDocument.create(PAGE, ""));

test.each([
  ["11 22 33", 26, ["11 22", "33"]],
  ["11 22 33", 24, ["11", "22", "33"]],
  ["1 234567 8", 24, ["1 23", "4567", "8"]],
  ["11\u00ad22", 24, ["1122"]],
  ["", 24, []],
])("%j in a width of %d has the lines %j, as a digit is 5.6 wide and a space 2.5", (text, width, lines) => {
  expect(roboto.wrap(text, STYLE, width).lines).toEqual(lines);
});

test.each(["מבוך", "Maze متاهة", "भूलभुलैया", "புதிர்"])("%s is refused, since no font would print it right", (text) => {
  expect(() => roboto.checkCharacters("title", text)).toThrow(/^title .* cannot be printed in any font/);
});

test("wrapping loses no letter, and keeps within the width", async () => {
  await fc.assert(
    fc.property(fc.stringMatching(/^[iWЖλ ]{0,80}$/), fc.integer({ min: 10, max: 200 }), (text, width) => {
      const paragraph = roboto.wrap(text, STYLE, width);
      expect(paragraph.lines.join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
      expect(paragraph.width).toBeLessThanOrEqual(width);
    }),
    { seed: 1 },
  );
});

test.runIf(findProgram(["pdffonts"], "the test of a given font"))("a given font is embedded as a subset", async () => {
  const font = readFileSync(join(root, "node_modules/@expo-google-fonts/roboto/900Black/Roboto_900Black.ttf"));
  const document = await PdfDocument.create(PAGE, "");
  const typesetter = await Typesetter.create(document, font);
  document.addPage(PAGE);
  typesetter.write(typesetter.wrap("Zoë’s maze", STYLE, 100), { x: 10, y: 10 });
  const pdf = await document.finish();
  expect(rowsOf("pdffonts", pdf)).toEqual([expect.stringMatching(/^Roboto-Black.* Identity-H +yes /)]);
  expect(String(poppler("pdftohtml", pdf, "-xml", "-stdout"))).toContain("Zoë’s maze");
  expect(pdf.length).toBeLessThan(font.length / 10);
});
