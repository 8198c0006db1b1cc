import type { Size } from "../../options/size.ts";
import { grouped, quote } from "../../words.ts";
import { checkSize } from "../ceiling.ts";
import type { Maze } from "../maze.ts";
import { ARROW, BLOCK_WALLS } from "./characters.ts";
import { FloorPlan } from "./floor-plan.ts";
import { NAME_THE_WALLS, type ReadSettings } from "./reader.ts";
import type { Sheet } from "./sheet.ts";

/** Past this many cells, a file must spell out a fair share of them. */
const FREE_PADDING = 1_000_000;

/** A character a cell. */
export function readBlocks(sheet: Sheet, settings: ReadSettings): Maze {
  const plan = new FloorPlan(measure(sheet, settings), settings.ceiling);
  const walls = settings.walls ?? guessWalls(sheet);
  for (const [y, row] of sheet.rows.entries()) {
    let x = 0;
    const where = (): string => sheet.where(y, x);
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
  if (walls.has("%") && !walls.has(".")) addPacmansGoals(sheet, plan);
  const empty = sheet.rows.indexOf("");
  if (empty >= 0 && plan.marks.any) sheet.refuse(empty, 0, "this row is empty. Remove it, or write . for its floor.");
  return plan.toMaze();
}

function measure(sheet: Sheet, { ceiling }: ReadSettings): Size {
  const lengths = sheet.rows.map((row) => (/[\ud800-\udbff]/.test(row) ? [...row].length : row.length));
  const size = { rows: lengths.length, cols: lengths.reduce((a, b) => Math.max(a, b)) };
  checkSize(size, ceiling);
  const written = lengths.reduce((a, b) => a + b);
  if (size.rows * size.cols > Math.max(FREE_PADDING, 4 * written)) {
    const fault = `this row is so much longer than the others that ${grouped(written)} characters would pad to ${grouped(size.rows * size.cols)} cells.`;
    sheet.refuse(lengths.indexOf(size.cols), size.cols - 1, fault);
  }
  return size;
}

/** The first wall character that the drawing has. A second kind may be a wall too, or a drawn way, or a player. */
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
