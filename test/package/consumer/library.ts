// Compiled against the installed package, never run. The expected errors show that its types have not decayed to any.
import { type Cell, generateMaze, InputError, type Maze, parseMaze, solveMaze, toSvg, toText } from "mazewright";
import { toPng } from "mazewright/export";
import { type Pixels, parseMazeImage } from "mazewright/image";
import { generatePuzzle, type Move, solvePuzzle } from "mazewright/puzzle";
import { solve } from "mazewright/search";

const maze: Maze = parseMaze(JSON.stringify(generateMaze({ algo: "wilson", size: 5, seed: 42, start: [1, 1] })));
const answer = solveMaze(maze, { maxG: 40, search: "greedy" });

export const way: readonly Cell[] = answer.status === "solved" ? answer.path : [];
export const exits: Cell[][] = [...maze.allCells()].map((cell) => maze.links(cell));
export const drawings: string[] = [toText(maze, { style: "blocks" }), toSvg(maze, { solution: answer, cellSize: 9 })];
export const picture: Blob = new Blob([await toPng(generateMaze({ algo: "reverse-backtracker" }))]);
export const read = (file: Uint8Array | Pixels): Promise<Maze> => parseMazeImage(file);
const counting = { start: 1, isGoal: (n: number) => n > 9, successors: (n: number) => [{ state: n + 1, move: "add" }] };
export const counted: number[] | undefined = solve(counting, { onExpand: ({ state }) => state.toFixed() }).path;
export const named: (string | null)[] | undefined = solve(counting).moves;
export const cost: number = answer.status === "solved" ? answer.cost : 0;
export const messageOf = (error: unknown): string => (error instanceof InputError ? error.message : "");
export const moves: Move[] | undefined = (await solvePuzzle(generatePuzzle({ size: 4 }), { maxG: 60 })).moves;

// @ts-expect-error: no such goal
generatePuzzle({ goal: "spiral" });
// @ts-expect-error: no such algorithm
generateMaze({ algo: "wilsen" });
// @ts-expect-error: no such option
generateMaze({ width: 5 });
// @ts-expect-error: the states are numbers
solve({ ...counting, heuristic: (town: string) => town.length });
// @ts-expect-error: a picture is not text
parseMazeImage("maze.png");
// @ts-expect-error: only text has a style
toSvg(maze, { style: "ascii" });
// @ts-expect-error: only a solved answer is sure to have a path
answer.path.length;
