import { PdfDocument } from "../pdf/document.ts";
import { Typesetter } from "../pdf/typesetter.ts";
import { titleOf } from "./languages.ts";
import { noRoom } from "./maze-pages.ts";
import type { CheckedSheetOptions } from "./options.ts";
import { Pages } from "./pages.ts";
import { MazePainter } from "./painter.ts";
import { pageSizesFor, toPoints } from "./paper.ts";

type PageSetup = Pick<CheckedSheetOptions, "margin" | "title" | "lang" | "font" | "startIcon" | "goalIcon"> & {
  orientation: CheckedSheetOptions["orientation"] | undefined;
  gutter?: string | undefined;
};

/** Refuses what cannot be printed whatever the mazes are: a bad icon, text that the font lacks, or margins that leave no room. */
export async function checkPageSetup(
  paper: string,
  setup: PageSetup,
  checkText: (typesetter: Typesetter) => void,
): Promise<void> {
  const pageSizes = pageSizesFor(paper, setup.orientation);
  const document = await PdfDocument.create(pageSizes[0], titleOf(setup));
  const typesetter = await Typesetter.create(document, setup.font);
  checkText(typesetter);
  await MazePainter.create(document, { startIcon: setup.startIcon, goalIcon: setup.goalIcon });
  const margins = { margin: toPoints(setup.margin), gutter: toPoints(setup.gutter ?? "0pt") };
  const hasRoom = pageSizes.some((page) => {
    const { body } = new Pages(document, typesetter, { page, ...margins }).templateFor({ heading: titleOf(setup) });
    return Math.min(body.width, body.height) >= 1;
  });
  if (!hasRoom) throw noRoom();
}
