import type { MazeData } from "../../model/data.ts";
import { ThinWallDraft } from "../drafts.ts";
import type { ReadSettings, Terrain } from "../settings.ts";
import {
  ARROW,
  commonStep,
  HORIZONTAL_WALLS,
  isCorner,
  isMark,
  POST_HINTS,
  ROOM_FLOOR,
  SOLIDS,
  VERTICAL_WALLS,
} from "../text/characters.ts";
import type { MazeText, TextLayout } from "../text/maze-text.ts";

/**
 * Evenly spaced posts, with walls between them. Here `across` is 4 and `down` is 2:
 *
 *     +---+---+
 *     | S     |
 *     +---+   +
 */
export const posts: TextLayout = {
  name: "a drawing of posts and walls",
  // A plus before a digit is part of a number, as in 1.0e+00.
  recognises: (source, { walls, terrain }) =>
    !walls && source.edges(terrain).some((row) => /\+(?!\d)|[─-╿]|^o[-—– ]/.test(row) || OTHER_POST.test(row)),
  read,
};

/** A row that begins with a post of another character, and has a wall of dashes between two of them. */
const OTHER_POST = /^([*#.O@•■])(?=(?:[-—– ]+\1)+$).*[-—–]/;

/** Replaces such posts with `+`. Between posts the character is kept, since there it may be a path or a solid room. */
function standardisePosts({ rows }: MazeText): void {
  const border = [rows[0], rows[rows.length - 1]].find((row) => OTHER_POST.test(row));
  if (!border) return;
  const [post] = border;
  const pitch = commonStep([...border].flatMap((character, x) => (character === post ? x : [])));
  for (const [y, row] of rows.entries()) {
    if (row[0] !== post || row.includes("|")) continue;
    rows[y] = row.replaceAll(post, (_, x: number) => (x % pitch === 0 ? "+" : post));
  }
}

/** Where the posts are: every `across` characters and `down` rows, around `rows` by `cols` rooms. */
export interface PostGrid {
  across: number;
  down: number;
  rows: number;
  cols: number;
}

/** How many characters of wall stand above and left of each room, with a row and a column more for the far border. */
interface WallCounts {
  above: Uint32Array;
  left: Uint32Array;
}

function read(source: MazeText, { ceiling, terrain }: ReadSettings): MazeData {
  terrain?.checkCharacters(posts.name);
  if (terrain?.costOf(" ")) throw terrain.conflict(`with ${posts.name}, where spaces only fill the rooms out`);
  standardisePosts(source);
  const postGrid = findPostGrid(source, terrain);
  const { across, down, rows, cols } = postGrid;
  source.checkSize(postGrid, ceiling);
  const draft = new ThinWallDraft(postGrid);
  const { above, left } = scan(source, postGrid, draft, terrain);
  const isOpen = (drawn: number, pitch: number, row: number, column: number): boolean =>
    drawn === 0 ||
    (drawn !== pitch - 1 &&
      source.refuse(row, column, "this wall is only partly drawn. Draw it from post to post, or not at all."));
  for (let y = 0; y <= rows; y++) {
    for (let x = 0; x <= cols; x++) {
      const at = y * (cols + 1) + x;
      if (x < cols && isOpen(above[at], across, y * down, x * across + 1)) draft.openAbove(x, y);
      if (y < rows && isOpen(left[at], down, y * down + 1, x * across)) draft.openLeftOf(x, y);
    }
  }
  return draft.toMaze(draft.ends(source.labels));
}

/** Counts the wall characters between posts, and records marks, costs and solid rooms in `draft`. */
function scan(
  source: MazeText,
  { across, down, rows, cols }: PostGrid,
  draft: ThinWallDraft,
  terrain: Terrain | undefined,
): WallCounts {
  const above = new Uint32Array((rows + 1) * (cols + 1));
  const left = new Uint32Array(above.length);
  for (const [row, text] of source.rows.entries()) {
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
        if (!ARROW.test(character)) source.refuseCharacter(row, column, "It is outside the last column of posts.");
      } else if (isPostRow && isPostColumn) {
        if (!isCorner(character) && !isHorizontal && !isVertical)
          source.refuseCharacter(row, column, "A post is +, o or a box-drawing character.");
      } else if (isPostRow && isHorizontal) {
        above[y * (cols + 1) + x]++;
      } else if (isPostColumn && isVertical) {
        left[y * (cols + 1) + x]++;
      } else if (cost) {
        // Terrain may run on through a gap, which is no cell.
        if (isPostRow || isPostColumn) continue;
        if ((draft.costAt(x, y) ?? cost) !== cost)
          source.refuse(row, column, "this room has two kinds of terrain. Keep one.");
        draft.setCost(x, y, cost);
      } else if (isSolid) {
        draft.remove(x, y);
      } else if (isMark(character) && (!isPostRow || y % rows === 0) && (!isPostColumn || x % cols === 0)) {
        // A mark in a gap of the border belongs to the room inside.
        draft.marks.addIfMark(character, Math.min(x, cols - 1), Math.min(y, rows - 1), () => source.where(row, column));
      } else if (!ARROW.test(character)) {
        source.refuseCharacter(
          row,
          column,
          "Walls (- and |) stand in line with the posts, and a room holds a space, a mark (S, G) or what terrain names.",
        );
      }
    }
  }
  return { above, left };
}

/**
 * Finds the spacing of the posts. Each wall or post character votes for its row or column, which needs two votes. One
 * stray character is thus reported as an error, and does not halve the spacing.
 */
function findPostGrid(source: MazeText, terrain: Terrain | undefined): PostGrid {
  const { width } = source;
  const columnVotes = new Uint32Array(width);
  const rowVotes = new Uint32Array(source.rows.length);
  for (const [y, row] of source.rows.entries()) {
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
    source.refuse(
      firstOutOfStep(rows),
      0,
      "the rows of posts must be evenly spaced, with rooms between them. Is a row missing, or one too many?",
    );
  if (across < 2) {
    const column = firstOutOfStep(columns);
    const row = source.rows.findIndex(
      (text) => text[column] && (isCorner(text[column]) || VERTICAL_WALLS.includes(text[column])),
    );
    source.refuse(
      Math.max(row, 0),
      column,
      "the posts must line up in evenly spaced columns, with rooms between them.",
    );
  }
  const last = source.rows.length - 1;
  if (last !== rows.at(-1)) source.refuse(last, 0, "the drawing must end with a row of posts. Is it cut short?");
  return { across, down, rows: last / down, cols: columns[columns.length - 1] / across };
}

function firstOutOfStep(lines: readonly number[]): number {
  const pitch = lines[1] - lines[0];
  return lines.find((line, i) => line !== i * pitch) ?? lines[1] ?? 0;
}
