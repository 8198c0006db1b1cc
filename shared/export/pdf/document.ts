import type { Font } from "@cantoo/fontkit";
import { strFromU8, strToU8, zlibSync } from "fflate";
import type { PDFDocument, PDFFont, PDFPage, PDFRef } from "#pdf";
import { toRgba } from "../../drawing/color.ts";
import type { Frame, Layer, Point } from "../../drawing/picture.ts";
import { InputError } from "../../errors.ts";
import { Random } from "../../random.ts";
import { deflateLayer, deflateRepeats } from "./pen.ts";

/** In points. Viewers refuse a longer page, so one that is longer is written in larger units. */
const LONGEST_SIDE = 14_400;

/** The name by which a form refers to the marker that it repeats. */
const MARKER = "M";

type PdfKit = typeof import("#pdf");
type LayerStyle = Omit<Layer, "trace">;

/** A path or an image that is stored in the file once, and can then be drawn any number of times. */
export interface XObject extends LayerStyle {
  /** Its index among the document's XObjects. */
  id: number;
  /** For an image: the transform from the unit square to its place. */
  matrix?: string;
  /** For an image: its pixels to a point, at a scale of 1. */
  density?: number;
}

/** The extremes of what has been drawn, for which printers have limits. Lines and type are in points. */
export interface FinestDetail {
  thinnestLine: number;
  smallestType: number;
  lowestPpi: number;
  hasTransparency: boolean;
}

/** A font of which the file will hold only the glyphs that are drawn. */
export interface EmbeddedFont {
  codePoints: ReadonlySet<number>;
  /** At a size of one point. */
  widthOf(text: string): number;
  /** Draws one line on the current page. `at` is the left end of its baseline, and `grey` runs from 0 (black) to 255. */
  draw(text: string, at: Point, size: number, grey: number): void;
}

export interface Dimensions {
  width: number;
  height: number;
}

/** A PDF file being written, a page at a time. Positions are in points from the top left of the current page. */
export class PdfDocument {
  readonly detail: FinestDetail = {
    thinnestLine: Infinity,
    smallestType: Infinity,
    lowestPpi: Infinity,
    hasTransparency: false,
  };
  private readonly kit: PdfKit;
  private readonly pdf: PDFDocument;
  /** Points per PDF unit. It is 1 unless the page is longer than LONGEST_SIDE. */
  private readonly unit: number;
  private readonly fonts: PDFFont[] = [];
  private readonly xObjects: PDFRef[] = [];
  private readonly pages: { page: PDFPage; height: number; operators: string[] }[] = [];
  /** The checksums of all streams so far, from which the file's ID is made. */
  private checksums = "";

  /** The document has no pages yet. `paper` is their size, in either orientation. */
  static async create(paper: Dimensions, title: string, author = ""): Promise<PdfDocument> {
    const kit = await import("#pdf");
    const pdf = await kit.PDFDocument.create({ updateMetadata: false });
    pdf.registerFontkit(kit.fontkit);
    pdf.setTitle(title);
    if (author) pdf.setAuthor(author);
    pdf.setCreator("Mazewright");
    // The date is fixed, so that the same options give the same bytes.
    pdf.setCreationDate(new Date(0));
    return new PdfDocument(kit, pdf, Math.ceil(Math.max(paper.width, paper.height) / LONGEST_SIDE));
  }

  private constructor(kit: PdfKit, pdf: PDFDocument, unit: number) {
    this.kit = kit;
    this.pdf = pdf;
    this.unit = unit;
    // Transparency needs version 1.4, and larger units need 1.6.
    pdf.context.header = kit.PDFHeader.forVersion(1, unit > 1 ? 6 : 4);
  }

  addPage({ width, height }: Dimensions): void {
    const page = this.pdf.addPage([round(width / this.unit), round(height / this.unit)]);
    if (this.unit > 1) page.node.set(this.kit.PDFName.of("UserUnit"), this.pdf.context.obj(this.unit));
    this.pages.push({ page, height, operators: [] });
  }

