import type { Point } from "../../drawing/picture.ts";
import { InputError } from "../../errors.ts";
import type { Dimensions } from "../pdf/document.ts";
import { stack, type Typesetter } from "../pdf/typesetter.ts";
import { arrange, type LayoutItem, mazeArea, type PlacedItem } from "./layout.ts";
import { type Pages, type PageTemplate, SMALL_PRINT } from "./pages.ts";
import type { EmbeddedMaze, MazePainter } from "./painter.ts";

/** In points: the least space between two mazes on a page. Larger pages get more. */
const SMALLEST_GAP = 14;

/** What is needed to put anything on a page. */
export interface PrintContext {
  typesetter: Typesetter;
  pages: Pages;
}

/** A maze with the text above and below it. */
export interface CaptionedMaze {
  painter: MazePainter;
  embedded: EmbeddedMaze;
  heading?: string;
  /** A line between the heading and the maze. */
  prompt?: string;
  caption?: string;
}

export interface MazePagesStyle {
  perPage: number;
  withSolution: boolean;
  /** For an answer key: no arrows or icons, and smaller headings. */
  isThumbnail?: boolean;
}

/** A list of mazes, laid out over pages that share a header and a footer. */
export class MazePages {
  readonly placed: PlacedItem[];
  private readonly context: PrintContext;
  private readonly template: PageTemplate;
  private readonly entries: readonly CaptionedMaze[];
  private readonly style: MazePagesStyle;

  constructor(context: PrintContext, template: PageTemplate, entries: readonly CaptionedMaze[], style: MazePagesStyle) {
    this.context = context;
    this.template = template;
    this.entries = entries;
    this.style = style;
    const gap = Math.max(SMALLEST_GAP, Math.min(template.body.width, template.body.height) / 24);
    this.placed = arrange(style.perPage, template.body, gap, (slot) =>
      entries.map((entry) => this.toLayoutItem(entry, slot)),
    );
  }

  get smallestCell(): number {
    return Math.min(...this.placed.map(({ cell }) => cell));
  }

  /** `afterPage` is called after each page, for example to add a blank one. */
  print(afterPage?: () => void): void {
    if (!(this.smallestCell > 0)) throw noRoom();
    const { perPage } = this.style;
    for (let first = 0; first < this.entries.length; first += perPage) {
      const origin = this.context.pages.addPage(this.template);
      this.entries.slice(first, first + perPage).forEach((entry, i) => {
        this.printEntry(entry, this.placed[first + i], origin);
      });
      afterPage?.();
    }
  }

  private printEntry(
    { painter, embedded }: CaptionedMaze,
    { item, cell, corner, heading, caption }: PlacedItem,
    origin: Point,
  ): void {
    const { typesetter } = this.context;
    const onPage = ({ x, y }: Point): Point => ({ x: origin.x + x, y: origin.y + y });
    typesetter.write(item.heading, onPage(heading), "center");
    painter.draw(embedded, { ...this.style, corner: onPage(corner), cell, marks: item.marksAt(cell) });
    typesetter.write(item.caption, onPage(caption), "center");
  }

  private toLayoutItem(
    { painter, embedded, heading = "", prompt = "", caption = "" }: CaptionedMaze,
    slot: Dimensions,
  ): LayoutItem {
    const { typesetter } = this.context;
    const { isThumbnail } = this.style;
    const side = Math.min(slot.width, slot.height);
    const iconRadius = Math.max(9, side / 22);
    const size = Math.max(isThumbnail ? 8 : 10, Math.min(18, Math.round(side / 24)));
    return {
      size: embedded.drawable.geometry,
      isFigure: !isThumbnail && embedded.drawable.geometry.gapEnds !== undefined,
      reachAt: (cell) => Math.max(painter.wallReach, cell * (embedded.drawable.geometry.seamMarks?.reach ?? 0)),
      marksAt: (cell) => (isThumbnail ? [] : painter.marksOf(embedded, cell, iconRadius)),
      heading: stack(
        typesetter.wrap(heading, { size, weight: "bold", grey: 0 }, slot.width),
        typesetter.wrap(prompt, { size, weight: "regular", grey: 0 }, slot.width),
      ),
      caption: typesetter.wrap(caption, SMALL_PRINT, slot.width),
    };
  }
}

/** Picks the layout that makes the mazes largest. A later one must win by more than 1%. */
export function largestLayout<Choice extends { parts: MazePages[] }>(choices: readonly Choice[]): Choice {
  const area = ({ parts }: Choice): number => mazeArea(parts.flatMap(({ placed }) => placed));
  return choices.reduce((best, choice) => (area(choice) > 1.01 * area(best) ? choice : best));
}

export function noRoom(): InputError {
  return new InputError(
    (spell) =>
      `There is no room for the mazes. Use a larger ${spell("paper")}, a smaller ${spell("margin")} or fewer to a page.`,
    { code: "conflict", option: "paper" },
  );
}
