import type { Cell } from "../../shared/maze/model/cell.ts";
import type { MazeData } from "../../shared/maze/model/data.ts";
import type { MazeAnswer } from "../../shared/maze/solving/solve.ts";
import type { LimitValues } from "../../shared/search/limits.ts";
import { rounded } from "../../shared/words.ts";
import { answerValues, COMMON_LABELS, type Say } from "../common/labels.ts";

/** Every word that the element shows or says. `{name}` stands for a value. */
export const MAZE_LABELS = {
  ...COMMON_LABELS,

  maze: {
    one: { one: "A maze of {rows} row and {cols} column.", other: "A maze of {rows} row and {cols} columns." },
    other: { one: "A maze of {rows} rows and {cols} column.", other: "A maze of {rows} rows and {cols} columns." },
  },
  roundMaze: { one: "A round maze of {rows} ring.", other: "A round maze of {rows} rings." },
  ends: "Start: {start}. Goal: {goal}.",
  noEnds: "This maze needs a start and a separate goal to be played.",
  place: "Row {row}, column {col}",
  roundPlace: "Ring {y}, cell {col}",
  position: "{place}. Open: {ways}.",
  back: "{side} (back)",
  under: "{side} (under a crossing)",
  wraps: "{side} (round the edge)",
  numbered: "{side}: key {key}",

  fresh: "A new maze.",
  help: "Reach the star: drag the dot, or use the arrow keys or the buttons.",
  forkHelp: "Reach the star: drag the dot, or use the arrow keys. Shift takes the other way at a fork.",
  noPadHelp: "Reach the star: drag the dot, or use the arrow keys.",
  runHelp: "Reach the star: swipe, or use the arrow keys. The dot runs to the next fork.",
  runForkHelp: "Reach the star: swipe, or use the arrow keys, to run to the next fork. Shift takes the other way.",
  wholeMaze: "Show the whole maze",
  iconHelp: "Reach the goal: drag the player, or use the arrow keys.",
  moves: "Moves: {moves}",
  blocked: "A wall is in the way.",
  blockedCell: "That cell is blocked.",
  atStart: "You are at the start.",
  advice: "Hint: go {side}.",
  complete: {
    one: "You made it in {moves} move. The shortest way has {shortest}.",
    other: "You made it in {moves} moves. The shortest way has {shortest}.",
  },

  solved: { one: "The way shown has {length} move.", other: "The way shown has {length} moves." },
  cheapest: {
    one: "The way shown is the cheapest: {length} move at a cost of {cost}.",
    other: "The way shown is the cheapest: {length} moves at a cost of {cost}.",
  },
  solvedWithCost: {
    one: "The way shown has {length} move at a cost of {cost}.",
    other: "The way shown has {length} moves at a cost of {cost}.",
  },
  unsolvable: "This maze has no solution.",
  "out-of-limits": "There is no solution within the limits: {limits}.",
  "out-of-budget": {
    one: "The search stopped after {expanded} state without a solution.",
    other: "The search stopped after {expanded} states without a solution.",
  },
  partial: {
    one: "The line shows the closest that it came, in {length} move.",
    other: "The line shows the closest that it came, in {length} moves.",
  },
  partialWithCost: {
    one: "The line shows the closest that it came, in {length} move at a cost of {cost}.",
    other: "The line shows the closest that it came, in {length} moves at a cost of {cost}.",
  },

  wall: "Wall",
  block: "Block",
  mud: "Mud",
  erase: "Erase",
  start: "Start",
  goal: "Goal",
  undo: "Undo",
  redo: "Redo",
  undone: "Undone.",
  redone: "Redone.",
  outside: "outside the maze",
  wallHelp: "Drag along the lines to draw walls. Tap one to add or remove it.",
  blockHelp: "Drag to fill cells. Tap one to fill or clear it.",
  mudHelp: "Drag to spread mud. A step into it costs {cost}.",
  eraseHelp: "Drag over walls, blocks and mud to erase them.",
  endHelp: "Tap a cell, or drag the dot or the star.",
  editKeys: "Arrows move, and Space uses the tool. Shift and an arrow draws. 1 to 8 switch a wall.",
  fixedCrossing: "A crossing and its passages cannot be edited.",
  fixedOutline: "The outer wall cannot be edited.",
  needsFreeCell: "That needs a free cell, with no block, start or goal.",

  play: "Play",
  pause: "Pause",
  step: "Step",
  speed: "Speed",
  progress: "Step {step} of {steps}",
  open: "Open {count}",
  closed: "Closed {count}",
  cut: "Cut off {count}",
  scores: "g {g} + h {h} = f {f}",
  tooLong: "The animation is skipped: it has over a million events.",
  notGenerated: "This maze came from a file, so its making cannot be shown.",

  up: "up",
  right: "right",
  down: "down",
  left: "left",
  "up-right": "up-right",
  "down-right": "down-right",
  "down-left": "down-left",
  "up-left": "up-left",
  in: "in",
  clockwise: "clockwise",
  counterclockwise: "counterclockwise",
  out: "out-{number}",
};

