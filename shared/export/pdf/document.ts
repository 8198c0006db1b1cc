import { strFromU8, strToU8 } from "fflate";
import type { jsPDF } from "#pdf";
import { toRgba } from "../../drawing/color.ts";
import type { Frame, Layer, Point } from "../../drawing/picture.ts";
import { Random } from "../../random.ts";
import type { Packed } from "./packer.ts";
import { PathOutput, packLayer, packRepeats } from "./pen.ts";
import { insertStreams, type Stream } from "./streams.ts";

/** In points. A longer page is written in larger units, as viewers refuse it otherwise. */
const LONGEST_SIDE = 14_400;

/** The name by which a form draws the mark that it repeats. */
const MARK = "M";

/** The parts of jsPDF that its plug-ins use, and that its types leave out. */
interface Internals {
  write(...words: (string | number)[]): void;
  newObjectDeferred(): number;
  getFilters(): string[];
  events: { subscribe(topic: string, listener: () => void): void };
}

interface Versioned {
  __private__: { setPdfVersion(version: string): void };
}

/** A layer whose path is in the file, once, however often it is drawn. */
export interface Form extends Omit<Layer, "trace"> {
  id: string;
  /** For a picture: what takes its unit square to its place. */
  matrix?: string;
}

/** A form or an image. It gets its object number when the file is written. */
interface Resource extends Omit<Stream, "object"> {
  /** An earlier form, which this one draws by the name MARK. */
  mark?: Resource | undefined;
  object?: number;
}

export interface Page {
  /** In points. */
  width: number;
  height: number;
}

/** A PDF file in the making. Places on a page are in points from its top left. */
export class PdfDocument {
  /** @internal The package ships no types for jsPDF. */
  readonly pdf: jsPDF;
  private readonly internals: Internals;
  private readonly unit: number;
  private page: Page;
  private readonly resources: Resource[] = [];
  private readonly output = new PathOutput();

  /** It has no page yet. `page` is the paper, either way round. */
  static async open(page: Page, title: string, author = ""): Promise<PdfDocument> {
    return new PdfDocument((await import("#pdf")).jsPDF, page, title, author);
  }

  private constructor(Engine: typeof jsPDF, page: Page, title: string, author: string) {
    this.page = page;
    this.unit = Math.ceil(Math.max(page.width, page.height) / LONGEST_SIDE);
    this.pdf = new Engine({
      unit: "pt",
      userUnit: this.unit,
      putOnlyUsedFonts: true,
      floatPrecision: 4,
    });
    this.pdf.deletePage(1);
    // Transparency came with version 1.4, and larger units with 1.6.
    (this.pdf as unknown as Versioned).__private__.setPdfVersion(this.unit > 1 ? "1.6" : "1.4");
    // jsPDF writes the no-break space and the soft hyphen as Latin-1, where a PDF's own encoding has a euro sign and a hole.
    const plain = (text: string): string => text.replaceAll("\u00a0", " ").replaceAll("\u00ad", "");
    this.pdf.setProperties({ title: plain(title), author: plain(author), creator: "Mazewright" });
    // Equal options give equal bytes, so the file tells no time.
    this.pdf.setCreationDate("D:19700101000000+00'00'");
    this.internals = this.pdf.internal as unknown as Internals;
    // Only the fonts, which follow the pages, are deflated by jsPDF. A page is a few lines, not worth 200 kB of tables.
    this.internals.events.subscribe("postPutPages", () => this.internals.getFilters().push("FlateEncode"));
    this.internals.events.subscribe("putResources", () => {
      for (const resource of this.resources) resource.object = this.internals.newObjectDeferred();
    });
    this.internals.events.subscribe("putXobjectDict", () => {
      for (const [i, { object }] of this.resources.entries()) this.internals.write(`/P${i} ${object} 0 R`);
    });
  }

  addPage(page: Page = this.page): void {
    this.page = page;
    this.pdf.addPage([page.width / this.unit, page.height / this.unit], page.width > page.height ? "l" : "p");
  }

