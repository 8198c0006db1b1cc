import { type CheckedPictureOptions, pictureOptions } from "../../maze/drawing/options.ts";
import { describeMaze } from "../../maze/drawing/picture.ts";
import { toSolvedDrawable } from "../../maze/drawing/solution.ts";
import type { MazeData } from "../../maze/model/data.ts";
import { changedFrom, refuseGiven } from "../../options/read.ts";
import { PdfDocument } from "../pdf/document.ts";
import { Typesetter } from "../pdf/typesetter.ts";
import type { CheckedSheetOptions } from "./options.ts";
import { Pages } from "./pages.ts";
import { toPoints, waysToTurn } from "./paper.ts";
import { Press } from "./press.ts";
import { largest, Run } from "./run.ts";

/** One maze in the middle of a page, and perhaps its answer on the next. */
export async function printSheet(
  maze: MazeData,
  paper: string,
  options: CheckedPictureOptions & CheckedSheetOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  const { title, answers, solution } = options;
  refuseGiven(changedFrom({ cellSize: pictureOptions.cellSize }, options), "with paper, which the maze fills");
  const drawable = toSolvedDrawable(maze, solution || answers);
  const ways = waysToTurn(paper, options.orientation);
  const document = await PdfDocument.create(ways[0], options.alt ?? describeMaze(drawable));
  const type = await Typesetter.create(document);
  type.checkCharacters("title", title);
  const press = await Press.open(document, options);
  const entries = [{ figure: press.prepare(drawable) }];

  const choices = ways.map((page) => {
    const pages = new Pages(document, type, { page, margin: toPoints(options.margin) });
    const master = pages.masterFor({ heading: title });
    const showings = answers ? [Boolean(solution), true] : [Boolean(solution)];
    return {
      runs: showings.map(
        (withSolution) => new Run({ type, press, pages }, master, entries, { perPage: 1, withSolution }),
      ),
    };
  });
  for (const run of largest(choices).runs) run.print();
  return document.finish();
}
