import { badFile, type Place } from "../../errors.ts";
import { decimal } from "../../options/kinds.ts";
import { quote } from "../../words.ts";
import type { MazeData } from "../data.ts";
import { FloorPlan } from "./floor-plan.ts";
import { NAME_THE_WALLS, type ReadSettings } from "./reader.ts";

/** Rows of entries, from a text or from JSON. Rows are split only when they are read, so that few are held at once. */
export interface Matrix {
  rows: number;
  entries(y: number): readonly string[];
  where(y: number, x: number): Place;
}

/** 1 is a wall and 0 is floor, unless the walls are named. */
export function planMatrix(matrix: Matrix, { ceiling, walls }: ReadSettings): FloorPlan {
  const cols = matrix.entries(0).length;
  const plan = new FloorPlan({ rows: matrix.rows, cols }, ceiling);
  for (let y = 0; y < matrix.rows; y++) {
    const entries = matrix.entries(y);
    if (entries.length !== cols) {
      const where = matrix.where(y, Math.min(cols, entries.length - 1));
      throw badFile(`this row has ${entries.length} entries, and the first has ${cols}.`, where);
    }
    for (const [x, entry] of entries.entries()) {
      // Numbers go by their value, since numpy writes 1.000e+00.
      const value = entry.length === 1 ? entry : String(decimal(entry));
      if (walls ? walls.has(entry) || walls.has(value) : value === "1") plan.addWall(x, y);
      else if (value !== "0" && !plan.marks.note(entry, x, y, () => matrix.where(y, x)) && !walls) {
        throw badFile(
          `${quote(entry)} is not 1 (wall), 0 (floor) or a mark (S, G). ${NAME_THE_WALLS}`,
          matrix.where(y, x),
        );
      }
    }
  }
  return plan;
}

/** A JSON array of arrays of entries. */
export function readArray(array: readonly unknown[], settings: ReadSettings): MazeData {
  const entries = (y: number): string[] => {
    const row = array[y];
    if (Array.isArray(row) && row.length > 0)
      return Array.from(row, (entry) => (typeof entry === "string" ? entry : quote(entry)));
    throw badFile(`Row ${y + 1} of the array must be a list of entries, not ${quote(row)}.`);
  };
  return planMatrix(
    { rows: array.length, entries, where: (y, x) => `Row ${y + 1}, entry ${x + 1}` },
    settings,
  ).toMaze();
}