export type MazeLabels = typeof MAZE_LABELS;

export type SayMaze = Say<MazeLabels>;

/** The labels for a maze's size and for a cell, by whether it has rows or rings. */
const BY_DIMENSION = {
  row: { size: "maze", place: "place" },
  ring: { size: "roundMaze", place: "roundPlace" },
} as const;

export function sayPlace(say: SayMaze, { grid }: MazeData, [x, y]: Cell): string {
  return say(BY_DIMENSION[grid.topology.dimensions[0]].place, { x, y, row: y + 1, col: x + 1 });
}

export function saySide(say: SayMaze, { grid }: MazeData, side: number): string {
  const [, name, number] = grid.topology.sides[side].match(/^(.+?)(?:-(\d))?$/) as string[];
  return say(name as keyof MazeLabels, { number });
}

/** Names an open side of a cell, and says if it leads under a crossing or over a wrapping edge. */
export function sayExit(say: SayMaze, maze: MazeData, cell: number, side: number): string {
  const { grid } = maze;
  const next = grid.neighbour(cell, side);
  const beside = grid.topology.weave?.flat.numbering(grid).neighbour(cell, side) ?? next;
  const name = saySide(say, maze, side);
  const way = beside === next ? name : say("under", { side: name });
  return grid.wrapsBetween(cell, next) ? say("wraps", { side: way }) : way;
}

/** If moves differ in cost, the cost is reported too, since the cheapest path may not be the shortest. */
export function sayAnswer(say: SayMaze, { costs }: MazeData, answer: MazeAnswer, limits: LimitValues): string {
  const way = answer.status === "solved" ? answer : answer.partial;
  const costed = way && (costs || way.cost !== way.length) && { length: way.length, cost: rounded(way.cost) };
  if (costed && answer.status === "solved") return say(answer.optimal ? "cheapest" : "solvedWithCost", costed);
  const verdict = say(answer.status, answerValues(say, answer, limits));
  if (!answer.partial) return verdict;
  return `${verdict} ${costed ? say("partialWithCost", costed) : say("partial", answer.partial)}`;
}

/** The longest message that a game can end with, for reserving space. */
export function longestEnding(say: SayMaze): string {
  const counts = { moves: 9999, shortest: 9999, length: 9999 };
  return `${say("complete", counts)} ${say("solved", counts)}`;
}

/** The text alternative. It names at most four goals. */
export function sayMaze(say: SayMaze, maze: MazeData): string {
  const { topology, rows, cols } = maze.grid;
  const size = say(BY_DIMENSION[topology.dimensions[0]].size, { rows, cols });
  if (maze.start < 0 || maze.goals.length === 0) return size;
  const [start, ...goals] = [maze.start, ...maze.goals.slice(0, 4)].map((cell) =>
    sayPlace(say, maze, maze.grid.placeOf(cell)),
  );
  return `${size} ${say("ends", { start, goal: goals.join("; ") })}`;
}
