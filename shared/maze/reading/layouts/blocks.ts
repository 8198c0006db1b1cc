import { ambiguousFile, type FilePosition } from "../../../errors.ts";
import type { Size } from "../../../options/size.ts";
import { quote } from "../../../words.ts";
import type { MazeData } from "../../model/data.ts";
import { BlockDraft, refuseSecondMaze } from "../drafts.ts";
import { NAME_THE_WALLS, type ReadSettings } from "../settings.ts";
import { ARROW, BLOCK_WALLS, countCharacters, GOAL_MARKS, isMazeCharacter } from "../text/characters.ts";
import type { MazeText, TextLayout } from "../text/maze-text.ts";
import { type CellRows, withoutSeparators } from "./separators.ts";

/**
 * One character for each cell:
 *
 *     #####
 *     #S.G#
 *     #####
 */
export const blocks: TextLayout = {
  name: "a drawing of blocks, with a character for each cell",
  recognises: ({ rows }, { named }) => named !== undefined || !isProse(rows),
  read,
};

/** Prose has several words, and many letters that are not maze characters. */
function isProse(rows: readonly string[]): boolean {
  if (isPhrase(rows)) return true;
  const text = rows.slice(0, 40).join("\n").slice(0, 4000);
  const words = text.match(/\p{L}{2,}/gu) ?? [];
  const foreign = new Set([...words.join("")].filter((letter) => !isMazeCharacter(letter)));
  return foreign.size >= 4 && words.length > 1 && 3 * words.join("").length > text.replace(/\s/g, "").length;
}

