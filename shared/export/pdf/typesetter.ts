import type { Point } from "../../drawing/picture.ts";
import { badValue } from "../../errors.ts";
import { quote } from "../../words.ts";
import type { EmbeddedFont, PdfDocument } from "./document.ts";

/** As a multiple of the font size. */
export const LINE_HEIGHT = 1.25;

/** Scripts that run from right to left, or whose letters join or change places. U+0900 to U+0DFF are those of India and Sri Lanka. */
const NEEDS_SHAPING =
  /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Tibetan}\p{sc=Myanmar}\p{sc=Khmer}\u0900-\u0dff]/u;

type Weight = "regular" | "bold";

export interface TextStyle {
  /** In points. */
  size: number;
  weight: Weight;
  /** From 0 (black) to 255. */
  grey: number;
}

/** Text that has been broken into lines. */
export interface Paragraph {
  lines: string[];
  style: TextStyle;
  width: number;
  height: number;
  /** Text in another style that follows the lines. `width` and `height` include it. */
  below?: Paragraph;
}

/** Puts one paragraph over another, with a little space after the second. */
export function stack(above: Paragraph, below: Paragraph): Paragraph {
  const space = below.height && 0.4 * below.style.size;
  return { ...above, below, width: Math.max(above.width, below.width), height: above.height + below.height + space };
}

/** Measures, wraps and draws the text of a PDF. */
export class Typesetter {
  private readonly fonts: Record<Weight, EmbeddedFont>;

  /** A user's font serves for both weights. The default is Roboto. */
  static async create(document: PdfDocument, file?: Uint8Array): Promise<Typesetter> {
    const { regularFont, boldFont } = await import("#pdf");
    const regular = await document.addFont(file ?? regularFont);
    return new Typesetter({ regular, bold: file ? regular : await document.addFont(boldFont) });
  }

  private constructor(fonts: Record<Weight, EmbeddedFont>) {
    this.fonts = fonts;
  }

  /** Refuses an option's text if a character of it would be printed as an empty box, or in the wrong form or order. */
  checkCharacters(option: string, text = ""): void {
    const shaped = text.match(NEEDS_SHAPING)?.[0];
    const character = shaped ?? this.firstMissing(text);
    if (character === undefined) return;
    const code = (character.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, "0");
    const why = shaped
      ? "cannot be printed in any font: text is set from left to right, and its letters are not joined."
      : `the font lacks.${this.coverage}`;
    throw badValue(option, text, `${quote(text)} has ${quote(character)} (U+${code}), which ${why}`);
  }

  /** Refuses a language whose `words` the font cannot set. */
  checkLanguage(lang: string, words: readonly string[]): void {
    const missing = this.firstMissing(words.join(""));
    if (missing === undefined) return;
    const fault = `${lang} needs a font that has ${quote(missing)}. Give one as the library's font, or with --font-file.`;
    throw badValue("lang", lang, fault);
  }

  private get coverage(): string {
    return this.fonts.regular === this.fonts.bold ? "" : " It has Latin, modern Greek and Cyrillic letters.";
  }

  private firstMissing(text: string): string | undefined {
    return [...text].find(
      (character) =>
        /[\p{Cc}\p{Noncharacter_Code_Point}]/u.test(character) ||
        Object.values(this.fonts).some(({ codePoints }) => !codePoints.has(character.codePointAt(0) as number)),
    );
  }

  /** Breaks lines at spaces, and inside a word only if that word is longer than a line. */
  wrap(text: string, style: TextStyle, width: number): Paragraph {
    const fits = (line: string): boolean => this.widthOf(line, style) <= width;
    // fontkit would draw an invisible character, such as a soft hyphen, as a space.
    const visible = text.replace(/\p{Default_Ignorable_Code_Point}/gu, "");
    const lines: string[] = [];
    for (const word of visible ? visible.split(" ") : []) {
      for (const [i, piece] of (fits(word) ? [word] : [...word]).entries()) {
        const longer = `${lines.at(-1)}${i === 0 ? " " : ""}${piece}`;
        if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer;
        else lines.push(piece);
      }
    }
    const widest = Math.max(0, ...lines.map((line) => this.widthOf(line, style)));
    return { lines, style, width: widest, height: lines.length * LINE_HEIGHT * style.size };
  }

  /** Shrinks the text to fit on one line, but not below the size `smallest`, at which it wraps. */
  shrinkToFit(text: string, style: TextStyle, width: number, smallest: number): Paragraph {
    const fitting = (0.99 * style.size * width) / this.widthOf(text, style);
    return this.wrap(text, { ...style, size: Math.max(smallest, Math.min(style.size, fitting)) }, width);
  }

  /** `at` is on the top edge of the first line: at its left end, middle or right end, as `align` says. */
  write({ lines, style, below }: Paragraph, at: Point, align: "left" | "center" | "right" = "left"): void {
    for (const [i, line] of lines.entries()) {
      const x = at.x - { left: 0, center: 0.5, right: 1 }[align] * this.widthOf(line, style);
      this.fonts[style.weight].draw(line, { x, y: at.y + style.size * (1 + i * LINE_HEIGHT) }, style.size, style.grey);
    }
    if (below) this.write(below, { x: at.x, y: at.y + lines.length * LINE_HEIGHT * style.size }, align);
  }

  private widthOf(text: string, { size, weight }: TextStyle): number {
    return this.fonts[weight].widthOf(text) * size;
  }
}
