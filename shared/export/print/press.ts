import { type Layer, type Pen, type Point, traceBox, traceDisc } from "../../drawing/picture.ts";
import { badValue } from "../../errors.ts";
import type { DrawableMaze } from "../../maze/drawing/drawable.ts";
import { drawLayers } from "../../maze/drawing/layers.ts";
import { type CheckedPictureOptions, pictureOptions } from "../../maze/drawing/options.ts";
import { readOptions } from "../../options/read.ts";
import { rounded } from "../../words.ts";
import type { PdfDocument, XObject } from "../pdf/document.ts";
import { type End, endsOf, type Mark, marksOf, type Role } from "./end-marks.ts";
import { addIcon, ICON_SIDE } from "./icons.ts";
import type { CheckedSheetOptions } from "./options.ts";
import { POINTS_PER_PIXEL } from "./paper.ts";

/** In points. Printers of books ask for 0.75, and the rest is for rounding. */
export const THINNEST_LINE = 0.76;

/** The pixels to a cell in the paths, which are then scaled to their place. */
const CELL = 10;

/** An arrow that points up, within a disc of radius 1. */
const ARROW = [
  [0, -1],
  [0.66, 0],
  [0.2, 0],
  [0.2, 0.98],
  [-0.2, 0.98],
  [-0.2, 0],
  [-0.66, 0],
];

export type Look = Partial<CheckedPictureOptions> & Pick<CheckedSheetOptions, "startIcon" | "goalIcon">;

/** A maze whose paths are in the file, so that its page and its answer share them. */
export interface Figure {
  drawable: DrawableMaze;
  ends: End[];
  forms: XObject[];
}

/** Where and how a figure is shown, in points. */
export interface Showing {
  corner: Point;
  cell: number;
  marks: readonly Mark[];
  withSolution: boolean;
  /** It is one of several small answers. */
  isThumbnail?: boolean;
}

/** Puts mazes on paper, in one look. */
export class Press {
  private readonly document: PdfDocument;
  private readonly look: CheckedPictureOptions;
  /** Each fits a square of ICON_SIDE around the origin. */
  private readonly stamps: Partial<Record<Mark["kind"], XObject>>;

  static async open(document: PdfDocument, { startIcon, goalIcon, ...given }: Look): Promise<Press> {
    const look = { ...readOptions(pictureOptions), ...given };
    const colors = { color: look.wallColor, background: look.backgroundColor };
    const start = startIcon && (await addIcon(document, "startIcon", startIcon, colors));
    const goal = goalIcon && (await addIcon(document, "goalIcon", goalIcon, colors));
    return new Press(document, look, { start, goal });
  }

  private constructor(document: PdfDocument, look: CheckedPictureOptions, icons: Partial<Record<Role, XObject>>) {
    const [arrow, halo] = document.addLayers({ width: ICON_SIDE, height: ICON_SIDE, scale: ICON_SIDE / 2, margin: 0 }, [
      { name: "arrow", color: look.wallColor, trace: traceArrow },
      { name: "halo", color: "#cccccc", trace: (pen) => traceDisc(pen, { x: 0, y: 0 }, 1) },
    ]);
    this.document = document;
    this.look = look;
    this.stamps = { arrow, halo, ...icons };
  }

  /** How far a wall may stand out from a maze's outline. */
  get wallReach(): number {
    return this.wallWidth(Infinity, false) / 2;
  }

  prepare(drawable: DrawableMaze): Figure {
    const { geometry } = drawable;
    const { layers, background, ...frame } = drawLayers(drawable, {
      ...this.look,
      cellSize: CELL,
      wallWidth: undefined,
    });
    const trace = (pen: Pen): void => traceBox(pen, 0, 0, geometry.width, geometry.height);
    const isBare = ["none", pictureOptions.backgroundColor.default].includes(background);
    const behind: Layer[] = isBare ? [] : [{ name: "background", color: background, trace }];
    const forms = this.document.addLayers({ ...frame, margin: 0 }, [...behind, ...layers]);
    return { drawable, ends: endsOf(drawable), forms };
  }

  marksOf({ drawable, ends }: Figure, cell: number, iconRadius: number): Mark[] {
    return ends.flatMap((end) => marksOf(end, drawable.geometry, cell, this.stamps[end.role] ? iconRadius : 0));
  }

  print({ forms }: Figure, { corner, cell, marks, withSolution, isThumbnail = false }: Showing): void {
    const scale = cell / CELL;
    const widths: Record<string, number> = {
      walls: this.wallWidth(cell, isThumbnail) / scale,
      solution: Math.min(cell / 3, 4) / scale,
    };
    // An icon takes the place of the layer that has its name.
    const hidden: string[] = [...marks.map(({ kind }) => kind), ...(withSolution ? [] : ["solution"])];
    const shown = forms
      .filter(({ name }) => !hidden.includes(name))
      .map((form) => ({ ...form, width: widths[form.name] }));
    const walls = shown.findIndex(({ name }) => name === "walls" || name === "solution");
    this.document.draw(shown.slice(0, walls), corner, scale);
    for (const mark of marks) if (mark.kind === "halo") this.stamp(mark, corner);
    this.document.draw(shown.slice(walls), corner, scale);
    for (const mark of marks) if (mark.kind !== "halo") this.stamp(mark, corner);
  }

  /** A wall keeps to the widths that print well, for as long as that leaves a passage twice as wide. */
  private wallWidth(cell: number, isThumbnail: boolean): number {
    const usual = Math.min(Math.max(0.09 * cell, THINNEST_LINE), 2.5, cell / 3);
    const { wallWidth } = this.look;
    if (wallWidth === undefined) return usual;
    const given = wallWidth * POINTS_PER_PIXEL;
    if (isThumbnail) return Math.min(given, usual);
    if (given < cell) return given;
    const fault = `must be less than a cell, which is ${rounded(cell / POINTS_PER_PIXEL)} pixels on this page, not ${wallWidth}.`;
    throw badValue("wallWidth", wallWidth, fault);
  }

  private stamp({ kind, centre, radius, angle }: Mark, corner: Point): void {
    const form = this.stamps[kind] as XObject;
    const scale = (2 * radius) / ICON_SIDE;
    const width = Math.max(form.width ?? 0, THINNEST_LINE / scale);
    this.document.draw([{ ...form, width }], { x: corner.x + centre.x, y: corner.y + centre.y }, scale, angle);
  }
}

function traceArrow(pen: Pen): void {
  for (const [i, [x, y]] of ARROW.entries()) pen[i === 0 ? "moveTo" : "lineTo"](x, y);
  pen.close();
}
