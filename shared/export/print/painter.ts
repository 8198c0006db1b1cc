import { toRgba } from "../../drawing/color.ts";
import { type Layer, type Pen, type Point, traceBox, traceDisc } from "../../drawing/picture.ts";
import { badValue } from "../../errors.ts";
import type { DrawableMaze } from "../../maze/drawing/drawable.ts";
import { drawLayers } from "../../maze/drawing/layers.ts";
import { type CheckedPictureOptions, pictureOptions } from "../../maze/drawing/options.ts";
import { readOptions } from "../../options/read.ts";
import { rounded } from "../../words.ts";
import type { PdfDocument, XObject } from "../pdf/document.ts";
import { type EndMark, type EndRole, endsOf, type MazeEnd, marksOf } from "./end-marks.ts";
import { addIcon, ICON_SIDE } from "./icons.ts";
import type { CheckedSheetOptions } from "./options.ts";
import { POINTS_PER_PIXEL } from "./paper.ts";

/** In points. Book printers ask for 0.75, and the extra 0.01 allows for rounding. */
export const THINNEST_LINE = 0.76;

const THICKEST_WALL = 4.5;
const THICKEST_ICON_LINE = 3;

/** Paths are stored at this many pixels per cell, and scaled when they are drawn. */
const CELL = 10;

/** The share of its backing that a mark takes, which leaves room for an icon's corners. */
const ON_BACKING = 0.8;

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

export type PaintOptions = Partial<CheckedPictureOptions> & Pick<CheckedSheetOptions, "startIcon" | "goalIcon">;

/** A maze whose paths are stored in the file once, for both its own page and its answer. */
export interface EmbeddedMaze {
  drawable: DrawableMaze;
  ends: MazeEnd[];
  layers: XObject[];
}

/** Where and how to draw a maze. `corner` is its top left and `cell` the size of a cell, in points. */
export interface DrawSettings {
  corner: Point;
  cell: number;
  marks: readonly EndMark[];
  withSolution: boolean;
  /** True for the small mazes of an answer key. */
  isThumbnail?: boolean;
}

/** Draws mazes on a PDF's pages, all with the same colours and icons. */
export class MazePainter {
  private readonly document: PdfDocument;
  private readonly options: CheckedPictureOptions;
  /** Each fits a square of ICON_SIDE around the origin. */
  private readonly symbols: Partial<Record<EndMark["kind"], XObject>>;
  /** A disc of the background's colour, behind light marks that would be lost on the paper. */
  private readonly backing: XObject | undefined;

  static async create(document: PdfDocument, { startIcon, goalIcon, ...given }: PaintOptions): Promise<MazePainter> {
    const options = { ...readOptions(pictureOptions), ...given };
    const colors = { color: options.wallColor, background: options.backgroundColor };
    const start = startIcon && (await addIcon(document, "startIcon", startIcon, colors));
    const goal = goalIcon && (await addIcon(document, "goalIcon", goalIcon, colors));
    return new MazePainter(document, options, { start, goal });
  }

  private constructor(document: PdfDocument, options: CheckedPictureOptions, icons: Partial<Record<EndRole, XObject>>) {
    const { wallColor, backgroundColor } = options;
    const isLightOnDark = backgroundColor !== "none" && lightnessOf(wallColor) > lightnessOf(backgroundColor);
    const trace = (pen: Pen): void => traceDisc(pen, { x: 0, y: 0 }, 1);
    const frame = { width: ICON_SIDE, height: ICON_SIDE, scale: ICON_SIDE / 2, margin: 0 };
    const [arrow, halo, backing] = document.addLayers(frame, [
      { name: "arrow", color: wallColor, trace: traceArrow },
      { name: "halo", color: isLightOnDark ? "#666666" : "#cccccc", trace },
      ...(isLightOnDark ? [{ name: "backing", color: backgroundColor, trace }] : []),
    ]);
    this.backing = backing;
    this.document = document;
    this.options = options;
    this.symbols = { arrow, halo, ...icons };
  }

  /** How far a wall may stick out beyond a maze's outline. */
  get wallReach(): number {
    return this.wallWidth(Infinity, false) / 2;
  }

  embed(drawable: DrawableMaze): EmbeddedMaze {
    const { geometry } = drawable;
    const { layers, background, ...frame } = drawLayers(drawable, {
      ...this.options,
      cellSize: CELL,
      wallWidth: undefined,
    });
    const trace = (pen: Pen): void => traceBox(pen, 0, 0, geometry.width, geometry.height);
    const isBare = ["none", pictureOptions.backgroundColor.default].includes(background);
    const behind: Layer[] = isBare ? [] : [{ name: "background", color: background, trace }];
    // A grey solution is for printing without colour, so the disc and the star follow the walls.
    const { solutionColor, wallColor } = this.options;
    const inked = layers.map((layer) =>
      isGrey(solutionColor) && ["start", "goal"].includes(layer.name) ? { ...layer, color: wallColor } : layer,
    );
    const stored = this.document.addLayers({ ...frame, margin: 0 }, [...behind, ...inked]);
    return { drawable, ends: endsOf(drawable), layers: stored };
  }

