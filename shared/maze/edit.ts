import { badValue, conflict } from "../errors.ts";
import { type Checked, type Given, type OptionSet, readOptions } from "../options/read.ts";
import { everyPlace, isOpenRoom } from "./building/rooms.ts";
import { anyCells, type Cell, cellPairs } from "./model/cell.ts";
import { costsKind, readCosts, tabulateCosts } from "./model/costs.ts";
import type { MazeData } from "./model/data.ts";
import { dataOf } from "./model/data-of.ts";
import { locateEnds } from "./model/ends.ts";
import { type Grid, NO_CELL } from "./model/grid.ts";
import { Maze } from "./model/maze.ts";
import { firstSide } from "./model/sides.ts";
import type { StoredMaze } from "./model/stored.ts";
import { endOptions } from "./options.ts";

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
  refuseCrossings(before.grid, checked);
  const { grid, open, costs, rooms, rock, ...ends } = changeCells(before, checked);
  for (const pair of checked.open ?? []) grid.setPassage(open, ...locatePassage(grid, pair, "open"), true);
  for (const pair of checked.close ?? []) grid.setPassage(open, ...locatePassage(grid, pair, "close"), false);
  return new Maze({
    grid,
    open,
    rock,
    reveal: before.reveal,
    rooms: rooms?.filter((room) => isOpenRoom(grid, open, room)),
    costs: checked.costs ? tabulateCosts(grid, readCosts(grid, checked.costs)) : costs,
    ...locateEnds(grid, checked, ends),
  });
}

/** The `open` that it gives is a copy, which the caller may go on to change. */
function changeCells(maze: MazeData, { remove, add }: Checked<typeof editOptions>): MazeData {
  const open = maze.open.slice();
  if (!remove && !add) return { ...maze, open };
  if (maze.grid.topology.outline)
    throw conflict(remove ? "remove" : "add", remove ?? add, "here: a smooth outline fixes the cells");
  const removed = new Set(remove?.map((place) => maze.grid.locatePlace(place, "remove")));
  const added = new Set(add?.map((place) => maze.grid.locatePlace(place, "add")));
  const present = maze.grid.present.slice();
  for (const cell of removed) present[cell] = 0;
  for (const cell of added) present[cell] = 1;
  const grid = maze.grid.withCells(present);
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
    rooms: maze.rooms?.filter((room) => everyPlace(grid, room, (cell) => !removed.has(cell))),
    rock: maze.rock?.map((isRock, place) => +(!present[place] && (isRock || removed.has(place)))),
    costs: costs && tabulateCosts(grid, (cell) => (added.has(cell) ? 1 : costs[cell])),
    start: removed.has(maze.start) ? NO_CELL : maze.start,
    goals: maze.goals.filter((goal) => !removed.has(goal)),
  };
}

/** Refuses an edit that would change a crossing, the passages over and under it, or the cells that they lead to. */
function refuseCrossings(grid: Grid, { remove, add, open, close }: Checked<typeof editOptions>): void {
  const { weave } = grid.topology;
  if (!weave) return;
  const flat = weave.flat.numbering(grid);
  const involves = (cell: number, side: number): boolean =>
    Boolean(weave.under[cell] || weave.under[flat.neighbour(cell, side)] || weave.under[grid.neighbour(cell, side)]);
  const refuse = (option: string, value: Cell | Cell[]): never => {
    throw conflict(option, value, "here: a crossing and its passages cannot be edited");
  };
  for (const [option, places = []] of Object.entries({ remove, add })) {
    for (const place of places) {
      const cell = grid.locatePlace(place, option);
      for (let rest = grid.exits[cell]; rest; rest &= rest - 1)
        if (involves(cell, firstSide(rest))) refuse(option, place);
    }
  }
  for (const [option, pairs = []] of Object.entries({ open, close })) {
    for (const pair of pairs) {
      const [cell, other] = pair.map((place) => grid.locatePlace(place, option));
      const side = grid.sideTo(cell, other, grid.exits[cell]);
      if (weave.under[cell] || weave.under[other] || (side >= 0 && involves(cell, side))) refuse(option, pair);
    }
  }
}

function locatePassage(grid: Grid, pair: [Cell, Cell], option: string): [cell: number, side: number] {
  const [cell, other] = pair.map((place) => grid.locate(place, option));
  const side = grid.sideTo(cell, other, grid.exits[cell]);
  if (side < 0) throw badValue(option, pair, `takes pairs of neighbours, and ${pair[0]} is not beside ${pair[1]}.`);
  return [cell, side];
}
