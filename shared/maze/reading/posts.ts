import type { MazeData } from "../model/data.ts";
import { ARROW, HORIZONTAL_WALLS, isCorner, isMark, ROOM_FLOOR, SOLIDS, VERTICAL_WALLS } from "./characters.ts";
import { commonStep, findLattice, type Lattice } from "./lattice.ts";
import { Rooms } from "./rooms.ts";
import type { ReadSettings } from "./settings.ts";
import type { Reader, Sheet } from "./sheet.ts";
import type { Terrain } from "./terrain.ts";

/** Posts at a regular pitch, with walls between them. */
export const posts: Reader = {
  name: "a drawing of posts and walls",
  // A plus before a digit is part of a number, as in 1.0e+00.
  recognises: (sheet, { walls, terrain }) =>
    !walls && sheet.edges(terrain).some((row) => /\+(?!\d)|[─-╿]|^o[-—– ]/.test(row) || OTHER_POST.test(row)),
  read,
};

/** A row that begins with a post of another character, and has a wall of dashes between two of them. */
const OTHER_POST = /^([*#.O@•■])(?=(?:[-—– ]+\1)+$).*[-—–]/;

/** Writes `+` for such posts. Between them, the same character may be a drawn path or a solid room. */
function standardisePosts({ rows }: Sheet): void {
  const border = [rows[0], rows[rows.length - 1]].find((row) => OTHER_POST.test(row));
  if (!border) return;
  const [post] = border;
  const pitch = commonStep([...border].flatMap((character, x) => (character === post ? x : [])));
  for (const [y, row] of rows.entries()) {
    if (row[0] !== post || row.includes("|")) continue;
    rows[y] = row.replaceAll(post, (_, x: number) => (x % pitch === 0 ? "+" : post));
  }
}

/** How many characters of wall stand above and left of each room, with a row and a column more for the far border. */
interface Drawn {
  above: Uint32Array;
  left: Uint32Array;
}

function read(sheet: Sheet, { ceiling, terrain }: ReadSettings): MazeData {
  terrain?.checkCharacters(posts.name);
  if (terrain?.costOf(" ")) throw terrain.conflict(`with ${posts.name}, where spaces only fill the rooms out`);
  standardisePosts(sheet);
  const lattice = findLattice(sheet, terrain);
  const { across, down, rows, cols } = lattice;
  sheet.checkSize(lattice, ceiling);
  const rooms = new Rooms(lattice);
  const { above, left } = scan(sheet, lattice, rooms, terrain);
  const isOpen = (drawn: number, pitch: number, row: number, column: number): boolean =>
    drawn === 0 ||
    (drawn !== pitch - 1 &&
      sheet.refuse(row, column, "this wall is only partly drawn. Draw it from post to post, or not at all."));
  for (let y = 0; y <= rows; y++) {
    for (let x = 0; x <= cols; x++) {
      const at = y * (cols + 1) + x;
      if (x < cols && isOpen(above[at], across, y * down, x * across + 1)) rooms.openAbove(x, y);
      if (y < rows && isOpen(left[at], down, y * down + 1, x * across)) rooms.openLeftOf(x, y);
    }
  }
  return rooms.toMaze(rooms.ends(sheet.labels));
}

/** Goes by the characters that are written, so that its time does not depend on the pitch. */
function scan(sheet: Sheet, { across, down, rows, cols }: Lattice, rooms: Rooms, terrain: Terrain | undefined): Drawn {
  const above = new Uint32Array((rows + 1) * (cols + 1));
  const left = new Uint32Array(above.length);
  for (const [row, text] of sheet.rows.entries()) {
    const y = Math.floor(row / down);
    const isPostRow = row % down === 0;
    let next = 0;
    for (const character of text) {
      const column = next;
      // An emoji takes two columns, in a string as on the screen.
      next += character.length;
      const cost = terrain?.costOf(character);
      if (!cost && ROOM_FLOOR.includes(character)) continue;
      const x = Math.floor(column / across);
      const isPostColumn = column % across === 0;
      const isSolid = SOLIDS.includes(character);
      const isHorizontal = isSolid || HORIZONTAL_WALLS.includes(character);
      const isVertical = isSolid || VERTICAL_WALLS.includes(character);
      if (column > cols * across) {
        if (!ARROW.test(character)) sheet.refuseCharacter(row, column, "It is outside the last column of posts.");
      } else if (isPostRow && isPostColumn) {
        if (!isCorner(character) && !isHorizontal && !isVertical)
          sheet.refuseCharacter(row, column, "A post is +, o or a box-drawing character.");
      } else if (isPostRow && isHorizontal) {
        above[y * (cols + 1) + x]++;
      } else if (isPostColumn && isVertical) {
        left[y * (cols + 1) + x]++;
      } else if (cost) {
        // Terrain may run on through a gap, which is no cell.
        if (isPostRow || isPostColumn) continue;
        if ((rooms.costs.get(x, y) ?? cost) !== cost)
          sheet.refuse(row, column, "this room has two kinds of terrain. Keep one.");
        rooms.costs.set(x, y, cost);
      } else if (isSolid) {
        rooms.remove(x, y);
      } else if (isMark(character) && (!isPostRow || y % rows === 0) && (!isPostColumn || x % cols === 0)) {
        // A mark in a gap of the border belongs to the room inside.
        rooms.marks.note(character, Math.min(x, cols - 1), Math.min(y, rows - 1), () => sheet.where(row, column));
      } else if (!ARROW.test(character)) {
        sheet.refuseCharacter(
          row,
          column,
          "Walls (- and |) stand in line with the posts, and a room holds a space, a mark (S, G) or what terrain names.",
        );
      }
    }
  }
  return { above, left };
}
