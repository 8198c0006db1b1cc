import type { jsPDF } from "#pdf";
import { toRgba } from "../../drawing/color.ts";
import type { Frame, Layer, Point } from "../../drawing/picture.ts";
import { Random } from "../../random.ts";
import { packLayer } from "./pen.ts";

/** In points. A longer page is written in larger units, as viewers refuse it otherwise. */
const LONGEST_SIDE = 14_400;

/** The parts of jsPDF that its plug-ins use, and that its types leave out. */
interface Internals {
  write(...words: (string | number)[]): void;
  newObject(): number;
  putStream(stream: object): void;
  events: { subscribe(topic: string, listener: () => void): void };
}

/** A layer whose path is in the file, once, however often it is drawn. */
export interface Form extends Omit<Layer, "trace"> {
  id: string;
}

export interface Page {
  /** In points. */
  width: number;
  height: number;
}

/** A PDF file in the making. Places on a page are in points from its top left. */
export class PdfDocument {
  readonly pdf: jsPDF;
  private readonly internals: Internals;
  private readonly unit: number;
  private readonly page: Page;
  private readonly forms: { id: string; box: string; data: string; object?: number }[] = [];

  static async open(page: Page, title: string): Promise<PdfDocument> {
    return new PdfDocument((await import("#pdf")).jsPDF, page, title);
  }

  private constructor(Engine: typeof jsPDF, page: Page, title: string) {
    this.page = page;
    this.unit = Math.ceil(Math.max(page.width, page.height) / LONGEST_SIDE);
    this.pdf = new Engine({
      unit: "pt",
      format: [page.width / this.unit, page.height / this.unit],
      orientation: page.width > page.height ? "landscape" : "portrait",
      userUnit: this.unit,
      compress: true,
      putOnlyUsedFonts: true,
      floatPrecision: 4,
    });
    // jsPDF writes the no-break space and the soft hyphen as Latin-1, where a PDF's own encoding has a euro sign and a hole.
    const plainTitle = title.replaceAll("\u00a0", " ").replaceAll("\u00ad", "");
    this.pdf.setProperties({ title: plainTitle, creator: "Mazewright" });
    // Equal options give equal bytes, so the file tells no time.
    this.pdf.setCreationDate("D:19700101000000+00'00'");
    this.internals = this.pdf.internal as unknown as Internals;
    this.internals.events.subscribe("putResources", () => this.writeForms());
    this.internals.events.subscribe("putXobjectDict", () => {
      for (const { id, object } of this.forms) this.internals.write(`/${id} ${object} 0 R`);
    });
  }

  /** Each path is packed at once, so a long book is never held as text. */
  addForms(frame: Frame, layers: readonly Layer[]): Form[] {
    const bleed = Math.max(frame.width, frame.height);
    const box = `[${-bleed} ${-bleed} ${2 * bleed} ${2 * bleed}]`;
    return layers.map((layer) => {
      const id = `P${this.forms.length}`;
      this.forms.push({ id, box, data: packLayer(frame, layer) });
      return { id, name: layer.name, color: layer.color, width: layer.width };
    });
  }

  /** Draws with a picture's top left at `corner`, and `scale` points to its pixel. */
  draw(forms: readonly Form[], corner: Point, scale: number): void {
    const { write } = this.internals;
    const [size, x, y] = [scale, corner.x, this.page.height - corner.y].map((each) => (each / this.unit).toFixed(5));
    for (const { id, color, width = 1 } of forms) {
      const [red, green, blue, alpha] = toRgba(color).map((channel) => Number((channel / 255).toFixed(4)));
      write("q", size, 0, 0, `-${size}`, x, y, "cm 1 J 1 j", width.toFixed(3), "w");
      // A grey is written as one, so that a press prints it with black ink alone.
      const isGrey = red === green && green === blue;
      write(isGrey ? `${red} g ${red} G` : `${red} ${green} ${blue} rg ${red} ${green} ${blue} RG`);
      if (alpha < 1) this.pdf.setGState(this.pdf.GState({ opacity: alpha, "stroke-opacity": alpha }));
      write(`/${id} Do Q`);
    }
  }

  finish(): Uint8Array<ArrayBuffer> {
    // Each packed path ends in its checksum.
    const hash = new Random(this.forms.map(({ data }) => data.slice(-4)).join(""));
    this.pdf.setFileId(Array.from({ length: 32 }, () => hash.below(16).toString(16)).join(""));
    return new Uint8Array(this.pdf.output("arraybuffer"));
  }

  private writeForms(): void {
    for (const form of this.forms) {
      form.object = this.internals.newObject();
      const entries = { Type: "/XObject", Subtype: "/Form", BBox: form.box, Resources: "<<>>" };
      this.internals.putStream({
        data: form.data,
        filters: [],
        alreadyAppliedFilters: ["/FlateDecode"],
        additionalKeyValues: Object.entries(entries).map(([key, value]) => ({ key, value })),
      });
      this.internals.write("endobj");
    }
  }
}
