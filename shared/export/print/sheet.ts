import type { CheckedPictureOptions } from "../../maze/drawing/options.ts";
import { describeMaze } from "../../maze/drawing/picture.ts";
import { toSolvedDrawable } from "../../maze/drawing/solution.ts";
import type { MazeData } from "../../maze/model/data.ts";
import { PdfDocument } from "../pdf/document.ts";
import { Typesetter } from "../pdf/typesetter.ts";
import { titleOf } from "./languages.ts";
import { largestLayout, MazePages } from "./maze-pages.ts";
import type { CheckedSheetOptions } from "./options.ts";
import { Pages } from "./pages.ts";
import { MazePainter } from "./painter.ts";
import { pageSizesFor, toPoints } from "./paper.ts";

export function checkSheetText(typesetter: Typesetter, options: CheckedSheetOptions): void {
  if (options.title === undefined) typesetter.checkLanguage(options.lang, [titleOf(options)]);
  for (const name of ["title", "prompt"] as const) typesetter.checkCharacters(name, options[name]);
}

/** One maze in the middle of a page, and with `answers` its solution on the next. */
export async function printSheet(
  maze: MazeData,
  paper: string,
  options: CheckedPictureOptions & CheckedSheetOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  const { prompt, answers, solution } = options;
  const title = titleOf(options);
  const drawable = toSolvedDrawable(
    maze,
    [solution, answers].find((each) => typeof each === "object") ?? (solution || answers),
  );
  const pageSizes = pageSizesFor(paper, options.orientation);
  const document = await PdfDocument.create(pageSizes[0], options.alt ?? describeMaze(drawable));
  const typesetter = await Typesetter.create(document, options.font);
  checkSheetText(typesetter, options);
  const painter = await MazePainter.create(document, options);
  const entries = [{ painter, embedded: painter.embed(drawable), prompt }];

  const choices = pageSizes.map((page) => {
    const pages = new Pages(document, typesetter, { page, margin: toPoints(options.margin) });
    const template = pages.templateFor({ heading: title });
    const solutionByPage = answers ? [Boolean(solution), true] : [Boolean(solution)];
    return {
      parts: solutionByPage.map(
        (withSolution) => new MazePages({ typesetter, pages }, template, entries, { perPage: 1, withSolution }),
      ),
    };
  });
  for (const part of largestLayout(choices).parts) part.print();
  return document.finish();
}