  /** Each layer is deflated as it is traced, so only the compressed bytes of a large maze are kept. */
  addLayers(frame: Frame, layers: readonly Layer[]): XObject[] {
    const reach = 2 * Math.max(frame.width, frame.height);
    return layers.map(({ trace, repeats, ...style }) => {
      if (!repeats) return this.addForm(deflateLayer(frame, { trace, ...style }), reach, style);
      const path = deflateLayer({ scale: frame.scale, margin: 0 }, { trace: repeats.trace, ...style });
      const resources = { XObject: { [MARKER]: this.xObjects[this.addForm(path, reach, style).id] } };
      return this.addForm(deflateRepeats(frame, MARKER, repeats.places()), reach, style, resources);
    });
  }

  /** Adds a path given as PDF operators. It must lie within `reach` of the origin. */
  addPath(operators: string, reach: number, style: LayerStyle): XObject {
    return this.addForm(zlibSync(strToU8(operators)), reach, style);
  }

  /** Adds an image, scaled to fit a square of `side` that is centred on the origin. */
  addImage({ width, height, rgb }: Dimensions & { rgb: Uint8Array }, side: number): XObject {
    const entries = { Subtype: "Image", Width: width, Height: height, ColorSpace: "DeviceRGB", BitsPerComponent: 8 };
    const [across, down] = [width, height].map((pixels) => (side * pixels) / Math.max(width, height));
    const matrix = [across, 0, 0, -down, -across / 2, down / 2].map(round).join(" ");
    return {
      id: this.addXObject(zlibSync(rgb), entries),
      name: "image",
      color: "black",
      matrix,
      density: Math.max(width, height) / side,
    };
  }

  /** `bytes` is a TrueType or OpenType file. */
  async addFont(bytes: Uint8Array): Promise<EmbeddedFont> {
    try {
      return await this.embedFont(bytes);
    } catch {
      throw badFont();
    }
  }

  private async embedFont(bytes: Uint8Array): Promise<EmbeddedFont> {
    const font = await this.pdf.embedFont(bytes, { subset: true });
    this.fonts.push(font);
    // A font whose outlines or widths are lost still opens, and would print nothing.
    const zero = (this.kit.fontkit.create(bytes) as Font).glyphForCodePoint(0x30);
    const width = font.widthOfTextAtSize("0", 1);
    if (zero?.id && !(zero.path.commands.length > 0 && width > 0 && width < Infinity)) throw badFont();
    const name = this.kit.PDFName.of(`F${font.ref.objectNumber}`);
    // fontkit is slow to lay text out, so it is asked once for each character. There is no kerning and there are no ligatures.
    const widthOf = cached((character) => font.widthOfTextAtSize(character, 1));
    const glyphOf = cached((character) => font.encodeText(character).asString());
    return {
      codePoints: new Set(font.getCharacterSet()),
      widthOf: (text) => [...text].reduce((sum, character) => sum + widthOf(character), 0),
      draw: (text, at, size, grey) => {
        this.detail.smallestType = Math.min(this.detail.smallestType, size);
        this.current.page.node.setFontDictionary(name, font.ref);
        const style = `${name} ${round(size / this.unit)} Tf ${round(grey / 255)} g`;
        this.current.operators.push(
          `BT ${style} ${this.position(at)} Td <${Array.from(text, glyphOf).join("")}> Tj ET`,
        );
      },
    };
  }

