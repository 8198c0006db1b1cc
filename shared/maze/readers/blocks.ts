import type { Position } from "../../errors.ts";
import type { Size } from "../../options/size.ts";
import { quote } from "../../words.ts";
import type { MazeData } from "../data.ts";
import { ARROW, BLOCK_WALLS } from "./characters.ts";
import { FloorPlan } from "./floor-plan.ts";
import { NAME_THE_WALLS, type ReadSettings } from "./reader.ts";
import type { Sheet } from "./sheet.ts";

/** A character a cell. */
export function readBlocks(sheet: Sheet, settings: ReadSettings): MazeData {
  const size = measure(sheet);
  sheet.checkSize(size, settings.ceiling);
  const plan = new FloorPlan(size, settings.ceiling);
  const walls = settings.walls ?? guessWalls(sheet);
  for (const [y, row] of sheet.rows.entries()) {
    let x = 0;
    const where = (): Position => sheet.where(y, x);
    for (const character of row) {
      if (walls.has(character)) plan.addWall(x, y);
      else if (character !== " " && character !== "." && !plan.marks.note(character, x, y, where)) {
        if (character === "\t") sheet.refuse(y, x, "a tab has no sure width. Use spaces.");
        if (!settings.walls && !ARROW.test(character))
          sheet.refuse(y, x, `${describeStranger(character, walls)} ${NAME_THE_WALLS}`);
      }
      x++;
    }
  }
  if (!settings.walls) refuseOuterArrows(sheet, size, walls);
  if (walls.has("%") && !walls.has(".")) addPacmansGoals(sheet, plan);
  const empty = sheet.rows.indexOf("");
  if (empty >= 0 && plan.marks.any) sheet.refuse(empty, 0, "this row is empty. Remove it, or write . for its floor.");
  return plan.toMaze();
}

function measure({ rows }: Sheet): Size {
  const lengths = rows.map((row) => (/[\ud800-\udbff]/.test(row) ? [...row].length : row.length));
  return { rows: lengths.length, cols: lengths.reduce((a, b) => Math.max(a, b)) };
}

/** An arrow beside the maze would add a strip of floor along its border, and so move the ends. */
function refuseOuterArrows(sheet: Sheet, { cols }: Size, walls: Set<string>): void {
  const { rows } = sheet;
  const hasWall = (strip: readonly string[]): boolean => strip.some((character) => walls.has(character));
  if (!rows.some((row) => hasWall([...row]))) return;
  const findArrow = (strip: readonly string[]): number =>
    strip.length === 1 || hasWall(strip) ? -1 : strip.findIndex((character) => ARROW.test(character));
  const fault = "this arrow is outside the maze. Put it in the gap, or remove it.";
  for (const y of [0, rows.length - 1]) {
    const x = findArrow([...rows[y]]);
    if (x >= 0) sheet.refuse(y, x, fault);
  }
  for (const x of [0, cols - 1]) {
    const y = findArrow(rows.map((row) => row.charAt(x)));
    if (y >= 0) sheet.refuse(y, x, fault);
  }
}

/** The first wall character that the drawing has. A second kind may be a wall too, or a drawn path, or a player. */
function guessWalls({ rows }: Sheet): Set<string> {
  const pattern = new RegExp(`[${BLOCK_WALLS}]`);
  const wall = rows.find((row) => pattern.test(row))?.match(pattern)?.[0] ?? "#";
  return new Set([wall.toLowerCase(), wall.toUpperCase()]);
}

function describeStranger(character: string, [wall]: Set<string>): string {
  return BLOCK_WALLS.includes(character)
    ? `${quote(character)} may be wall or floor, since other walls are ${quote(wall)}.`
    : `${quote(character)} is not a wall (${[...BLOCK_WALLS].join(" ")}), floor (space or .) or a mark (S, G).`;
}

/** Where Pacman is the start, or the goal has no letter, the dots are his food. */
function addPacmansGoals({ rows }: Sheet, { marks }: FloorPlan): void {
  if (!marks.start || (marks.goals.length > 0 && !rows.some((row) => /p/i.test(row)))) return;
  for (const [y, row] of rows.entries()) {
    for (const [x, character] of [...row].entries()) if (character === ".") marks.goals.push([x, y]);
  }
}
