import type { Frame } from "../../drawing/picture.ts";
import type { MazeData } from "../../maze/data.ts";
import { geometryOf } from "../../maze/geometry/index.ts";
import { measureSolution } from "../../maze/measure.ts";
import { pictureOptions } from "../../maze/writers/options.ts";
import { drawSubject, frameOf } from "../../maze/writers/picture.ts";
import { subjectOf } from "../../maze/writers/subject.ts";
import { readOptions } from "../../options/read.ts";
import type { Form, PdfDocument } from "../pdf/document.ts";
import type { TextStyle, Typesetter } from "../pdf/typesetter.ts";
import type { Contents, Variant } from "./contents.ts";
import { arrowsLayer, halosLayer, slantOfArrows } from "./end-marks.ts";
import { type Arrangement, arrange, type Box } from "./layout.ts";
import { type CheckedBookOptions, papers } from "./options.ts";
import { Pages, SMALL_PRINT } from "./pages.ts";
import { captionOf, imprintOf } from "./small-print.ts";

/** The pixels to a cell in the paths, which are then scaled to their place. */
const CELL = 10;

/** In points. */
const ARROW = 12;
const ARROW_ROOM = 1.4 * ARROW;
const HALO = 9;
const SMALLEST_ANSWER_CELL = 2.2;

const NUMBER: TextStyle = { size: 13, font: "Roboto-Bold", grey: 0 };
const ANSWER_NUMBER: TextStyle = { ...NUMBER, size: 9 };

/** Puts mazes on a book's pages, and then their answers. All have the size of the first. */
export class Printer {
  private readonly document: PdfDocument;
  private readonly type: Typesetter;
  private readonly options: CheckedBookOptions;
  private readonly pages: Pages;
  private readonly frame: Frame;
  private readonly arrangement: Arrangement;
  private readonly printed: Form[][] = [];

  constructor(document: PdfDocument, type: Typesetter, { options, variants }: Contents, first: MazeData) {
    this.document = document;
    this.type = type;
    this.options = options;
    this.pages = new Pages(document, type, papers[options.paper], options.title, imprintOf(first));
    this.frame = frameOf(geometryOf(first.grid), CELL);
    // Every caption gets the room of the longest that there could be.
    const longest = captionOf({ ...variants[variants.length - 1], difficulty: "medium" }, 1000);
    // The farthest ends may be on any side; all others are where the first maze has them.
    const beside = ARROW_ROOM * (options.ends === "farthest" ? 1 : slantOfArrows(subjectOf(first, false)));
    const { body } = this.pages;
    const area = { ...body, x: body.x + beside, width: body.width - 2 * beside };
    this.arrangement = arrange(options.perPage, this.frame, area, (width) => ({
      above: NUMBER.size + ARROW_ROOM,
      below: ARROW_ROOM + type.wrap(longest, SMALL_PRINT, width).height,
      gutter: Math.max(20, 2 * beside),
    }));
  }

  addMaze(maze: MazeData, variant: Variant): void {
    const { type, arrangement } = this;
    const { scale, frames, columnWidth } = arrangement;
    const drawing = { cellSize: CELL, wallColor: "black" };
    const subject = subjectOf(maze, this.options.answers);
    const picture = drawSubject(subject, readOptions(pictureOptions, drawing));
    const arrows = arrowsLayer(subject, ARROW / (scale * CELL));
    const halos = halosLayer(subject, HALO / (scale * CELL));
    const forms = this.document.addForms(picture, [halos, ...picture.layers, arrows]);
    const index = this.printed.push(forms) - 1;

    if (index % frames.length === 0) this.pages.turn("mazes");
    const box = frames[index % frames.length];
    this.place(forms, ["solution"], box, scale);
    const middle = box.x + box.width / 2;
    const score = measureSolution(maze).difficulty as number;
    const caption = type.wrap(captionOf(variant, score), SMALL_PRINT, columnWidth);
    type.write(
      type.wrap(`Maze ${index + 1}`, NUMBER, columnWidth),
      { x: middle, y: box.y - ARROW_ROOM - NUMBER.size },
      "center",
    );
    type.write(caption, { x: middle, y: box.y + box.height + ARROW_ROOM }, "center");
  }

  /** As many to a page as can still be read, and never fewer than there were mazes. */
  addAnswers(): void {
    const { type, pages } = this;
    const surround = { above: 1.5 * ANSWER_NUMBER.size, below: 0, gutter: 10 };
    const choices = [12, 6, 4, 2, 1]
      .filter((count) => count >= this.options.perPage)
      .map((count) => arrange(count, this.frame, pages.body, () => surround));
    const { scale, frames, columnWidth } =
      choices.find((choice) => choice.scale * CELL >= SMALLEST_ANSWER_CELL) ?? choices[choices.length - 1];

    this.printed.forEach((forms, index) => {
      if (index % frames.length === 0) pages.turn("answers");
      const box = frames[index % frames.length];
      this.place(forms, ["arrows", "halos"], box, scale);
      const number = type.wrap(`Maze ${index + 1}`, ANSWER_NUMBER, columnWidth);
      type.write(number, { x: box.x + box.width / 2, y: box.y - surround.above }, "center");
    });
  }

  /** Walls keep to the widths that print well, and the path stays bolder than they are. */
  private place(forms: readonly Form[], leftOut: string[], box: Box, scale: number): void {
    const cell = scale * CELL;
    const wall = Math.min(Math.max(0.09 * cell, 0.45), 2.5, cell / 4);
    const widths: Record<string, number> = { walls: wall / scale, solution: Math.min(cell / 3, 4) / scale };
    const shown = forms
      .filter(({ name }) => !leftOut.includes(name))
      .map((form) => ({ ...form, width: widths[form.name] }));
    this.document.draw(shown, box, scale);
  }
}
