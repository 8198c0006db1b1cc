import { ambiguousFile, badFile, describePlace, type Place } from "../../errors.ts";
import type { Size } from "../../options/size.ts";
import type { Cell } from "../model/cell.ts";
import type { Ends } from "../model/ends.ts";
import { type Grid, NO_CELL } from "../model/grid.ts";
import { GOAL_MARKS, START_MARKS } from "./text/characters.ts";
import type { Label } from "./text/surroundings.ts";

/** Ends by their places. */
export interface MarkedEnds {
  start: Cell | null;
  goals: Iterable<Cell>;
}

export function locateMarks(grid: Grid, { start, goals }: MarkedEnds): Ends {
  const locate = (place: Cell): number => {
    const cell = grid.cellAt(...place);
    if (cell === NO_CELL) throw badFile(`The mark at ${place} is in a wall.`);
    return cell;
  };
  return { start: start ? locate(start) : NO_CELL, goals: Array.from(goals, locate) };
}

/** The ends that a drawing shows: by its marks, or by gaps in its border. */
export class EndFinder {
  start: Cell | null = null;
  /** The x and y of one goal after another. In a Pacman file, every dot is a goal. */
  private readonly coordinates: number[] = [];
  private whereStartIs: Place = "";

  get any(): boolean {
    return this.start !== null || this.hasGoals;
  }

  get hasGoals(): boolean {
    return this.coordinates.length > 0;
  }

  *goals(): Generator<Cell> {
    const { coordinates } = this;
    for (let i = 0; i < coordinates.length; i += 2) yield [coordinates[i], coordinates[i + 1]];
  }

  addGoal(x: number, y: number): void {
    this.coordinates.push(x, y);
  }

  /** Takes note of `text` if it is a mark, and tells whether it is. */
  note(text: string, x: number, y: number, where: () => Place): boolean {
    if (text.length !== 1) return false;
    if (GOAL_MARKS.includes(text)) {
      this.addGoal(x, y);
      return true;
    }
    if (!START_MARKS.includes(text)) return false;
    if (this.start) {
      const first = describePlace(this.whereStartIs).toLowerCase();
      const fault = `"${text}" is a second start, after that at ${first}, and either may be meant. Keep one.`;
      throw ambiguousFile(fault, undefined, where());
    }
    this.start = [x, y];
    this.whereStartIs = where();
    return true;
  }

  /** Each of `openings` lists the cells of a gap. */
  ends(openings: readonly Cell[][], size: Size, labels: readonly Label[]): MarkedEnds {
    const gaps = openings.toSorted(([a], [b]) => leftThenUpper(a, b));
    if (this.any) return this.markedEnds(gaps);
    if (gaps.length !== 2) return { start: null, goals: [] };
    const apart = ({ x, y }: Label, [[gapX, gapY]]: Cell[]): number =>
      Math.abs(x - (gapX + 0.5) / size.cols) + Math.abs(y - (gapY + 0.5) / size.rows);
    const misfit = ([entrance, exit]: Cell[][]): number =>
      labels.reduce((sum, label) => sum + apart(label, label.isStart ? entrance : exit), 0);
    const [entrance, exit] = misfit(gaps.toReversed()) < misfit(gaps) ? gaps.toReversed() : gaps;
    return { start: entrance[0], goals: exit };
  }

  /** Where only the start or only the goal is marked, the other end is the one gap that holds no mark. */
  private markedEnds(gaps: readonly Cell[][]): MarkedEnds {
    const { start } = this;
    const marked = { start, goals: { [Symbol.iterator]: () => this.goals() } };
    if (start && this.hasGoals) return marked;
    const marks = new Set(Array.from(start ? [start] : this.goals(), String));
    const free = gaps.filter((gap) => !gap.some((cell) => marks.has(String(cell))));
    if (free.length !== 1) return marked;
    return start ? { start, goals: free[0] } : { ...marked, start: free[0][0] };
  }
}

/**
 * The cells of each gap, from the left. `border` goes once round the maze, with the cell inside each opening and nothing
 * for each piece of wall. An opening that runs round a corner shows that the outer wall is missing, and then none is a gap.
 */
export function gapsIn(border: readonly (Cell | undefined)[]): Cell[][] {
  const firstWall = border.indexOf(undefined);
  const openings: Cell[][] = [];
  for (let step = 1; firstWall >= 0 && step < border.length; step++) {
    const cell = border[(firstWall + step) % border.length];
    const before = border[(firstWall + step - 1) % border.length];
    if (cell && !before) openings.push([]);
    // A room in a corner may be open on both of its outer sides.
    if (cell && String(cell) !== String(before)) openings[openings.length - 1].push(cell);
  }
  const isStraight = (cells: Cell[]): boolean =>
    [0, 1].some((axis) => cells.every((cell) => cell[axis] === cells[0][axis]));
  return openings.every(isStraight) ? openings.map((cells) => cells.sort(leftThenUpper)) : [];
}

function leftThenUpper([ax, ay]: Cell, [bx, by]: Cell): number {
  return ax - bx || ay - by;
}