/** Whether the text is one line of words, with too many different letters to be a one-row maze. */
function isPhrase(rows: readonly string[]): boolean {
  if (rows.length > 1 || !/^[\p{L} .,:!?']+$/u.test(rows[0])) return false;
  const letters = [...new Set(rows[0].match(/\p{L}/gu))];
  const hasEnds = letters.includes("S") && letters.includes("G");
  return letters.filter((letter) => !isMazeCharacter(letter)).length >= (hasEnds ? 3 : 2);
}

function read(source: MazeText, settings: ReadSettings): MazeData {
  const { terrain } = settings;
  terrain?.checkCharacters("a drawing of blocks");
  const separated = withoutSeparators(source, settings);
  const symbols: CellRows = separated ?? {
    rows: source.rows,
    lines: [...source.rows.keys()],
    columnOf: (_, x) => x,
  };
  const { rows, lines, columnOf } = symbols;
  const size = measure(rows);
  source.checkSize(size, settings.ceiling);
  const draft = new BlockDraft(size, settings.ceiling);
  // Terrain is hidden, so that it is not taken for a wall or a mark.
  const plain = terrain ? rows.map((row) => terrain.hideIn(row)) : rows;
  const walls = settings.walls ?? guessWalls(plain);
  const isPacman =
    walls.has("%") && !walls.has(".") && [/P/, /\./].every((sign) => plain.some((row) => sign.test(row)));
  // Pacman's capsules and ghosts are no obstacle to a search.
  const floor = isPacman ? " .oG1234" : ` .${settings.walls ? floorLetter(plain) : ""}`;
  const padding = terrain?.costOf(" ");
  for (const [y, row] of rows.entries()) {
    let x = 0;
    const where = (): FilePosition => source.where(lines[y], columnOf(y, x));
    for (const character of row) {
      const cost = terrain?.costOf(character);
      if (cost) draft.setCost(x, y, cost);
      else if (walls.has(character)) draft.addWall(x, y);
      else if (!floor.includes(character) && !draft.marks.addIfMark(character, x, y, where)) {
        if (character === "\t") source.refuse(y, x, "a tab has no sure width. Use spaces.");
        if (!settings.walls && !ARROW.test(character))
          refuseUnknown(source, lines[y], columnOf(y, x), describeUnknown(character, walls));
      }
      x++;
    }
    if (padding) for (; x < size.cols; x++) draft.setCost(x, y, padding);
  }
  if (!settings.walls) refuseOtherReadings(source, plain, size, walls);
  if (!settings.walls && !separated) refuseOuterArrows(source, plain, size, walls);
  if (walls.has("%") && !walls.has(".")) addPacmansGoals(plain, draft);
  refuseSecondMaze(source, lines, draft);
  const ends = draft.ends(source.labels);
  const empty = rows.indexOf("");
  // An empty row is accepted only as the corridor between two gaps, whose spaces an editor has trimmed.
  if (empty >= 0 && (draft.marks.hasMarks || !ends.start)) {
    throw ambiguousFile(
      "this row is empty, and may be floor or nothing. Write . for its floor, or remove it.",
      undefined,
      source.where(empty, 0),
    );
  }
  return draft.toMaze(ends);
}

function measure(rows: readonly string[]): Size {
  const lengths = rows.map(countCharacters);
  return { rows: lengths.length, cols: lengths.reduce((a, b) => Math.max(a, b)) };
}

/**
 * Finds a goal letter that is used as floor, like F in `SFFF/FHFH/HFFG`: the drawing has no other floor, and one other
 * goal.
 */
function floorLetter(rows: readonly string[]): string {
  if (rows.some((row) => /[ .]/.test(row))) return "";
  const text = rows.join("");
  const counts = [...GOAL_MARKS].map((letter) => ({ letter, count: text.split(letter).length - 1 }));
  const [ground, goal, another] = counts.sort((a, b) => b.count - a.count);
  return ground.count >= 4 && goal.count === 1 && another.count === 0 ? ground.letter : "";
}

/** Throws for drawings that are valid, but whose author probably meant a different maze. */
function refuseOtherReadings(source: MazeText, rows: readonly string[], size: Size, walls: Set<string>): void {
  const isFramedBy = (edge: RegExp): boolean =>
    rows.length > 2 && [rows[0], rows[rows.length - 1]].every((row) => row.length > 3 && edge.test(row));
  const [wall] = walls;
  const hasWalls = rows.some((row) => [...walls].some((each) => row.includes(each)));
  if (!hasWalls && isFramedBy(/^\.+[ SG]?\.+$/) && rows.some((row) => row.includes(" "))) {
    source.refuseAsAmbiguous(
      0,
      0,
      "the dots may be floor, or the walls around the spaces. Set walls to # or to . to say which.",
    );
  }
  const isSpacedOut = rows.every((row) => row.length === size.cols && walls.has(row[0]) && !/^(..)*.\S/.test(row));
  if (isFramedBy(/^\S( \S)+$/) && isSpacedOut) {
    const readings = "the spaces may be floor, or only part the symbols";
    source.refuseAsAmbiguous(
      0,
      1,
      `${readings}. Set walls to ${wall} for the first, or write . for the floor for the second.`,
    );
  }
  const ground = floorLetter(rows);
  if (ground) {
    source.refuseAsAmbiguous(
      0,
      0,
      `${quote(ground)} may be a goal or the floor. Set walls to ${wall} for floor, or write G for each goal.`,
    );
  }
}

/** An arrow beside the maze would add a strip of floor along its border, and so move the ends. */
function refuseOuterArrows(source: MazeText, rows: readonly string[], { cols }: Size, walls: Set<string>): void {
  const hasWall = (strip: readonly string[]): boolean => strip.some((character) => walls.has(character));
  if (!rows.some((row) => hasWall([...row]))) return;
  const findArrow = (strip: readonly string[]): number =>
    strip.length === 1 || hasWall(strip) ? -1 : strip.findIndex((character) => ARROW.test(character));
  const fault = "this arrow is outside the maze. Put it in the gap, or remove it.";
  for (const y of [0, rows.length - 1]) {
    const x = findArrow([...rows[y]]);
    if (x >= 0) source.refuse(y, x, fault);
  }
  for (const x of [0, cols - 1]) {
    const y = findArrow(rows.map((row) => row.charAt(x)));
    if (y >= 0) source.refuse(y, x, fault);
  }
}

/**
 * Takes the first wall character in the drawing. A second kind is not guessed: it could be a wall, a path or a player.
 */
function guessWalls(rows: readonly string[]): Set<string> {
  const pattern = new RegExp(`[${BLOCK_WALLS}]`);
  const wall = rows.find((row) => pattern.test(row))?.match(pattern)?.[0] ?? "#";
  return new Set([wall.toLowerCase(), wall.toUpperCase()]);
}

/**
 * Throws for an unknown character. After a blank line it is probably in a note, so the message does not suggest
 * `walls`.
 */
function refuseUnknown(source: MazeText, row: number, column: number, fault: string): never {
  const empty = source.rows.indexOf("");
  if (empty >= 0 && empty < row)
    source.refuse(row, column, `${fault} If the maze ends at the empty row, remove what follows it.`);
  return source.refuseAsAmbiguous(row, column, `${fault} ${NAME_THE_WALLS}`);
}

function describeUnknown(character: string, [wall]: Set<string>): string {
  return BLOCK_WALLS.includes(character)
    ? `${quote(character)} may be wall or floor, since other walls are ${quote(wall)}.`
    : `${quote(character)} is not a wall (${[...BLOCK_WALLS].join(" ")}), floor (space or .) or a mark (S, G), and may be meant as any.`;
}

/** Makes every dot a goal, if the start is P or no goal is marked. */
function addPacmansGoals(rows: readonly string[], { marks }: BlockDraft): void {
  if (!marks.start || (marks.hasGoals && !rows.some((row) => /p/i.test(row)))) return;
  for (const [y, row] of rows.entries()) {
    for (const [x, character] of [...row].entries()) if (character === ".") marks.addGoal(x, y);
  }
}
