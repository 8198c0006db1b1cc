import { InputError } from "../../errors.ts";
import { toSolvedDrawable } from "../../maze/drawing/solution.ts";
import { readOptions } from "../../options/read.ts";
import { PdfDocument } from "../pdf/document.ts";
import { type TextStyle, Typesetter } from "../pdf/typesetter.ts";
import { checkPageSetup } from "../print/check.ts";
import { type CaptionedMaze, largestLayout, MazePages, noRoom, type PrintContext } from "../print/maze-pages.ts";
import { type HeaderAndFooter, Pages, type PageTemplate } from "../print/pages.ts";
import { MazePainter } from "../print/painter.ts";
import { pageSizesFor, toPoints } from "../print/paper.ts";
import { fillBook, type Section, smallPrintOf } from "./contents.ts";
import { ANSWERS_PER_PAGE, type BookOptions, bookOptions, type CheckedBookOptions, type Labels } from "./options.ts";
import { type BookPlan, inSection, planBook } from "./plan.ts";

/** A section with its text and its mazes' paths, which do not depend on the paper's orientation. */
interface PreparedSection extends HeaderAndFooter {
  perPage: number;
  entries: (CaptionedMaze & { number: string })[];
}

/**
 * A book of mazes with its answer key, as a PDF file. The same options and seed give the same bytes.
 *
 * @example
 * await writeFile("book.pdf", await makeBook({ count: 24, perPage: 2, difficulty: "rising" }));
 */
export async function makeBook(options?: BookOptions): Promise<Uint8Array<ArrayBuffer>> {
  return printBook(planBook(readOptions(bookOptions, options)));
}

export async function printBook(plan: BookPlan, onMaze?: (done: number) => void): Promise<Uint8Array<ArrayBuffer>> {
  const { options, labels } = plan;
  const { title, singleSided, startIcon, goalIcon, wallWidth, wallColor = "black", solutionColor } = options;
  const pageSizes = pageSizesFor(options.paper, options.orientation);
  const document = await PdfDocument.create(pageSizes[0], title, options.author);
  const typesetter = await Typesetter.create(document);
  checkText(typesetter, plan);
  const painter = await MazePainter.create(document, { startIcon, goalIcon, wallWidth, wallColor, solutionColor });
  const sections = prepareSections(fillBook(plan, onMaze), painter, options, labels);

  const style = { ...options, margin: toPoints(options.margin), gutter: toPoints(options.gutter ?? "0pt") };
  const { context, parts } = largestLayout(
    pageSizes.map((page) => {
      const context = { typesetter, painter, pages: new Pages(document, typesetter, { ...style, page }) };
      const layOutPages = ({ entries, perPage, ...text }: PreparedSection): MazePages =>
        new MazePages(context, context.pages.templateFor(text), entries, { perPage, withSolution: false });
      return { context, parts: sections.map(layOutPages) };
    }),
  );
  const addBlankBack = (): void => void (singleSided && context.pages.addBlankPage());
  if (options.titlePage) {
    printTitlePage(context, options);
    addBlankBack();
  }
  for (const part of parts) part.print(addBlankBack);
  if (options.answers) {
    const answers = sections.flatMap(({ entries }) =>
      entries.map(({ embedded, number }) => ({ embedded, heading: number })),
    );
    const template = context.pages.templateFor({ heading: labels.answers, aside: title });
    printAnswerKey(context, template, answers, options.answersPerPage);
  }
  return document.finish();
}

/** The checks of `printBook` that need no mazes. */
export function checkBookPages(plan: BookPlan): Promise<void> {
  return checkPageSetup(plan.options.paper, plan.options, (typesetter) => checkText(typesetter, plan));
}

