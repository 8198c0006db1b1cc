import type { Point } from "../../drawing/picture.ts";
import type { Dimensions, PdfDocument } from "../pdf/document.ts";
import { LINE_HEIGHT, type Paragraph, type TextStyle, type Typesetter } from "../pdf/typesetter.ts";
import { THINNEST_LINE } from "./painter.ts";

/** In points. */
const SPACE = 8;
const NUMBER_WIDTH = 32;

const HEADING: TextStyle = { size: 16, weight: "bold", grey: 0 };
const NOTE: TextStyle = { size: 9, weight: "regular", grey: 70 };
/** Book printers ask for type of at least 7 points. */
export const SMALL_PRINT: TextStyle = { size: 7, weight: "regular", grey: 90 };

/** What all pages share. Lengths are in points. */
export interface PageStyle {
  page: Dimensions;
  margin: number;
  gutter?: number;
  pageNumbers?: boolean;
}

/** The header (`heading` on the left, `aside` on the right) and the footer. Any may be empty. */
export interface HeaderAndFooter {
  heading: string;
  aside?: string;
  footer?: string;
}

/** A header and a footer, broken into lines, and the room that is left between them. */
export interface PageTemplate {
  heading: Paragraph;
  aside: Paragraph;
  footer: Paragraph;
  /** In points, from the top margin to the body. */
  headerHeight: number;
  body: Dimensions;
}

/** Adds pages to a document, with their margins, headers, footers and numbers. */
export class Pages {
  /** Within the margins. */
  readonly area: Dimensions;
  private readonly document: PdfDocument;
  private readonly typesetter: Typesetter;
  private readonly style: Required<PageStyle>;
  private count = 0;

  constructor(
    document: PdfDocument,
    typesetter: Typesetter,
    { page, margin, gutter = 0, pageNumbers = false }: PageStyle,
  ) {
    this.document = document;
    this.typesetter = typesetter;
    this.style = { page, margin, gutter, pageNumbers };
    this.area = { width: page.width - 2 * margin - gutter, height: page.height - 2 * margin };
  }

  templateFor(text: HeaderAndFooter): PageTemplate {
    const { typesetter, area } = this;
    const { pageNumbers } = this.style;
    const aside = typesetter.wrap(text.aside ?? "", NOTE, 0.45 * area.width);
    const heading = typesetter.shrinkToFit(
      text.heading,
      HEADING,
      area.width - aside.width - (aside.width && 2 * SPACE),
      11,
    );
    const footer = typesetter.wrap(text.footer ?? "", SMALL_PRINT, area.width - (pageNumbers ? NUMBER_WIDTH : 0));
    const textHeight = Math.max(heading.height, aside.height);
    const headerHeight = textHeight && textHeight + 1.5 * SPACE;
    const footerHeight = Math.max(footer.height, pageNumbers ? LINE_HEIGHT * NOTE.size : 0);
    return {
      heading,
      aside,
      footer,
      headerHeight,
      body: { ...area, height: area.height - headerHeight - (footerHeight && footerHeight + SPACE) },
    };
  }

  /** Returns the top left of the new page's area. The gutter is on the left of odd pages. */
  addBlankPage(): Point {
    const { page, margin, gutter } = this.style;
    this.document.addPage(page);
    return { x: margin + (++this.count % 2) * gutter, y: margin };
  }

  /** Adds a page with a header and a footer, and returns the top left of its body. */
  addPage({ heading, aside, footer, headerHeight }: PageTemplate): Point {
    const { typesetter, area } = this;
    const { x: left, y: top } = this.addBlankPage();
    const [right, bottom, rule] = [left + area.width, top + area.height, top + headerHeight - 1.25 * SPACE];
    typesetter.write(heading, { x: left, y: rule - heading.height - 2 });
    typesetter.write(aside, { x: right, y: rule - aside.height - 3.5 }, "right");
    if (headerHeight) this.document.drawLine({ x: left, y: rule }, { x: right, y: rule }, THINNEST_LINE, 150);

    const number = typesetter.wrap(this.style.pageNumbers ? String(this.count) : "", NOTE, NUMBER_WIDTH);
    const isNumberLeft = this.style.gutter > 0 && this.count % 2 === 0;
    const [inner, outer] = isNumberLeft ? [right, left] : [left, right];
    typesetter.write(footer, { x: inner, y: bottom - footer.height - 0.5 }, isNumberLeft ? "right" : "left");
    typesetter.write(number, { x: outer, y: bottom - number.height }, isNumberLeft ? "left" : "right");
    return { x: left, y: top + headerHeight };
  }
}
