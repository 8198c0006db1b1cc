import { badValue } from "../../errors.ts";
import type { Paragraph, TextStyle } from "../pdf/typesetter.ts";
import { noRoom, type PrintContext } from "../print/maze-pages.ts";
import type { MazePainter } from "../print/painter.ts";
import type { BookPlan, FrontPage } from "./plan.ts";

const MOST_ICONS = 5;

/**
 * The title goes a little above the middle, the subtitle under it, then a row of the start icons of `cast`, and the author
 * near the bottom. Type scales with the page.
 */
export function printTitlePage(
  { typesetter, pages }: PrintContext,
  { title, options: { subtitle = "", author = "" } }: BookPlan,
  cast: readonly MazePainter[],
): void {
  const { width, height } = pages.area;
  const unit = Math.min(width, height) / 100;
  const style = (size: number, weight: TextStyle["weight"], grey = 0): TextStyle => ({
    size: Math.max(7, size * unit),
    weight,
    grey,
  });
  const [first, second, last] = [
    typesetter.wrap(title, style(title.length > 40 ? 6 : 10, "bold"), width),
    typesetter.wrap(subtitle, style(4.4, "regular", 70), width),
    typesetter.wrap(author, style(4.4, "bold"), width),
  ];
  const spare = height - first.height - second.height - last.height;
  if (spare < 0) throw noRoom();
  const { x, y } = pages.addBlankPage();
  const middle = x + width / 2;
  typesetter.write(first, { x: middle, y: y + 0.32 * spare }, "center");
  typesetter.write(second, { x: middle, y: y + 0.35 * spare + first.height }, "center");
  const radius = Math.min(7 * unit, 0.12 * spare);
  cast.slice(0, MOST_ICONS).forEach((painter, i, { length }) => {
    const across = (i - (length - 1) / 2) * 2.6 * radius;
    painter.drawStartIcon({ x: middle + across, y: y + 0.55 * spare + first.height + second.height }, radius);
  });
  typesetter.write(last, { x: middle, y: y + height - 0.1 * spare - last.height }, "center");
}

/** The text keeps its line breaks, and takes the largest type with which it fits the page. */
export function printFrontPage(
  { typesetter, pages }: PrintContext,
  { title = "", text }: FrontPage,
  index: number,
): void {
  const { width, height } = pages.area;
  // A page with no title, such as a copyright notice, is set small and at the foot.
  for (let size = title ? Math.max(10, Math.min(16, Math.round(width / 32))) : 10; size >= 7; size--) {
    const heading = typesetter.wrap(title, { size: 1.75 * size, weight: "bold", grey: 0 }, width);
    const lines = text
      .split(/\r?\n/)
      .map((line) => typesetter.wrap(line || " ", { size, weight: "regular", grey: 0 }, width));
    const heightOf = (paragraph: Paragraph): number => paragraph.height + (paragraph === heading ? size : 0.25 * size);
    const paragraphs = title ? [heading, ...lines] : lines;
    const spare = paragraphs.reduce((rest, paragraph) => rest - heightOf(paragraph), height);
    if (spare < 0) continue;
    const corner = pages.addBlankPage();
    let y = corner.y + (title ? 0.2 : 1) * spare;
    for (const paragraph of paragraphs) {
      typesetter.write(paragraph, { x: corner.x, y });
      y += heightOf(paragraph);
    }
    return;
  }
  throw badValue("frontMatter", undefined, `has too much text on page ${index + 1}. Split it over two pages.`);
}
