import { badFile, describePlace, type Place } from "../../errors.ts";
import type { Cell } from "../cell.ts";
import type { Ends } from "../ends.ts";
import { type Grid, NO_CELL } from "../grid.ts";
import { GOAL_MARKS, START_MARKS } from "./characters.ts";

/** Ends by their places. */
export interface MarkedEnds {
  start: Cell | null;
  goals: Cell[];
}

export function locateMarks(grid: Grid, { start, goals }: MarkedEnds): Ends {
  const locate = (place: Cell): number => {
    const cell = grid.cellAt(...place);
    if (cell === NO_CELL) throw badFile(`The mark at ${place} is in a wall.`);
    return cell;
  };
  return { start: start ? locate(start) : NO_CELL, goals: goals.map(locate) };
}

/** The ends that a drawing shows: by its marks or, if it has none, by two gaps in its border. */
export class Marks {
  start: Cell | null = null;
  readonly goals: Cell[] = [];
  private whereStartIs: Place = "";

  get any(): boolean {
    return this.start !== null || this.goals.length > 0;
  }

  /** Takes note of `text` if it is a mark, and tells whether it is. */
  note(text: string, x: number, y: number, where: () => Place): boolean {
    if (text.length !== 1) return false;
    if (GOAL_MARKS.includes(text)) {
      this.goals.push([x, y]);
      return true;
    }
    if (!START_MARKS.includes(text)) return false;
    if (this.start) {
      const first = describePlace(this.whereStartIs).toLowerCase();
      throw badFile(`"${text}" is a second start, after that at ${first}. A maze has one.`, where());
    }
    this.start = [x, y];
    this.whereStartIs = where();
    return true;
  }

  /** `border` goes once round the maze, with the cell inside each opening and nothing for each piece of wall. */
  ends(border: readonly (Cell | undefined)[]): MarkedEnds {
    if (this.any) return { start: this.start, goals: this.goals };
    const firstWall = border.indexOf(undefined);
    const gaps: Cell[][] = [];
    for (let step = 1; firstWall >= 0 && step < border.length; step++) {
      const cell = border[(firstWall + step) % border.length];
      if (!cell) continue;
      if (!border[(firstWall + step - 1) % border.length]) gaps.push([]);
      gaps[gaps.length - 1].push(cell);
    }
    if (gaps.length !== 2) return { start: null, goals: [] };
    const [start, goal] = gaps.map((cells) => cells.sort(leftThenUpper)[0]).sort(leftThenUpper);
    return { start, goals: [goal] };
  }
}

function leftThenUpper([ax, ay]: Cell, [bx, by]: Cell): number {
  return ax - bx || ay - by;
}
