import { breadthFirst, sideBack } from "../../model/breadth-first.ts";
import { countSides } from "../../model/sides.ts";
import type { MoveTable } from "./move-table.ts";
import { type Router, SegmentPath } from "./segment-path.ts";

export function hasLoops(table: MoveTable): boolean {
  let [cells, moves] = [0, 0];
  for (const each of table.moves) {
    cells += +(each !== 0);
    moves += countSides(each);
  }
  return moves / 2 > cells - table.lastCells().length;
}

/**
 * For mazes without loops. The only path between two cells goes through their lowest common ancestor, so no search is
 * needed.
 */
export class Forest implements Router {
  private readonly table: MoveTable;
  private readonly depths: Int32Array;
  /** The side that leads to each cell's parent. */
  private readonly upward: Uint8Array;

  constructor(table: MoveTable) {
    const { grid, moves } = table;
    const { distances } = breadthFirst(grid, moves, table.lastCells());
    this.table = table;
    this.depths = distances;
    this.upward = moves.map((sides, cell) => (distances[cell] > 0 ? sideBack(grid, distances, cell, sides) : 0));
  }

  find(start: number, goal: number): SegmentPath {
    const { table, depths, upward } = this;
    const { grid } = table;
    const path = new SegmentPath(goal, 0);
    const climbed: number[] = [];
    let [from, to] = [start, goal];
    const stepBack = (cell: number, side: number): void => {
      path.prepend(cell, side);
      path.cost += table.cost(side, to);
      to = cell;
    };
    while (from !== to) {
      if (depths[from] < depths[to]) {
        stepBack(grid.neighbour(to, upward[to]), grid.opposite(to, upward[to]));
      } else {
        climbed.push(from);
        from = grid.neighbour(from, upward[from]);
      }
    }
    for (const cell of climbed.reverse()) stepBack(cell, upward[cell]);
    return path;
  }
}
