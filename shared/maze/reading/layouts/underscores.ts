import type { FilePosition } from "../../../errors.ts";
import type { MazeData } from "../../model/data.ts";
import { ThinWallDraft } from "../drafts.ts";
import type { ReadSettings } from "../settings.ts";
import { ARROW, commonStep } from "../text/characters.ts";
import type { MazeText, TextLayout } from "../text/maze-text.ts";

/**
 * A line for the top border, then one for each row. `_` is the wall under a room, and `|` the wall beside it:
 *
 *      _ _ _
 *     |_  | |
 *     |_ _ _|
 */
export const underscores: TextLayout = {
  name: "a drawing of underscores and pipes",
  recognises: (source, { walls, terrain }) => !walls && source.edges(terrain).some((row) => /^[ .|]*_/.test(row)),
  read,
};

function read(source: MazeText, { ceiling, terrain }: ReadSettings): MazeData {
  if (terrain) throw terrain.conflict(`with ${underscores.name}, whose rooms hold their walls`);
  const { rows } = source;
  if (rows.length < 2 || rows[0].includes("|"))
    source.refuse(0, 0, "the first line must be the top border, of underscores, with the rows of rooms under it.");
  const empty = rows.indexOf("");
  if (empty >= 0) source.refuse(empty, 0, "this row is empty. Remove it.");
  const { pitch, cols } = findColumns(source);
  const size = { rows: rows.length - 1, cols };
  source.checkSize(size, ceiling);
  const draft = new ThinWallDraft(size);

  for (const [row, text] of rows.entries()) {
    for (let column = 0; column < text.length; column++) {
      const character = text[column];
      const isBetweenRooms = column % pitch === 0;
      const where = (): FilePosition => source.where(row, column);
      if (" .".includes(character) || ARROW.test(character)) continue;
      if (column > cols * pitch) source.refuseCharacter(row, column, "It is outside the right border.");
      if (character === "_" || (isBetweenRooms && character === "|")) continue;
      if (
        isBetweenRooms ||
        !draft.marks.addIfMark(character, Math.floor(column / pitch), Math.max(row - 1, 0), where)
      ) {
        source.refuseCharacter(row, column, "A | stands between rooms, and a room holds _, a space or a mark (S, G).");
      }
    }
    for (let x = 0; x <= cols; x++) {
      if (row > 0 && text[x * pitch] !== "|") draft.openLeftOf(x, row - 1);
      if (x < cols && !text.slice(x * pitch + 1, (x + 1) * pitch).includes("_")) draft.openAbove(x, row);
    }
  }
  return draft.toMaze(draft.ends(source.labels));
}

/** ThinWallDraft are one character wide, unless the pipes and the top border agree on more. */
function findColumns({ rows }: MazeText): { pitch: number; cols: number } {
  const pipes = new Set<number>();
  for (const row of rows) for (let at = row.indexOf("|"); at >= 0; at = row.indexOf("|", at + 1)) pipes.add(at);
  const step = commonStep(pipes);
  const width = Math.max(
    rows[0].lastIndexOf("_"),
    [...pipes].reduce((a, b) => Math.max(a, b), 1),
  );
  const isWide = step > 2 && (step % 2 === 1 || (step < width && rows[0].match(/_+/)?.[0].length === step - 1));
  const pitch = isWide ? step : 2;
  return { pitch, cols: Math.ceil(width / pitch) };
}
