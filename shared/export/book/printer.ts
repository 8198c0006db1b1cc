import { InputError } from "../../errors.ts";
import { toSolvedDrawable } from "../../maze/drawing/solution.ts";
import { PdfDocument } from "../pdf/document.ts";
import { Typesetter } from "../pdf/typesetter.ts";
import { Pages, type Running } from "../print/pages.ts";
import { toPoints, waysToTurn } from "../print/paper.ts";
import { Press } from "../print/press.ts";
import { type Entry, largest, Run } from "../print/run.ts";
import { printAnswerKey } from "./answer-key.ts";
import { fillBook, type Section } from "./contents.ts";
import type { CheckedBookOptions, Labels } from "./options.ts";
import { type BookPlan, inSection } from "./plan.ts";
import { smallPrintOf } from "./small-print.ts";
import { printTitlePage } from "./title-page.ts";

/** A section with its words, before it is known which way round the paper is. */
interface Chapter extends Running {
  perPage: number;
  entries: (Entry & { number: string })[];
}

export async function printBook(plan: BookPlan, onMaze?: (done: number) => void): Promise<Uint8Array<ArrayBuffer>> {
  const { options, labels } = plan;
  const { title, singleSided, startIcon, goalIcon, wallWidth, wallColor = "black", solutionColor } = options;
  const ways = waysToTurn(options.paper, options.orientation);
  const document = await PdfDocument.create(ways[0], title, options.author);
  const type = await Typesetter.create(document);
  checkWords(type, plan);
  const press = await Press.open(document, { startIcon, goalIcon, wallWidth, wallColor, solutionColor });
  const chapters = chaptersOf(fillBook(plan, onMaze), press, options, labels);

  const style = { ...options, margin: toPoints(options.margin), gutter: toPoints(options.gutter ?? "0pt") };
  const { shop, runs } = largest(
    ways.map((page) => {
      const shop = { type, press, pages: new Pages(document, type, { ...style, page }) };
      const runOf = ({ entries, perPage, ...running }: Chapter): Run =>
        new Run(shop, shop.pages.masterFor(running), entries, { perPage, withSolution: false });
      return { shop, runs: chapters.map(runOf) };
    }),
  );
  const leaveBackBlank = (): void => void (singleSided && shop.pages.turn());
  if (options.titlePage) {
    printTitlePage(shop, options);
    leaveBackBlank();
  }
  for (const run of runs) run.print(leaveBackBlank);
  if (options.answers) {
    const answers = chapters.flatMap(({ entries }) =>
      entries.map(({ figure, number }) => ({ figure, heading: number })),
    );
    const master = shop.pages.masterFor({ heading: labels.answers, aside: title });
    printAnswerKey(shop, master, answers, options.answersPerPage);
  }
  return document.finish();
}

/** Before any maze is made. */
function checkWords(type: Typesetter, { options, seed, labels, sections }: BookPlan): void {
  for (const name of ["title", "subtitle", "author"] as const) type.checkCharacters(name, options[name]);
  for (const label of Object.values(labels)) type.checkCharacters("labels", label);
  if (options.smallPrint) type.checkCharacters("seed", seed);
  sections.forEach(({ title, recipes }, index) => {
    inSection(options, index, () => {
      type.checkCharacters("title", title);
      if (options.smallPrint) type.checkCharacters("maskText", recipes[0]?.plan.options.maskText);
    });
  });
}

function chaptersOf(sections: Section[], press: Press, options: CheckedBookOptions, labels: Labels): Chapter[] {
  let count = 0;
  return sections.map(({ title, perPage, mazes }) => {
    const smallPrint = options.smallPrint ? smallPrintOf(mazes, labels) : undefined;
    const entries = mazes.map(({ maze, score, isGiven }, i) => {
      const number = labels.maze.replaceAll("{n}", String(++count));
      if (options.answers && score === null) throw hasNoAnswer(count);
      const level = !isGiven && maze.options?.difficulty && labels[maze.options.difficulty as keyof Labels];
      return {
        figure: press.prepare(toSolvedDrawable(maze, options.answers)),
        number,
        heading: [number, level].filter(Boolean).join(" · "),
        caption: smallPrint?.captions[i],
      };
    });
    const head = title ? { heading: title, aside: options.title } : { heading: options.title };
    return { ...head, imprint: smallPrint?.imprint, perPage, entries };
  });
}

function hasNoAnswer(number: number): InputError {
  const message = `Maze ${number} has no way from a start to a goal, so the answer key cannot show one. Mend it, or turn answers off.`;
  return new InputError(message, { code: "conflict", option: "answers", value: true });
}
