import { type Ceiling, LIBRARY_CEILING } from "../../shared/maze/model/ceiling.ts";
import { decimal } from "../../shared/options/kinds.ts";

/** The bindings of wrangler.toml. A variable set in the dashboard or with `--var` arrives as text. */
export type Env = Record<CeilingName, number | string> & { IMAGE_ORIGINS?: string; EXPENSIVE: RateLimit };

type CeilingName =
  `MAX_${"CELLS" | "SIDE" | "BODY" | "PIXELS" | "BOOK_MAZES" | "BOOK_CELLS" | "PLACES" | "EXPANDED" | "WORK"}`;

export interface Ceilings {
  maze: Ceiling;
  /** The bytes of a posted file. */
  body: number;
  /** The pixels of a picture, made or read. */
  pixels: number;
  /** `cells` is the total over all of a book's mazes. */
  book: { mazes: number; cells: number };
  /** The rows times the columns of a puzzle that is to be solved. */
  places: number;
  /** The states that a puzzle search may expand. Memory may set a lower limit. */
  expanded: number;
  /** The steps in a request's `WorkBudget`. */
  work: number;
  /** The other servers whose pictures a page may show. */
  imageOrigins: string[];
}

export function ceilingsOf(env: Env): Ceilings {
  const read = (name: CeilingName): number => {
    const value = decimal(String(env[name]));
    // A ceiling of NaN would let everything through.
    if (!Number.isSafeInteger(value) || value < 0) throw new Error(`The variable ${name} must be a whole number.`);
    return value;
  };
  return {
    maze: { cells: Math.min(read("MAX_CELLS"), LIBRARY_CEILING.cells), side: read("MAX_SIDE") },
    body: read("MAX_BODY"),
    pixels: read("MAX_PIXELS"),
    book: { mazes: read("MAX_BOOK_MAZES"), cells: read("MAX_BOOK_CELLS") },
    places: read("MAX_PLACES"),
    expanded: read("MAX_EXPANDED"),
    work: read("MAX_WORK"),
    imageOrigins: (env.IMAGE_ORIGINS?.match(/[^\s,]+/g) ?? []).map(readOrigin),
  };
}

function readOrigin(text: string): string {
  // It goes into a Content-Security-Policy, where other characters have meanings of their own.
  const url = /^https?:\/\/[\w.-]+(:\d+)?\/?$/i.test(text) && URL.parse(text);
  if (!url) throw new Error(`The variable IMAGE_ORIGINS must list origins such as https://example.com, not ${text}.`);
  return url.origin;
}
