import { InputError } from "../../../shared/errors.ts";
import { toDrawable } from "../../../shared/maze/drawing/drawable.ts";
import { editMaze } from "../../../shared/maze/edit.ts";
import type { Cell } from "../../../shared/maze/model/cell.ts";
import type { MazeData } from "../../../shared/maze/model/data.ts";
import { heldData, Maze } from "../../../shared/maze/model/maze.ts";
import { hasSide } from "../../../shared/maze/model/sides.ts";

/** What it costs to enter mud, where plain ground costs 1. */
export const MUD_COST = 5;

/** One thing to do to a maze. `clear` takes away a block or mud. */
export type Change =
  | { kind: "wall" | "passage"; cell: number; side: number }
  | { kind: "block" | "mud" | "clear" | "start"; cell: number }
  | { kind: "goal"; cell: number; index: number };

/** The label that says why a change was not made. */
export type Refusal = "fixedCrossing" | "fixedOutline" | "needsFreeCell";

export const isMud = ({ costs }: MazeData, cell: number): boolean => (costs?.[cell] ?? 1) > 1;

/** For each place, 1 if it is drawn as a block. Other places without a cell are outside the maze. */
export function blocksOf(maze: MazeData): Uint8Array | undefined {
  return maze.rock ?? (maze.grid.masked ? toDrawable(maze).solid : undefined);
}

/** Makes the changes that can be made. It returns the same maze if none has an effect. */
export function applyChanges(before: MazeData, changes: Change[]): { maze: MazeData; refusal: Refusal | undefined } {
  const blocks = blocksOf(before);
  const verdicts = changes.map((change) => judge(before, blocks, change));
  const wanted = changes.filter((_, i) => verdicts[i] === true);
  let refusal = verdicts.find((verdict) => typeof verdict === "string");
  let maze = before;
  // One at a time in a weave, so that a crossing does not stop the rest of a stroke.
  const { weave } = before.grid.topology;
  for (const batch of weave ? wanted.map((change) => [change]) : [wanted]) {
    try {
      if (batch.length > 0) maze = edit(maze, batch);
    } catch (error) {
      if (!weave || !(error instanceof InputError)) throw error;
      refusal = "fixedCrossing";
    }
  }
  return { maze, refusal };
}

/** Whether a change has an effect, or why it is refused. */
function judge(maze: MazeData, blocks: Uint8Array | undefined, change: Change): boolean | Refusal {
  const { grid, open, start, goals } = maze;
  const { cell } = change;
  const isCell = grid.present[cell] === 1;
  const isFree = isCell && cell !== start && !goals.includes(cell);
  switch (change.kind) {
    case "wall":
    case "passage":
      if (grid.topology.weave?.under[cell]) return "fixedCrossing";
      if (!hasSide(grid.exits[cell], change.side)) return isCell && "fixedOutline";
      return hasSide(open[cell], change.side) === (change.kind === "wall");
    case "block":
      return isCell && (isFree || "needsFreeCell");
    case "mud":
      return isCell && maze.costs?.[cell] !== MUD_COST;
    case "clear":
      return isCell ? isMud(maze, cell) : Boolean(blocks?.[cell]);
    default:
      return cell !== (change.kind === "goal" ? goals[change.index] : start) && (isFree || "needsFreeCell");
  }
}

function edit(maze: MazeData, changes: Change[]): MazeData {
  const { grid } = maze;
  const placeOf = (cell: number): Cell => grid.placeOf(cell);
  const goals = [...maze.goals];
  const costs = new Map<number, number>();
  const lists = { remove: [] as Cell[], add: [] as Cell[], open: [] as Cell[][], close: [] as Cell[][] };
  let { start } = maze;
  for (const change of changes) {
    const { kind, cell } = change;
    if ("side" in change) {
      lists[kind === "wall" ? "close" : "open"].push([cell, grid.neighbour(cell, change.side)].map(placeOf));
    } else if (change.kind === "goal") goals[change.index] = cell;
    else if (kind === "start") start = cell;
    else if (kind === "block") lists.remove.push(placeOf(cell));
    else if (grid.present[cell]) costs.set(cell, kind === "mud" ? MUD_COST : 1);
    else lists.add.push(placeOf(cell));
  }
  const costAt = ([x, y]: Cell): number => {
    const cell = grid.rowStart(y) + x;
    return costs.get(cell) ?? maze.costs?.[cell] ?? 1;
  };
  // Without `rock`, a removed cell would be drawn as a hole in the maze.
  const hasBlocks = lists.remove.length + lists.add.length > 0;
  const rock = hasBlocks ? (blocksOf(maze) ?? new Uint8Array(grid.size)) : maze.rock;
  const edited = editMaze(new Maze({ ...maze, rock, start, goals }), {
    ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)),
    ...(costs.size > 0 && { costs: costAt }),
  });
  const data = heldData(edited) as MazeData;
  return data.grid.masked ? data : { ...data, rock: undefined };
}
