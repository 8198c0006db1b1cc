import * as v from "valibot";
import { fromText, type Kind, kind } from "../../options/kinds.ts";
import { list } from "../../words.ts";
import type { Dimensions } from "../pdf/document.ts";

const POINTS = { mm: 72 / 25.4, cm: 72 / 2.54, in: 72, pt: 1 };

/** As in CSS, a pixel is a 96th of an inch. */
export const POINTS_PER_PIXEL = 0.75;

const PAPERS = { a3: "297x420mm", a4: "210x297mm", a5: "148x210mm", letter: "8.5x11in", legal: "8.5x14in" };

/** In points: from an inch to the 200 inches that a viewer shows. */
const [SHORTEST_SIDE, LONGEST_SIDE] = [72, 14_400];

const NUMBER = /(\d+(?:\.\d+)?|\.\d+)/.source;
const LENGTH = new RegExp(`^${NUMBER}(mm|cm|in|pt)$`);
const WIDTH_BY_HEIGHT = new RegExp(`^${NUMBER}(mm|cm|in|pt)?x${NUMBER}(mm|cm|in|pt)$`);

type Unit = keyof typeof POINTS;
type Length = `${number}${Unit}`;
type Paper = keyof typeof PAPERS | `${number}x${Length}`;

/** Turns "6 × 9 IN" into "6x9in". */
const tidy = fromText((text) =>
  text
    .toLowerCase()
    .replace("×", "x")
    .replace(/\s+(?=[a-z])|(?<=x)\s+/g, ""),
);

export const length: Kind<Length | (string & {}), string> = kind(
  tidy,
  v.pipe(v.string(), v.regex(LENGTH)),
  "a length with a unit, as 18mm, 1.5cm, 0.75in or 54pt",
);

export const paper: Kind<Paper | (string & {}), string> = kind(
  tidy,
  v.pipe(
    v.string(),
    v.check((text) => Object.values(sizeOf(text)).every((side) => side >= SHORTEST_SIDE && side <= LONGEST_SIDE)),
  ),
  list([...Object.keys(PAPERS), "a size such as 6x9in or 170x240mm, with sides of 1 to 200 inches"], "or"),
);

export function toPoints(checked: string): number {
  return Number.parseFloat(checked) * POINTS[checked.slice(-2) as Unit];
}

/** In points. Both sides are NaN if the text is not a paper size. */
function sizeOf(text: string): Dimensions {
  const size = Object.hasOwn(PAPERS, text) ? PAPERS[text as keyof typeof PAPERS] : text;
  const [, width, widthUnit, height, unit] = WIDTH_BY_HEIGHT.exec(size) ?? [];
  const [across, down] = [`${width}${widthUnit ?? unit}`, `${height}${unit}`].map(toPoints);
  return { width: Math.round(100 * across) / 100, height: Math.round(100 * down) / 100 };
}

export const ORIENTATIONS = ["portrait", "landscape", "auto"] as const;

/** The page sizes to try for a paper: two for `auto`, the preferred one first. With no orientation it stays as written. */
export function pageSizesFor(checked: string, orientation: (typeof ORIENTATIONS)[number] | undefined): Dimensions[] {
  const written = sizeOf(checked);
  const turned = { width: written.height, height: written.width };
  if (orientation === "auto") return [written, turned];
  return [orientation === (written.width > written.height ? "portrait" : "landscape") ? turned : written];
}
