import type { TextStyle } from "../pdf/typesetter.ts";
import { noRoom, type Shop } from "../print/run.ts";
import type { CheckedBookOptions } from "./options.ts";

/** The title a little above the middle with the subtitle under it, and the author near the foot. Sizes follow the page's. */
export function printTitlePage({ type, pages }: Shop, { title, subtitle = "", author = "" }: CheckedBookOptions): void {
  const { width, height } = pages.area;
  const unit = Math.min(width, height) / 100;
  const style = (size: number, weight: TextStyle["weight"], grey = 0): TextStyle => ({
    size: Math.max(7, size * unit),
    weight,
    grey,
  });
  const [first, second, last] = [
    type.wrap(title, style(title.length > 40 ? 6 : 10, "bold"), width),
    type.wrap(subtitle, style(4.4, "regular", 70), width),
    type.wrap(author, style(4.4, "bold"), width),
  ];
  const spare = height - first.height - second.height - last.height;
  if (spare < 0) throw noRoom();
  const { x, y } = pages.turn();
  const middle = x + width / 2;
  type.write(first, { x: middle, y: y + 0.32 * spare }, "center");
  type.write(second, { x: middle, y: y + 0.35 * spare + first.height }, "center");
  type.write(last, { x: middle, y: y + height - 0.1 * spare - last.height }, "center");
}
