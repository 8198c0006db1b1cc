import { badValue } from "../errors.ts";
import { type Checked, type Given, type OptionSet, readOptions } from "../options/read.ts";
import { anyCells, type Cell, cellPairs } from "./cell.ts";
import { costsKind, readCosts, tabulateCosts } from "./costs.ts";
import type { MazeData } from "./data.ts";
import { locateEnds } from "./ends.ts";
import { type Grid, NO_CELL } from "./grid.ts";
import { dataOf, Maze } from "./maze.ts";
import { endOptions } from "./options.ts";
import { firstSide } from "./sides.ts";
import type { StoredMaze } from "./stored.ts";

const editOptions = {
  remove: anyCells,
  add: anyCells,
  open: cellPairs,
  close: cellPairs,
  costs: costsKind,
  ...endOptions,
} satisfies OptionSet;

export type MazeEdits = Given<typeof editOptions>;

/**
 * A new maze of the same size, changed in the order `remove`, `add`, `open`, `close`, `costs`, `start`, `goal`.
 *
 * @example
 * const withDoor = editMaze(generateMaze({ seed: 1 }), { open: [[[0, 0], [1, 0]]] });
 */
export function editMaze(maze: Maze | StoredMaze, edits?: MazeEdits): Maze {
  const before = dataOf(maze);
  const checked = readOptions(editOptions, edits);
  const { grid, open, costs, ...ends } = changeCells(before, checked);
  for (const pair of checked.open ?? []) grid.setPassage(open, ...locatePassage(grid, pair, "open"), true);
  for (const pair of checked.close ?? []) grid.setPassage(open, ...locatePassage(grid, pair, "close"), false);
  return new Maze({
    grid,
    open,
    costs: checked.costs ? tabulateCosts(grid, readCosts(grid, checked.costs)) : costs,
    ...locateEnds(grid, checked, ends),
  });
}

/** The `open` that it gives is a copy, which the caller may go on to change. */
function changeCells(maze: MazeData, { remove, add }: Checked<typeof editOptions>): MazeData {
  const open = maze.open.slice();
  if (!remove && !add) return { ...maze, open };
  const removed = new Set(remove?.map((place) => maze.grid.locatePlace(place, "remove")));
  const added = new Set(add?.map((place) => maze.grid.locatePlace(place, "add")));
  const grid = maze.grid.withCells(removed, added);
  if (grid.cellCount === 0) throw badValue("remove", undefined, "must leave at least one cell.");

  const setAll = (on: Grid, cell: number, isOpen: boolean): void => {
    for (let rest = on.exits[cell]; rest; rest &= rest - 1) on.setPassage(open, cell, firstSide(rest), isOpen);
  };
  for (const cell of removed) setAll(maze.grid, cell, false);
  for (const cell of added) setAll(grid, cell, true);
  const { costs } = maze;
  return {
    grid,
    open,
    costs: costs && tabulateCosts(grid, (cell) => (added.has(cell) ? 1 : costs[cell])),
    start: removed.has(maze.start) ? NO_CELL : maze.start,
    goals: maze.goals.filter((goal) => !removed.has(goal)),
  };
}

function locatePassage(grid: Grid, pair: [Cell, Cell], option: string): [cell: number, side: number] {
  const [cell, other] = pair.map((place) => grid.locate(place, option));
  const side = grid.sideTo(cell, other, grid.exits[cell]);
  if (side < 0) throw badValue(option, pair, `takes pairs of neighbours, and ${pair[0]} is not beside ${pair[1]}.`);
  return [cell, side];
}
