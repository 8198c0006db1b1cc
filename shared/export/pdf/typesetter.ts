import type { jsPDF } from "#pdf";
import type { Point } from "../../drawing/picture.ts";
import { badValue } from "../../errors.ts";
import { quote } from "../../words.ts";

const LEADING = 1.25;

export interface TextStyle {
  /** In points. */
  size: number;
  font: "Roboto-Regular" | "Roboto-Bold";
  /** From 0 for black to 255. */
  grey: number;
}

/** Text that has been broken into lines. */
export interface Paragraph {
  lines: string[];
  style: TextStyle;
  width: number;
  height: number;
}

/** Sets text in a PDF, in a font that it embeds. */
export class Typesetter {
  private readonly pdf: jsPDF;

  static async open(pdf: jsPDF): Promise<Typesetter> {
    const { regularFont, boldFont } = await import("#pdf");
    for (const [name, font] of Object.entries({ "Roboto-Regular": regularFont, "Roboto-Bold": boldFont })) {
      pdf.addFileToVFS(name, font);
      pdf.addFont(name, name, "normal", "Identity-H");
    }
    return new Typesetter(pdf);
  }

  private constructor(pdf: jsPDF) {
    this.pdf = pdf;
  }

  /** jsPDF would drop a missing character, and the rest of its line, in silence. */
  checkCharacters(name: string, text = ""): void {
    // Both weights have the same letters.
    const { metadata } = this.pdf.setFont("Roboto-Regular", "normal").getFont();
    const missing = [...text].find((each) => /\p{Cc}/u.test(each) || !metadata.characterToGlyph(each.codePointAt(0)));
    if (missing === undefined) return;
    const code = (missing.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, "0");
    throw badValue(
      name,
      text,
      `${quote(text)} has ${quote(missing)} (U+${code}), which the font lacks. It has Latin, modern Greek and Cyrillic letters.`,
    );
  }

  widthOf(text: string, style: TextStyle): number {
    return this.use(style).getTextWidth(text);
  }

  wrap(text: string, style: TextStyle, width: number): Paragraph {
    const lines: string[] = text ? this.use(style).splitTextToSize(text, width) : [];
    const widest = Math.max(0, ...lines.map((line) => this.widthOf(line, style)));
    return { lines, style, width: widest, height: lines.length * LEADING * style.size };
  }

  /** On one line if a size from `smallest` up allows it, and otherwise wrapped at that size. */
  fit(text: string, style: TextStyle, width: number, smallest: number): Paragraph {
    const fitting = (0.99 * style.size * width) / this.widthOf(text, style);
    return this.wrap(text, { ...style, size: Math.max(smallest, Math.min(style.size, fitting)) }, width);
  }

  /** With the top of the first line at `at`, which is also its left end, middle or right end. */
  write({ lines, style }: Paragraph, at: Point, align: "left" | "center" | "right" = "left"): void {
    this.use(style).setTextColor(style.grey);
    lines.forEach((line, i) => {
      this.pdf.text(line, at.x, at.y + style.size * (1 + i * LEADING), { align });
    });
  }

  private use({ size, font }: TextStyle): jsPDF {
    return this.pdf.setFont(font, "normal").setFontSize(size);
  }
}