  /** Draws with the objects' origin at `origin`, at `scale` points per pixel, turned clockwise by `angle`. */
  draw(objects: readonly XObject[], origin: Point, scale: number, angle = 0): void {
    const { page, operators } = this.current;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((each) => round((scale * each) / this.unit));
    const { detail } = this;
    for (const { id, color, width, matrix, density } of objects) {
      if (density) detail.lowestPpi = Math.min(detail.lowestPpi, (72 * density) / scale);
      else if (width) detail.thinnestLine = Math.min(detail.thinnestLine, width * scale);
      const [red, green, blue, alpha] = toRgba(color).map((channel) => round(channel / 255));
      operators.push(`q ${cos} ${-sin} ${-sin} ${-cos} ${this.position(origin)} cm 1 J 1 j ${round(width ?? 1)} w`);
      // A grey is written as DeviceGray, so that it is printed with black ink alone.
      const isGrey = red === green && green === blue;
      operators.push(isGrey ? `${red} g ${red} G` : `${red} ${green} ${blue} rg ${red} ${green} ${blue} RG`);
      if (alpha < 1) {
        detail.hasTransparency = true;
        const opacity = this.kit.PDFName.of(`A${alpha}`);
        page.node.setExtGState(opacity, this.pdf.context.obj({ ca: alpha, CA: alpha }));
        operators.push(`${opacity} gs`);
      }
      if (matrix) operators.push(`${matrix} cm`);
      page.node.setXObject(this.kit.PDFName.of(`X${id}`), this.xObjects[id]);
      operators.push(`/X${id} Do Q`);
    }
  }

  /** `grey` runs from 0 (black) to 255. */
  drawLine(from: Point, to: Point, width: number, grey: number): void {
    const style = `${round(grey / 255)} G ${round(width / this.unit)} w`;
    this.current.operators.push(`q ${style} ${this.position(from)} m ${this.position(to)} l S Q`);
  }

  async finish(): Promise<Uint8Array<ArrayBuffer>> {
    const { context } = this.pdf;
    for (const { page, operators } of this.pages)
      page.node.addContentStream(this.addStream(zlibSync(strToU8(operators.join("\n")))));
    // Some of a font's tables are first read when its subset is made.
    for (const font of this.fonts) await font.embed().catch(() => Promise.reject(badFont()));
    const random = new Random(this.checksums);
    const id = this.kit.PDFHexString.of(Array.from({ length: 32 }, () => random.below(16).toString(16)).join(""));
    context.trailerInfo.ID = context.obj([id, id]);
    return (await this.pdf.save({ useObjectStreams: false, objectsPerTick: Infinity })) as Uint8Array<ArrayBuffer>;
  }

  private get current(): (typeof this.pages)[number] {
    return this.pages[this.pages.length - 1];
  }

  /** PDF measures up from the bottom of the page. */
  private position({ x, y }: Point): string {
    return `${round(x / this.unit)} ${round((this.current.height - y) / this.unit)}`;
  }

  private addForm(deflated: Uint8Array, reach: number, style: LayerStyle, resources = {}): XObject {
    const entries = { Subtype: "Form", BBox: [-reach, -reach, reach, reach].map(round), Resources: resources };
    return { ...style, id: this.addXObject(deflated, entries) };
  }

  private addXObject(deflated: Uint8Array, entries: object): number {
    return this.xObjects.push(this.addStream(deflated, { Type: "XObject", ...entries })) - 1;
  }

  private addStream(deflated: Uint8Array, entries = {}): PDFRef {
    // A zlib stream ends in a checksum of four bytes.
    this.checksums += strFromU8(deflated.subarray(-4), true);
    const { context } = this.pdf;
    return context.register(context.stream(deflated, { ...entries, Filter: "FlateDecode" }));
  }
}

function badFont(): InputError {
  const message = "The font is damaged, or is not one TrueType (.ttf) or OpenType (.otf) font.";
  return new InputError(message, { code: "bad-value", option: "font" });
}

function cached<Value>(compute: (key: string) => Value): (key: string) => Value {
  const values = new Map<string, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}

/** PDF numbers cannot have exponents. Rounding also hides the last bits, in which engines' sines differ. */
function round(value: number): number {
  return Number(value.toFixed(5));
}
