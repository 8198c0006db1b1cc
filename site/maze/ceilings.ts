// The API's default size limits. The page enforces them too, so that its links and downloads work.
import type { Ceiling } from "../../shared/maze/model/ceiling.ts";

export const PAGE_CEILING: Ceiling = { side: 1024, cells: 512 * 512 };

export const BOOK_CEILING = { maze: PAGE_CEILING, mazes: 200, cells: 512 * 512 };

export const MAX_GEOMETRY_CELLS = 40_000;

/** The study page redraws its search at each stroke, and could not keep up with a larger maze. */
export const STUDY_CEILING: Ceiling = { side: 256, cells: 128 * 128 };
