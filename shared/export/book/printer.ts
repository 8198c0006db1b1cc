import { InputError } from "../../errors.ts";
import { toSolvedDrawable } from "../../maze/drawing/solution.ts";
import { readOptions } from "../../options/read.ts";
import { PdfDocument } from "../pdf/document.ts";
import { Typesetter } from "../pdf/typesetter.ts";
import { checkPageSetup } from "../print/check.ts";
import { WORDS } from "../print/languages.ts";
import { type CaptionedMaze, largestLayout, MazePages, type PrintContext } from "../print/maze-pages.ts";
import { type HeaderAndFooter, Pages } from "../print/pages.ts";
import { MazePainter } from "../print/painter.ts";
import { pageSizesFor, toPoints } from "../print/paper.ts";
import { fillBook, type Section, smallPrintOf } from "./contents.ts";
import { printFrontPage, printTitlePage } from "./front-pages.ts";
import { findKdpFaults, insideMarginFor } from "./kdp.ts";
import { ANSWERS_PER_PAGE, type BookOptions, libraryBookOptions, type Theme } from "./options.ts";
import { type BookPlan, inSection, planBook, type SectionPlan } from "./plan.ts";

/** A section with its text and its mazes' paths, which do not depend on the paper's orientation. */
interface PreparedSection extends HeaderAndFooter {
  perPage: number;
  entries: (CaptionedMaze & { number: string })[];
}

export interface PrintedBook {
  pdf: Uint8Array<ArrayBuffer>;
  /** Blank ones included. */
  pages: number;
  /** A sentence for each reason why KDP would refuse it. */
  kdpFaults: string[];
}

/**
 * A book of mazes with its answer key, as a PDF file. The same options and seed give the same bytes.
 *
 * @example
 * await writeFile("book.pdf", await makeBook({ count: 24, perPage: 2, difficulty: "rising" }));
 */
export async function makeBook(options?: BookOptions): Promise<Uint8Array<ArrayBuffer>> {
  return (await printBook(planBook(readOptions(libraryBookOptions, options)))).pdf;
}

export async function printBook(plan: BookPlan, onMaze?: (done: number) => void): Promise<PrintedBook> {
  const { options, title } = plan;
  const pageSizes = pageSizesFor(options.paper, options.orientation);
  const document = await PdfDocument.create(pageSizes[0], title, options.author);
  const typesetter = await Typesetter.create(document, options.font);
  checkText(typesetter, plan);
  const painterFor = await createPainters(document, plan);
  const sections = prepareSections(fillBook(plan, onMaze), painterFor, plan);

  const margin = toPoints(options.margin);
  // A wider gutter can add pages to the answer key, and more pages can need a wider gutter.
  for (let gutter = toPoints(options.gutter ?? "0pt"); ; ) {
    const { page, context, parts } = largestLayout(
      pageSizes.map((page) => {
        const context = { typesetter, pages: new Pages(document, typesetter, { ...options, page, margin, gutter }) };
        const layOutPages = ({ entries, perPage, ...text }: PreparedSection): MazePages =>
          new MazePages(context, context.pages.templateFor(text), entries, { perPage, withSolution: false });
        return { page, context, parts: sections.map(layOutPages) };
      }),
    );
    const key = options.answers ? layOutAnswers(context, sections, plan) : [];
    const pages = countPagesBeforeKey(sections, plan) + key.length;
    if (options.gutter === undefined && gutter < insideMarginFor(pages) - margin) {
      gutter = insideMarginFor(pages) - margin;
      continue;
    }
    printPages(context, parts, key, plan, namedStarts(plan).map(painterFor));
    const kdpFaults = findKdpFaults({ ...document.detail, pages, page, margin, gutter });
    return { pdf: await document.finish(), pages, kdpFaults };
  }
}

function countPagesBeforeKey(sections: PreparedSection[], { options, frontMatter }: BookPlan): number {
  const ofMazes = sections.reduce((sum, { entries, perPage }) => sum + Math.ceil(entries.length / perPage), 0);
  return (Number(options.titlePage) + frontMatter.length + ofMazes) * (options.singleSided ? 2 : 1);
}

function printPages(
  context: PrintContext,
  parts: MazePages[],
  key: MazePages[],
  plan: BookPlan,
  cast: MazePainter[],
): void {
  const addBlankBack = (): void => void (plan.options.singleSided && context.pages.addBlankPage());
  if (plan.options.titlePage) {
    printTitlePage(context, plan, cast);
    addBlankBack();
  }
  for (const [index, page] of plan.frontMatter.entries()) {
    printFrontPage(context, page, index);
    addBlankBack();
  }
  for (const part of parts) part.print(addBlankBack);
  for (const page of key) page.print();
}

/** One painter for each pair of icons. They are made before the mazes, so that a bad picture is refused at once. */
async function createPainters(
  document: PdfDocument,
  { options, sections }: BookPlan,
): Promise<(theme: Theme) => MazePainter> {
  const { wallWidth, wallColor = "black", backgroundColor, solutionColor } = options;
  const made: (Theme & { painter: MazePainter })[] = [];
  const find = ({ startIcon, goalIcon }: Theme): MazePainter | undefined =>
    made.find((each) => each.startIcon === startIcon && each.goalIcon === goalIcon)?.painter;
  for (const { startIcon, goalIcon } of sections.flatMap(themesOf)) {
    if (find({ startIcon, goalIcon })) continue;
    const style = { startIcon, goalIcon, wallWidth, wallColor, backgroundColor, solutionColor };
    made.push({ startIcon, goalIcon, painter: await MazePainter.create(document, style) });
  }
  return (theme) => find(theme) as MazePainter;
}

