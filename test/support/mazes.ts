import { expect } from "vitest";
import { parseMaze } from "../../shared/index.ts";

/** The step of each side of a square cell, in the order of the stored form's bits. */
export const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

/** A square maze, by way of the stored form. `isOpen` is asked about a cell and the one right of it or below it. */
export function squareMaze({ rows, cols, start, goals, isCell = (_x, _y) => true, isOpen = (_x, _y, _side) => true }) {
  const has = (x, y) => x < cols && y < rows && isCell(x, y);
  const cells = Array.from({ length: rows }, (_, y) => Array.from({ length: cols }, (_, x) => (has(x, y) ? 0 : null)));
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < cols; x++) {
      if (has(x, y) && has(x + 1, y) && isOpen(x, y, "right")) {
        cells[y][x] |= 2;
        cells[y][x + 1] |= 8;
      }
      if (has(x, y) && has(x, y + 1) && isOpen(x, y, "down")) {
        cells[y][x] |= 4;
        cells[y + 1][x] |= 1;
      }
    }
  }
  return parseMaze({ version: 1, shape: "square", rows, cols, start, goals, sides: Object.keys(STEPS), cells });
}

/** A maze drawn in blocks: `#` is no cell, `S` the start, `G` a goal, and `/` ends a row. */
export function blockMaze(drawing) {
  const lines = drawing.split("/");
  const find = (mark) => lines.flatMap((line, y) => [...line].flatMap((each, x) => (each === mark ? [[x, y]] : [])));
  const isCell = (x, y) => lines[y][x] !== "#";
  return squareMaze({
    rows: lines.length,
    cols: lines[0].length,
    start: find("S")[0] ?? null,
    goals: find("G"),
    isCell,
  });
}

export function wallsOf(maze) {
  return maze.toJSON().cells;
}

export function isLinked(maze, from, [x, y]) {
  return maze.links(from).some((link) => link[0] === x && link[1] === y);
}

/** The moves to each cell that can be reached, keyed by "x,y". `admits` may bar a cell at a distance. */
export function breadthFirst(maze, start, admits = (_cell, _moves) => true) {
  const distances = new Map(admits(start, 0) ? [[String(start), 0]] : []);
  const queue = distances.size > 0 ? [start] : [];
  for (const cell of queue) {
    const moves = distances.get(String(cell)) + 1;
    for (const next of maze.links(cell)) {
      if (distances.has(String(next)) || !admits(next, moves)) continue;
      distances.set(String(next), moves);
      queue.push(next);
    }
  }
  return distances;
}

/** Exactly one way between any two cells: all are joined, by one passage fewer than there are cells. */
export function expectPerfect(maze) {
  const cells = [...maze.allCells()];
  const oneWay = cells.filter((cell) => !maze.links(cell).every((link) => isLinked(maze, link, cell)));
  expect(oneWay).toEqual([]);
  expect(breadthFirst(maze, cells[0]).size).toBe(cells.length);
  expect(cells.reduce((sum, cell) => sum + maze.links(cell).length, 0)).toBe(2 * (cells.length - 1));
}

export const SHAPES = ["square", "hex", "triangle", "circle"];

export const countWays = (maze, cell) => maze.links(cell).length;

export const deadEndsOf = (maze) => [...maze.allCells()].filter((cell) => countWays(maze, cell) === 1);

/** Each passage once, as "x,y x,y". */
export function passagesOf(maze) {
  const pairs = [...maze.allCells()].flatMap((cell) => maze.links(cell).map((link) => [cell, link].sort().join(" ")));
  return new Set(pairs);
}

/** The places of a square maze that have no cell and can be reached from beyond its rectangle, as "x,y". */
export function outsideOf(maze) {
  const cells = new Set([...maze.allCells()].map(String));
  const outside = new Set(["-1,-1"]);
  for (const place of outside) {
    const [x, y] = place.split(",").map(Number);
    for (const [dx, dy] of Object.values(STEPS)) {
      const isNear = x + dx >= -1 && x + dx <= maze.cols && y + dy >= -1 && y + dy <= maze.rows;
      if (isNear && !cells.has(`${x + dx},${y + dy}`)) outside.add(`${x + dx},${y + dy}`);
    }
  }
  return [...outside];
}