/** Refuses text that the font cannot print, before time is spent on making mazes. */
function checkText(typesetter: Typesetter, { options, seed, labels, sections }: BookPlan): void {
  for (const name of ["title", "subtitle", "author"] as const) typesetter.checkCharacters(name, options[name]);
  for (const label of Object.values(labels)) typesetter.checkCharacters("labels", label);
  if (options.smallPrint) typesetter.checkCharacters("seed", seed);
  sections.forEach(({ title, recipes }, index) => {
    inSection(options, index, () => {
      typesetter.checkCharacters("title", title);
      if (options.smallPrint) typesetter.checkCharacters("maskText", recipes[0]?.plan.options.maskText);
    });
  });
}

function prepareSections(
  sections: Section[],
  painter: MazePainter,
  options: CheckedBookOptions,
  labels: Labels,
): PreparedSection[] {
  let count = 0;
  return sections.map(({ title, perPage, mazes }) => {
    const smallPrint = options.smallPrint ? smallPrintOf(mazes, labels) : undefined;
    const entries = mazes.map(({ maze, score, isGiven }, i) => {
      const number = labels.maze.replaceAll("{n}", String(++count));
      if (options.answers && score === null) throw hasNoAnswer(count);
      const level = !isGiven && maze.options?.difficulty && labels[maze.options.difficulty as keyof Labels];
      return {
        embedded: painter.embed(toSolvedDrawable(maze, options.answers)),
        number,
        heading: [number, level].filter(Boolean).join(" · "),
        caption: smallPrint?.captions[i],
      };
    });
    const header = title ? { heading: title, aside: options.title } : { heading: options.title };
    return { ...header, footer: smallPrint?.footer, perPage, entries };
  });
}

function hasNoAnswer(number: number): InputError {
  const message = `Maze ${number} has no way from a start to a goal, so the answer key cannot show one. Mend it, or turn answers off.`;
  return new InputError(message, { code: "conflict", option: "answers", value: true });
}

/** The title goes a little above the middle, the subtitle under it, and the author near the bottom. Type scales with the page. */
function printTitlePage(
  { typesetter, pages }: PrintContext,
  { title, subtitle = "", author = "" }: CheckedBookOptions,
): void {
  const { width, height } = pages.area;
  const unit = Math.min(width, height) / 100;
  const style = (size: number, weight: TextStyle["weight"], grey = 0): TextStyle => ({
    size: Math.max(7, size * unit),
    weight,
    grey,
  });
  const [first, second, last] = [
    typesetter.wrap(title, style(title.length > 40 ? 6 : 10, "bold"), width),
    typesetter.wrap(subtitle, style(4.4, "regular", 70), width),
    typesetter.wrap(author, style(4.4, "bold"), width),
  ];
  const spare = height - first.height - second.height - last.height;
  if (spare < 0) throw noRoom();
  const { x, y } = pages.addBlankPage();
  const middle = x + width / 2;
  typesetter.write(first, { x: middle, y: y + 0.32 * spare }, "center");
  typesetter.write(second, { x: middle, y: y + 0.35 * spare + first.height }, "center");
  typesetter.write(last, { x: middle, y: y + height - 0.1 * spare - last.height }, "center");
}

/** In points. In a smaller cell, lines that are thick enough to print leave little paper between them. */
const SMALLEST_CELL = 3;

/** Unless `asked` is given, each page takes as many answers as stay readable. A short key is enlarged to fill its page. */
function printAnswerKey(
  context: PrintContext,
  template: PageTemplate,
  entries: readonly CaptionedMaze[],
  asked: number | undefined,
): void {
  const layOutPages = (some: readonly CaptionedMaze[], perPage: number): MazePages =>
    new MazePages(context, template, some, { perPage, withSolution: true, isThumbnail: true });
  const most = ANSWERS_PER_PAGE.find((count) => count >= entries.length) ?? Infinity;
  const counts = asked ? [asked] : ANSWERS_PER_PAGE.filter((count) => count <= most).reverse();
  for (let rest = entries; rest.length > 0; ) {
    const count =
      counts.find((each) => layOutPages(rest.slice(0, each), each).smallestCell >= SMALLEST_CELL) ?? asked ?? 1;
    layOutPages(rest.slice(0, count), count).print();
    rest = rest.slice(count);
  }
}