/** A theme for each start icon that has a name. A picture file may have too few pixels for the title page. */
function namedStarts({ sections }: BookPlan): Theme[] {
  const named = sections.flatMap(themesOf).filter(({ startIcon }) => typeof startIcon === "string");
  return [...new Map(named.map((theme) => [theme.startIcon, theme])).values()];
}

function themesOf({ theme, recipes }: SectionPlan): Theme[] {
  return theme ? [theme] : recipes.map((recipe) => recipe.theme);
}

/** The checks of `printBook` that need no mazes. */
export function checkBookPages(plan: BookPlan): Promise<void> {
  return checkPageSetup(plan.options.paper, plan.options, (typesetter) => checkText(typesetter, plan));
}

/** Refuses text that the font cannot print, before time is spent on making mazes. */
function checkText(typesetter: Typesetter, { options, seed, title, labels, frontMatter, sections }: BookPlan): void {
  const builtIn: string[] = Object.values(WORDS[options.lang]);
  typesetter.checkLanguage(
    options.lang,
    [title, ...Object.values(labels)].filter((word) => builtIn.includes(word)),
  );
  for (const { title, text } of frontMatter) {
    for (const line of [title, ...text.split(/\r?\n/)]) typesetter.checkCharacters("frontMatter", line);
  }
  // Numbers are printed too, and " · " between the parts of a heading or caption.
  typesetter.checkCharacters("font", "0123456789 ·");
  if (options.smallPrint) typesetter.checkCharacters("smallPrint", "abcdefghijklmnopqrstuvwxyz.,-");
  for (const name of ["title", "subtitle", "author"] as const) typesetter.checkCharacters(name, options[name]);
  for (const label of Object.values(labels)) typesetter.checkCharacters("labels", label);
  if (options.smallPrint) typesetter.checkCharacters("seed", seed);
  sections.forEach((section, index) => {
    inSection(options, index, () => {
      typesetter.checkCharacters("title", section.title);
      for (const { prompt } of themesOf(section)) typesetter.checkCharacters("prompt", prompt);
      if (!options.smallPrint) return;
      for (const { plan } of section.recipes) typesetter.checkCharacters("maskText", plan.options.maskText);
    });
  });
}

function prepareSections(
  sections: Section[],
  painterFor: (theme: Theme) => MazePainter,
  { options, labels, title: bookTitle }: BookPlan,
): PreparedSection[] {
  let count = 0;
  return sections.map(({ title, perPage, mazes }) => {
    const smallPrint = options.smallPrint ? smallPrintOf(mazes, labels) : undefined;
    const entries = mazes.map(({ maze, score, grade, theme }, i) => {
      const number = labels.maze.replaceAll("{n}", String(++count));
      if (options.answers && score === null) throw hasNoAnswer(count);
      const painter = painterFor(theme);
      return {
        painter,
        prompt: theme.prompt,
        embedded: painter.embed(toSolvedDrawable(maze, options.answers)),
        number,
        heading: [number, grade && labels[grade]].filter(Boolean).join(" · "),
        caption: smallPrint?.captions[i],
      };
    });
    const header = title ? { heading: title, aside: bookTitle } : { heading: bookTitle };
    return { ...header, footer: smallPrint?.footer, perPage, entries };
  });
}

function hasNoAnswer(number: number): InputError {
  const message = `Maze ${number} has no way from a start to a goal, so the answer key cannot show one. Mend it, or turn answers off.`;
  return new InputError(message, { code: "conflict", option: "answers", value: true });
}

/** In points. In a smaller cell, lines that are thick enough to print leave little paper between them. */
const SMALLEST_CELL = 3;

/** The key's pages. Unless `answersPerPage` is given, each takes as many as stay readable. A short key is enlarged to fill its page. */
function layOutAnswers(
  context: PrintContext,
  sections: PreparedSection[],
  { options, labels, title }: BookPlan,
): MazePages[] {
  const entries = sections.flatMap(({ entries }) =>
    entries.map(({ painter, embedded, number }) => ({ painter, embedded, heading: number })),
  );
  const template = context.pages.templateFor({ heading: labels.answers, aside: title });
  const asked = options.answersPerPage;
  const key: MazePages[] = [];
  const layOutPages = (some: readonly CaptionedMaze[], perPage: number): MazePages =>
    new MazePages(context, template, some, { perPage, withSolution: true, isThumbnail: true });
  const most = ANSWERS_PER_PAGE.find((count) => count >= entries.length) ?? Infinity;
  const counts = asked ? [asked] : ANSWERS_PER_PAGE.filter((count) => count <= most).reverse();
  for (let rest = entries; rest.length > 0; ) {
    const count =
      counts.find((each) => layOutPages(rest.slice(0, each), each).smallestCell >= SMALLEST_CELL) ?? asked ?? 1;
    key.push(layOutPages(rest.slice(0, count), count));
    rest = rest.slice(count);
  }
  return key;
}
