// Reads the fields that only version 2 of the stored form has.

import { badFile } from "../../errors.ts";
import { oneOf, wholeNumber } from "../../options/kinds.ts";
import { readValue } from "../../options/read.ts";
import type { Size } from "../../options/size.ts";
import { quote } from "../../words.ts";
import { everyPlace, isOpenRoom, type Room } from "../building/rooms.ts";
import type { MazeOptions } from "../options.ts";
import { oneCell } from "./cell.ts";
import { isCost, tabulateCosts } from "./costs.ts";
import { Grid } from "./grid.ts";
import { firstSide, hasSide } from "./sides.ts";
import { isAllRock } from "./stored.ts";
import { HORIZONTAL, VERTICAL } from "./topology/square.ts";
import type { Topology } from "./topology/topology.ts";
import { woven } from "./topology/woven.ts";
import { wrapped } from "./topology/wrapped.ts";

export function readList(name: string, value: unknown, length?: number): unknown[] {
  if (!Array.isArray(value)) throw badFile(`${name} must be a list, not ${quote(value)}.`);
  if (length !== undefined && value.length !== length) {
    throw badFile(`${name} must have ${length} entries, as rows and cols say, and has ${value.length}.`);
  }
  return Array.from(value);
}

/** The stored maze's grid: its shape's, or a wrapped or woven one if it has `wrap` or `crossings`. */
export function readStoredGrid(
  plain: Topology,
  size: Size,
  mask: Uint8Array,
  cells: unknown[][],
  { wrap, crossings = [], rooms = [] }: Record<string, unknown>,
): Grid {
  const places = readList("crossings", crossings);
  const squareOnly = { wrap: wrap !== undefined, crossings: places.length, rooms: readList("rooms", rooms).length };
  for (const [name, isUsed] of Object.entries(squareOnly)) {
    if (isUsed && !plain.isRectangular) throw badFile(`${name} is for square cells, and shape is ${plain.shape}.`);
  }
  const topology =
    wrap === undefined ? plain : wrapped(size, readValue("wrap", oneOf(["x", "y", "both"]), wrap), places.length > 0);
  const flat = new Grid(topology, size, mask);
  if (places.length === 0) return flat;

  const sidesOf = (cell: number): number => Number(cells[flat.rowOf(cell)][cell % size.cols]);
  const under = new Uint8Array(flat.size);
  for (const place of places) {
    const cell = flat.locate(readValue("crossings", oneCell, place), "crossings");
    const refuse = (fault: string): never => {
      throw badFile(`crossings has ${flat.placeOf(cell)}, which ${fault}.`);
    };
    if (under[cell]) refuse("it has twice");
    if (sidesOf(cell) !== HORIZONTAL && sidesOf(cell) !== VERTICAL)
      refuse("must have two opposite sides open, and no other");
    under[cell] = sidesOf(cell) ^ HORIZONTAL ^ VERTICAL;
    for (let rest = under[cell]; rest; rest &= rest - 1) {
      const side = firstSide(rest);
      if (
        !hasSide(flat.exits[cell], side) ||
        !hasSide(sidesOf(flat.neighbour(cell, side)), flat.opposite(cell, side))
      ) {
        refuse(`has no cell that is open toward it on its ${topology.sides[side]} side`);
      }
    }
  }
  return new Grid(woven(topology, under), size, mask);
}

/** A room must have no inner wall, which also rules out a crossing in it. */
export function readStoredRooms(grid: Grid, open: Uint8Array, given: unknown = []): Room[] {
  const list = readList("rooms", given);
  const isTaken = new Uint8Array(list.length && grid.size);
  return list.map((fields, i) => {
    const read = (name: keyof Room, least: number, most: number): number =>
      readValue(`rooms[${i}].${name}`, wholeNumber(least, most), (fields as Room | null)?.[name]);
    const [x, y] = [read("x", 0, grid.cols - 2), read("y", 0, grid.rows - 2)];
    const room = { x, y, cols: read("cols", 2, grid.cols - x), rows: read("rows", 2, grid.rows - y) };
    if (!everyPlace(grid, room, (cell) => isTaken[cell]++ === 0)) throw badFile(`rooms[${i}] overlaps another room.`);
    if (!isOpenRoom(grid, open, room))
      throw badFile(`rooms[${i}] has a wall in it, a crossing, or a place with no cell.`);
    return room;
  });
}

export function readStoredRock(grid: Grid, given: unknown = [], options?: MazeOptions): Uint8Array | undefined {
  const places = readList("rock", given);
  if (isAllRock(options) && grid.masked) return grid.whole().present.map((isPlace, i) => isPlace - grid.present[i]);
  if (places.length === 0) return undefined;
  const rock = new Uint8Array(grid.size);
  for (const each of places) {
    const place = grid.locatePlace(readValue("rock", oneCell, each), "rock");
    if (grid.present[place]) throw badFile(`rock has ${grid.placeOf(place)}, where there is a cell.`);
    rock[place] = 1;
  }
  return rock;
}

export function readStoredCosts(grid: Grid, given: unknown): Float64Array | undefined {
  if (given === undefined) return undefined;
  const rows = readList("costs", given, grid.rows).map((row, y) => readList(`costs[${y}]`, row, grid.cols));
  return tabulateCosts(grid, (cell) => {
    const [x, y] = grid.placeOf(cell);
    const cost = rows[y][x];
    if (isCost(cost)) return cost;
    throw badFile(`costs[${y}][${x}] must be a number of 1 or more, as there is a cell there, not ${quote(cost)}.`);
  });
}

export function readStoredReveal({ topology }: Grid, reveal: unknown = false): boolean {
  if (typeof reveal !== "boolean") throw badFile(`reveal must be true or false, not ${quote(reveal)}.`);
  if (reveal && !topology.isRectangular) throw badFile("reveal is for square cells, with no wrap and no crossings.");
  if (reveal && topology.outline) throw badFile("reveal cannot be used with an outline.");
  return reveal;
}