  /** Each path is packed at once, so a long book is never held as text. */
  addForms(frame: Frame, layers: readonly Layer[]): Form[] {
    const { output } = this;
    const reach = 2 * Math.max(frame.width, frame.height);
    return layers.map(({ trace, repeats, ...look }) => {
      if (!repeats) return this.addForm(packLayer(output, frame, { trace, ...look }), reach, look);
      const mark = packLayer(output, { scale: frame.scale, margin: 0 }, { trace: repeats.trace, ...look });
      this.addForm(mark, reach, look);
      return this.addForm(packRepeats(output, frame, MARK, repeats.places()), reach, look, this.resources.at(-1));
    });
  }

  /** A path that is in PDF's operators already, and lies within `reach` of the origin. */
  addPath(operators: string, reach: number, look: Omit<Layer, "trace">): Form {
    return this.addForm(this.output.packer.finish(strToU8(operators)), reach, look);
  }

  /** A picture that fits a square whose middle is the origin. */
  addImage({ width, height, rgb }: Page & { rgb: Uint8Array }, side: number): Form {
    const entries = { Subtype: "/Image", Width: width, Height: height, ColorSpace: "/DeviceRGB", BitsPerComponent: 8 };
    const [across, down] = [width, height].map((pixels) => (side * pixels) / Math.max(width, height));
    const matrix = [across, 0, 0, -down, -across / 2, down / 2].map(decimals).join(" ");
    const data = this.output.packer.finish(rgb);
    return { id: this.addResource({ entries, data }), name: "image", color: "black", matrix };
  }

  /** Draws with the forms' origin at `origin`, `scale` points to their pixel, and turned clockwise by `angle`. */
  draw(forms: readonly Form[], origin: Point, scale: number, angle = 0): void {
    const { write } = this.internals;
    const [cos, sin] = [scale * Math.cos(angle), scale * Math.sin(angle)];
    const placement = [cos, -sin, -sin, -cos, origin.x, this.page.height - origin.y];
    for (const { id, color, width = 1, matrix } of forms) {
      const [red, green, blue, alpha] = toRgba(color).map((channel) => decimals(channel / 255));
      write("q", ...placement.map((each) => decimals(each / this.unit)), "cm 1 J 1 j", decimals(width), "w");
      // A grey is written as one, so that a press prints it with black ink alone.
      const isGrey = red === green && green === blue;
      write(isGrey ? `${red} g ${red} G` : `${red} ${green} ${blue} rg ${red} ${green} ${blue} RG`);
      if (alpha < 1) this.pdf.setGState(this.pdf.GState({ opacity: alpha, "stroke-opacity": alpha }));
      if (matrix) write(matrix, "cm");
      write(`/${id} Do Q`);
    }
  }

  finish(): Uint8Array<ArrayBuffer> {
    // Each packed path ends in its checksum.
    const hash = new Random(
      this.resources.map(({ data }) => strFromU8(data[data.length - 1].subarray(-4), true)).join(""),
    );
    this.pdf.setFileId(Array.from({ length: 32 }, () => hash.below(16).toString(16)).join(""));
    const file = this.pdf.output();
    return insertStreams(file, this.resources.map(toStream));
  }

  private addForm(data: Packed, reach: number, look: Omit<Layer, "trace">, mark?: Resource): Form {
    const entries = { Subtype: "/Form", BBox: `[${-reach} ${-reach} ${reach} ${reach}]`, Resources: "<<>>" };
    return { ...look, id: this.addResource({ entries, data, mark }) };
  }

  private addResource(resource: Resource): string {
    return `P${this.resources.push(resource) - 1}`;
  }
}

function toStream({ object, entries, data, mark }: Resource): Stream {
  const uses = mark && { Resources: `<< /XObject << /${MARK} ${mark.object} 0 R >> >>` };
  return { object: object as number, entries: { Type: "/XObject", ...entries, ...uses }, data };
}

/** PDF has no exponents, and engines' sines differ in their last bits. */
function decimals(value: number): number {
  return Number(value.toFixed(5));
}
