import { InputError } from "../../input-error.ts";
import type { Cell } from "../cell.ts";
import type { Ends } from "../maze.ts";
import { GOAL_MARKS, START_MARKS } from "./characters.ts";

/** The ends that a drawing shows: by its marks or, if it has none, by two gaps in its border. */
export class Marks {
  start: Cell | null = null;
  readonly goals: Cell[] = [];
  private whereStartIs = "";

  get any(): boolean {
    return this.start !== null || this.goals.length > 0;
  }

  /** Takes note of `text` if it is a mark, and tells whether it is. */
  note(text: string, x: number, y: number, where: () => string): boolean {
    if (text.length !== 1) return false;
    if (GOAL_MARKS.includes(text)) {
      this.goals.push([x, y]);
      return true;
    }
    if (!START_MARKS.includes(text)) return false;
    if (this.start) {
      throw new InputError(
        `${where()}: "${text}" is a second start, after that at ${this.whereStartIs.toLowerCase()}. A maze has one.`,
      );
    }
    this.start = [x, y];
    this.whereStartIs = where();
    return true;
  }

  /** `border` goes once round the maze, with the cell inside each opening and nothing for each piece of wall. */
  ends(border: readonly (Cell | undefined)[]): Ends {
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
