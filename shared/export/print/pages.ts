import type { Point } from "../../drawing/picture.ts";
import type { Dimensions, PdfDocument } from "../pdf/document.ts";
import { LINE_HEIGHT, type Paragraph, type TextStyle, type Typesetter } from "../pdf/typesetter.ts";
import { THINNEST_LINE } from "./press.ts";

/** In points. */
const SPACE = 8;
const NUMBER_WIDTH = 32;

const HEADING: TextStyle = { size: 16, weight: "bold", grey: 0 };
const NOTE: TextStyle = { size: 9, weight: "regular", grey: 70 };
/** Printers of books ask for at least this size. */
export const SMALL_PRINT: TextStyle = { size: 7, weight: "regular", grey: 90 };

/** What all pages share. Lengths are in points. */
export interface PageStyle {
  page: Dimensions;
  margin: number;
  gutter?: number;
  pageNumbers?: boolean;
}

/** The words at the head and the foot of a run of pages. Any may be empty. */
export interface Running {
  heading: string;
  aside?: string;
  imprint?: string;
}

/** A run's words as they are set, and what they leave of the page. */
export interface Master {
  heading: Paragraph;
  aside: Paragraph;
  imprint: Paragraph;
  /** From the top margin to the body. */
  head: number;
  body: Dimensions;
}

/** Turns the pages, and prints their heads and feet. */
export class Pages {
  /** Within the margins. */
  readonly area: Dimensions;
  private readonly document: PdfDocument;
  private readonly type: Typesetter;
  private readonly style: Required<PageStyle>;
  private count = 0;

  constructor(document: PdfDocument, type: Typesetter, { page, margin, gutter = 0, pageNumbers = false }: PageStyle) {
    this.document = document;
    this.type = type;
    this.style = { page, margin, gutter, pageNumbers };
    this.area = { width: page.width - 2 * margin - gutter, height: page.height - 2 * margin };
  }

  masterFor(running: Running): Master {
    const { type, area } = this;
    const { pageNumbers } = this.style;
    const aside = type.wrap(running.aside ?? "", NOTE, 0.45 * area.width);
    const heading = type.shrinkToFit(
      running.heading,
      HEADING,
      area.width - aside.width - (aside.width && 2 * SPACE),
      11,
    );
    const imprint = type.wrap(running.imprint ?? "", SMALL_PRINT, area.width - (pageNumbers ? NUMBER_WIDTH : 0));
    const words = Math.max(heading.height, aside.height);
    const head = words && words + 1.5 * SPACE;
    const foot = Math.max(imprint.height, pageNumbers ? LINE_HEIGHT * NOTE.size : 0);
    return { heading, aside, imprint, head, body: { ...area, height: area.height - head - (foot && foot + SPACE) } };
  }

  /** Adds a page with nothing on it, and gives the top left of its area. The spine is left of an odd page. */
  turn(): Point {
    const { page, margin, gutter } = this.style;
    this.document.addPage(page);
    return { x: margin + (++this.count % 2) * gutter, y: margin };
  }

  /** Adds a page with a head and a foot, and gives the top left of its body. */
  turnTo({ heading, aside, imprint, head }: Master): Point {
    const { type, area } = this;
    const { x: left, y: top } = this.turn();
    const [right, bottom, rule] = [left + area.width, top + area.height, top + head - 1.25 * SPACE];
    type.write(heading, { x: left, y: rule - heading.height - 2 });
    type.write(aside, { x: right, y: rule - aside.height - 3.5 }, "right");
    if (head) this.document.drawLine({ x: left, y: rule }, { x: right, y: rule }, THINNEST_LINE, 150);

    const number = type.wrap(this.style.pageNumbers ? String(this.count) : "", NOTE, NUMBER_WIDTH);
    const isNumberLeft = this.style.gutter > 0 && this.count % 2 === 0;
    const [inner, outer] = isNumberLeft ? [right, left] : [left, right];
    type.write(imprint, { x: inner, y: bottom - imprint.height - 0.5 }, isNumberLeft ? "right" : "left");
    type.write(number, { x: outer, y: bottom - number.height }, isNumberLeft ? "left" : "right");
    return { x: left, y: top + head };
  }
}
