import { HORIZONTAL_WALLS, isCorner, POST_HINTS, VERTICAL_WALLS } from "./characters.ts";
import type { Sheet } from "./sheet.ts";
import type { Terrain } from "./terrain.ts";

/** Where the posts are: every `across` characters and `down` rows, around `rows` by `cols` rooms. */
export interface Lattice {
  across: number;
  down: number;
  rows: number;
  cols: number;
}

/** A line of posts counts once two characters speak for it, so that one stray is an error and not a finer pitch. */
export function findLattice(sheet: Sheet, terrain: Terrain | undefined): Lattice {
  const { width } = sheet;
  const columnVotes = new Uint32Array(width);
  const rowVotes = new Uint32Array(sheet.rows.length);
  for (const [y, row] of sheet.rows.entries()) {
    for (let x = 0; x < row.length; x++) {
      if (row[x] === " " || terrain?.costOf(row[x])) continue;
      const votes = POST_HINTS.includes(row[x]) ? 2 : isCorner(row[x]) ? 1 : 0;
      columnVotes[x] += VERTICAL_WALLS.includes(row[x]) ? 1 : votes;
      rowVotes[y] += HORIZONTAL_WALLS.includes(row[x]) ? 1 : votes;
    }
  }
  const [columns, rows] = [columnVotes, rowVotes].map((votes) => [...votes.keys()].filter((line) => votes[line] > 1));
  const [across, down] = [commonStep(columns), commonStep(rows)];
  if (down < 2)
    sheet.refuse(
      firstOutOfStep(rows),
      0,
      "the rows of posts must be evenly spaced, with rooms between them. Is a row missing, or one too many?",
    );
  if (across < 2) {
    const column = firstOutOfStep(columns);
    const row = sheet.rows.findIndex(
      (text) => text[column] && (isCorner(text[column]) || VERTICAL_WALLS.includes(text[column])),
    );
    sheet.refuse(Math.max(row, 0), column, "the posts must line up in evenly spaced columns, with rooms between them.");
  }
  const last = sheet.rows.length - 1;
  if (last !== rows.at(-1)) sheet.refuse(last, 0, "the drawing must end with a row of posts. Is it cut short?");
  return { across, down, rows: last / down, cols: columns[columns.length - 1] / across };
}

function firstOutOfStep(lines: readonly number[]): number {
  const pitch = lines[1] - lines[0];
  return lines.find((line, i) => line !== i * pitch) ?? lines[1] ?? 0;
}

/** The largest step that lands on each of `positions`, counted from 0. It is 0 if they are all 0. */
export function commonStep(positions: Iterable<number>): number {
  let step = 0;
  for (let position of positions) while (position > 0) [step, position] = [position, step % position];
  return step;
}