  marksOf({ drawable, ends }: EmbeddedMaze, cell: number, iconRadius: number): EndMark[] {
    return marksOf(ends, drawable.geometry, cell, (role) => (this.symbols[role] ? iconRadius : 0));
  }

  draw(
    { drawable, layers }: EmbeddedMaze,
    { corner, cell, marks, withSolution, isThumbnail = false }: DrawSettings,
  ): void {
    const scale = cell / CELL;
    const widths: Record<string, number> = {
      walls: this.wallWidth(cell, isThumbnail) / scale,
      solution: Math.min(cell / 3, 4) / scale,
    };
    // An icon replaces the plain marker, whose layer has the same name: "start" or "goal".
    const hidden: string[] = [...marks.map(({ kind }) => kind), ...(withSolution ? [] : ["solution"])];
    const shown = layers
      .filter(({ name }) => !hidden.includes(name))
      .map((object) => ({ ...object, width: widths[object.name] }));
    const walls = shown.findIndex(({ name }) => name === "walls" || name === "solution");
    const [width, height] = [cell * drawable.geometry.width, cell * drawable.geometry.height];
    const isOnPaper = ({ centre: { x, y }, radius }: EndMark): boolean =>
      Math.min(x, y, width - x, height - y) < radius;
    const signs = marks
      .filter(({ kind }) => kind !== "halo")
      .map((mark) => (isOnPaper(mark) ? this.drawBacking(mark, corner) : mark));
    this.document.draw(shown.slice(0, walls), corner, scale);
    for (const mark of marks) if (mark.kind === "halo") this.drawMark(mark, corner);
    this.document.draw(shown.slice(walls), corner, scale);
    for (const mark of signs) this.drawMark(mark, corner);
  }

  drawStartIcon(centre: Point, radius: number): void {
    const corner = { x: 0, y: 0 };
    this.drawMark(this.drawBacking({ kind: "start", centre, radius }, corner), corner);
  }

  /** Draws a mark's backing, if it needs one. Returns the mark at the size that fits on it. */
  private drawBacking(mark: EndMark, corner: Point): EndMark {
    if (!this.backing) return mark;
    const { centre, radius } = mark;
    this.document.draw([this.backing], { x: corner.x + centre.x, y: corner.y + centre.y }, (2 * radius) / ICON_SIDE);
    return { ...mark, radius: ON_BACKING * radius };
  }

  /** In points. By default it is within the range that prints well, but never more than a third of a cell. */
  private wallWidth(cell: number, isThumbnail: boolean): number {
    const usual = Math.min(Math.max(0.09 * cell, THINNEST_LINE), THICKEST_WALL, cell / 3);
    const { wallWidth } = this.options;
    if (wallWidth === undefined) return usual;
    const given = wallWidth * POINTS_PER_PIXEL;
    if (isThumbnail) return Math.min(given, usual);
    if (given < cell) return given;
    const fault = `must be less than a cell, which is ${rounded(cell / POINTS_PER_PIXEL)} pixels on this page, not ${wallWidth}.`;
    throw badValue("wallWidth", wallWidth, fault);
  }

  private drawMark({ kind, centre, radius, angle }: EndMark, corner: Point): void {
    const object = this.symbols[kind] as XObject;
    const scale = (2 * radius) / ICON_SIDE;
    const width = Math.max(Math.min(object.width ?? 0, THICKEST_ICON_LINE / scale), THINNEST_LINE / scale);
    this.document.draw([{ ...object, width }], { x: corner.x + centre.x, y: corner.y + centre.y }, scale, angle);
  }
}

function traceArrow(pen: Pen): void {
  for (const [i, [x, y]] of ARROW.entries()) pen[i === 0 ? "moveTo" : "lineTo"](x, y);
  pen.close();
}

/** From 0 to 255, as seen on white paper. */
function lightnessOf(color: string): number {
  const [red, green, blue, alpha] = toRgba(color);
  return 255 - ((255 - (0.3 * red + 0.59 * green + 0.11 * blue)) * alpha) / 255;
}

function isGrey(color: string): boolean {
  const [red, green, blue] = toRgba(color);
  return red === green && green === blue;
}
