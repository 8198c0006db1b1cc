import { ambiguousFile, badFile, describePlace, type Place } from "../../errors.ts";
import type { Size } from "../../options/size.ts";
import type { Cell } from "../model/cell.ts";
import type { Ends } from "../model/ends.ts";
import { type Grid, NO_CELL } from "../model/grid.ts";
import { GOAL_MARKS, START_MARKS } from "./text/characters.ts";
import type { Label } from "./text/surroundings.ts";

/** The start and goals as `[x, y]`. */
export interface EndPositions {
  start: Cell | null;
  goals: Iterable<Cell>;
}

/** Converts the positions to cell indexes. */
export function locateEnds(grid: Grid, { start, goals }: EndPositions): Ends {
  const locate = (place: Cell): number => {
    const cell = grid.cellAt(...place);
    if (cell === NO_CELL) throw badFile(`The mark at ${place} is in a wall.`);
    return cell;
  };
  return { start: start ? locate(start) : NO_CELL, goals: Array.from(goals, locate) };
}

/** Collects the marks (S, G and the like) of a drawing, and picks the ends from them or from the gaps in its border. */
export class EndFinder {
  start: Cell | null = null;
  /** x, y, x, y, … of the goals. Flat, because a Pacman file has a goal at every dot. */
  private readonly coordinates: number[] = [];
  private startPlace: Place = "";

  get hasMarks(): boolean {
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

  /** Records `text` if it is a start or goal mark, and returns whether it is one. */
  addIfMark(text: string, x: number, y: number, where: () => Place): boolean {
    if (text.length !== 1) return false;
    if (GOAL_MARKS.includes(text)) {
      this.addGoal(x, y);
      return true;
    }
    if (!START_MARKS.includes(text)) return false;
    if (this.start) {
      const first = describePlace(this.startPlace).toLowerCase();
      const fault = `"${text}" is a second start, after that at ${first}, and either may be meant. Keep one.`;
      throw ambiguousFile(fault, undefined, where());
    }
    this.start = [x, y];
    this.startPlace = where();
    return true;
  }

  /**
   * Picks the ends. Marks come first. Without any, exactly two gaps are the entrance and the exit: the left one is the
   * entrance, unless labels say otherwise. Each of `openings` lists the cells of one gap.
   */
  ends(openings: readonly Cell[][], size: Size, labels: readonly Label[]): EndPositions {
    const gaps = openings.toSorted(([a], [b]) => leftThenUpper(a, b));
    if (this.hasMarks) return this.markedEnds(gaps);
    if (gaps.length !== 2) return { start: null, goals: [] };
    const distance = ({ x, y }: Label, [[gapX, gapY]]: Cell[]): number =>
      Math.abs(x - (gapX + 0.5) / size.cols) + Math.abs(y - (gapY + 0.5) / size.rows);
    const labelDistance = ([entrance, exit]: Cell[][]): number =>
      labels.reduce((sum, label) => sum + distance(label, label.isStart ? entrance : exit), 0);
    const [entrance, exit] = labelDistance(gaps.toReversed()) < labelDistance(gaps) ? gaps.toReversed() : gaps;
    return { start: entrance[0], goals: exit };
  }

  /** Where only the start or only the goal is marked, the other end is the one gap that holds no mark. */
  private markedEnds(gaps: readonly Cell[][]): EndPositions {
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
 * Groups the open parts of a border into gaps. `border` goes once round the maze, with the cell inside each opening
 * and undefined for each wall. If an opening turns a corner, the maze has no outer wall, and so no gaps.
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
