import { ambiguousFile, badFile, type InputError, type Place } from "../../../errors.ts";
import { decimal } from "../../../options/kinds.ts";
import { quote } from "../../../words.ts";
import { findIslands } from "../../building/masks/islands.ts";
import type { MazeData } from "../../model/data.ts";
import { Grid } from "../../model/grid.ts";
import { square } from "../../model/topology/square.ts";
import { BlockDraft } from "../drafts.ts";
import { NAME_THE_WALLS, type ReadSettings } from "../settings.ts";

/** Rows of entries, from a text or from JSON. Rows are split only when they are read, so that few are held at once. */
export interface Matrix {
  rows: number;
  entries(y: number): readonly string[];
  where(y: number, x: number): Place;
}

/** A table with more distinct entries than this is probably not a maze. */
const MAX_DISTINCT_ENTRIES = 16;

const NO_COST = "is not a cost (1 or more), 0 (wall) or a mark (S, G). If it is a wall, name it with walls.";

/** 1 is a wall and 0 is floor, unless the walls are named or `terrain` says otherwise. */
export function draftMatrix(matrix: Matrix, { ceiling, walls, terrain }: ReadSettings): BlockDraft {
  const cols = matrix.entries(0).length;
  const draft = new BlockDraft({ rows: matrix.rows, cols }, ceiling);
  const usualWall = terrain?.isNumbers ? "0" : walls ? undefined : "1";
  for (let y = 0; y < matrix.rows; y++) {
    const entries = matrix.entries(y);
    if (entries.length !== cols) {
      const where = matrix.where(y, Math.min(cols, entries.length - 1));
      throw badFile(`this row has ${entries.length} entries, and the first has ${cols}.`, where);
    }
    for (const [x, entry] of entries.entries()) {
      // Compare numbers by value, since numpy writes 1.000e+00.
      const value = entry.length === 1 ? entry : String(decimal(entry));
      const cost = terrain?.costOf(entry) ?? terrain?.costOf(value);
      if (walls?.has(entry) || walls?.has(value)) draft.addWall(x, y);
      else if (cost) draft.setCost(x, y, cost);
      else if (value === usualWall) draft.addWall(x, y);
      else if (value !== "0" && !draft.marks.addIfMark(entry, x, y, () => matrix.where(y, x))) {
        if (terrain?.isNumbers) throw badFile(`${quote(entry)} ${NO_COST}`, matrix.where(y, x));
        if (!walls) throw unknownEntryError(entry, matrix, y, x);
      }
    }
  }
  if (!walls && !terrain) refuseInverse(draft, matrix);
  return draft;
}

/** The message suggests `walls` only if the matrix has few distinct entries. */
function unknownEntryError(entry: string, matrix: Matrix, y: number, x: number): InputError {
  const fault = `${quote(entry)} is not 1 (wall), 0 (floor) or a mark (S, G).`;
  const sample = Array.from({ length: Math.min(matrix.rows, 32) }, (_, row) => matrix.entries(row)).flat();
  const kinds = new Set(sample).size;
  const where = matrix.where(y, x);
  if (kinds === sample.length && kinds >= 6)
    return badFile(`${fault} No two entries are alike, as in a sliding puzzle.`, where);
  if (matrix.rows === 1 && kinds === sample.length && sample.some((each) => /\p{L}{3}/u.test(each)))
    return badFile(`${fault} This line may be prose.`, where);
  if (entry === "" || kinds > MAX_DISTINCT_ENTRIES) return badFile(fault, where);
  return ambiguousFile(`${fault} It may be wall or floor. ${NAME_THE_WALLS}`, "walls", where);
}

/**
 * Throws if 0 seems to be the wall: the border is all 0 except at the ends, and the 1s form one network of corridors.
 */
function refuseInverse(draft: BlockDraft, matrix: Matrix): void {
  const { rows, cols } = draft.size;
  const onBorder = draft.border().filter((cell) => !cell).length;
  if (rows < 5 || cols < 5 || onBorder > 2 || (onBorder < 2 && !draft.marks.hasMarks)) return;
  const { start } = draft.marks;
  const ones = new Uint8Array(rows * cols).map((_, i) => (draft.isFloor(i % cols, Math.floor(i / cols)) ? 0 : 1));
  for (const [x, y] of [...(start ? [start] : []), ...draft.marks.goals()]) ones[y * cols + x] = 1;
  const inverse = new Grid(square, draft.size, ones);
  const isMazeLike = 2 * inverse.cellCount > (rows - 2) * (cols - 2) && findIslands(inverse).length === 1;
  if (!isMazeLike) return;
  const fault =
    "the border is of 0s and the 1s form corridors, so the walls may be the 1s or the 0s. Set walls to 1 or to 0.";
  throw ambiguousFile(fault, "walls", matrix.where(0, 0));
}

/** A JSON array of arrays of entries. */
export function readArray(array: readonly unknown[], settings: ReadSettings): MazeData {
  const entries = (y: number): string[] => {
    const row = array[y];
    if (Array.isArray(row) && row.length > 0)
      return Array.from(row, (entry) => (typeof entry === "string" ? entry : quote(entry)));
    throw badFile(`Row ${y + 1} of the array must be a list of entries, not ${quote(row)}.`);
  };
  return draftMatrix(
    { rows: array.length, entries, where: (y, x) => `Row ${y + 1}, entry ${x + 1}` },
    settings,
  ).toMaze();
}
