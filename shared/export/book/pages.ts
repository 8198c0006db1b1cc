import { traceDisc, traceStar } from "../../drawing/markers.ts";
import type { Layer } from "../../drawing/picture.ts";
import { GOAL_COLOR, START_COLOR } from "../../maze/writers/picture.ts";
import type { Form, Page, PdfDocument } from "../pdf/document.ts";
import type { Paragraph, TextStyle, Typesetter } from "../pdf/typesetter.ts";
import type { Box } from "./layout.ts";

/** Nothing is printed nearer the edge than 18 mm, which leaves room for a binding on either side. */
const MARGIN = 51;
const SPACE = 12;

export const TITLE: TextStyle = { size: 22, font: "Roboto-Bold", grey: 0 };
export const SMALL_PRINT: TextStyle = { size: 6.5, font: "Roboto-Regular", grey: 100 };
const NOTE: TextStyle = { size: 10, font: "Roboto-Regular", grey: 60 };
const SMALLEST_TITLE = 13;

/** Room right of the title, for the legend or the word "Answers". */
const CORNER_WIDTH = 110;

/** What every page of a book has: the title over a rule, and under another the page number and the options. */
export class Pages {
  /** What is left for the mazes. */
  readonly body: Box;
  private readonly document: PdfDocument;
  private readonly type: Typesetter;
  private readonly title: Paragraph;
  private readonly imprint: Paragraph;
  private readonly marks: Form[];
  private count = 0;

  constructor(document: PdfDocument, type: Typesetter, page: Page, title: string, imprint: string) {
    const width = page.width - 2 * MARGIN;
    const room = width - CORNER_WIDTH;
    const fitting = (0.99 * TITLE.size * room) / type.widthOf(title, TITLE);
    this.document = document;
    this.type = type;
    this.title = type.wrap(title, { ...TITLE, size: Math.max(SMALLEST_TITLE, Math.min(TITLE.size, fitting)) }, room);
    this.imprint = type.wrap(imprint, SMALL_PRINT, width - 4 * SPACE);
    const top = MARGIN + Math.max(this.title.height, 1.25 * TITLE.size) + 1.5 * SPACE;
    const bottom = page.height - MARGIN - Math.max(this.imprint.height, SPACE) - 1.5 * SPACE;
    this.body = { x: MARGIN, y: top, width, height: bottom - top };

    const layers: Layer[] = [
      { name: "start", color: START_COLOR, trace: (pen) => traceDisc(pen, { x: 0, y: 7 }, 4) },
      { name: "goal", color: GOAL_COLOR, trace: (pen) => traceStar(pen, { x: 0, y: 7 }, 5.5) },
    ];
    this.marks = document.addForms({ width: SPACE, height: SPACE, scale: 1, margin: 0 }, layers);
  }

  turn(part: "mazes" | "answers"): void {
    const { document, type, body } = this;
    if (this.count++ > 0) document.pdf.addPage();
    const right = body.x + body.width;
    const [upperRule, lowerRule] = [body.y - SPACE, body.y + body.height + SPACE];
    document.pdf.setDrawColor(170).setLineWidth(0.5);
    for (const y of [upperRule, lowerRule]) document.pdf.line(body.x, y, right, y);

    type.write(this.title, { x: body.x, y: upperRule - SPACE / 2 - this.title.height });
    type.write(this.imprint, { x: body.x, y: lowerRule + SPACE / 2 });
    this.note(String(this.count), right, lowerRule + SPACE / 3);

    const y = upperRule - 21;
    if (part === "answers") {
      this.note("Answers", right, y);
      return;
    }
    ["Start", "Goal"].forEach((word, i) => {
      const end = right - 48 * (1 - i);
      this.note(word, end, y);
      document.draw([this.marks[i]], { x: end - type.widthOf(word, NOTE) - 8, y }, 1);
    });
  }

  private note(text: string, right: number, y: number): void {
    this.type.write(this.type.wrap(text, NOTE, CORNER_WIDTH), { x: right, y }, "right");
  }
}
