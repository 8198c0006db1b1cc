import type { Random } from "../../random.ts";
import type { Grid } from "../model/grid.ts";
import { Regions } from "../model/regions.ts";
import { firstSide } from "../model/sides.ts";
import { DOWN, LEFT, RIGHT, UP } from "../model/topology/square.ts";
import { BuildEvent, type Builder, packWall } from "./generators/builder.ts";

/** An open rectangle of cells, by its top left. */
export interface Room {
  x: number;
  y: number;
  cols: number;
  rows: number;
}

const TRIES_FOR_A_ROOM = 30;
/** Placing rooms checks at most about this many places for each place of the grid, so it takes linear time. */
const CHECKS_PER_PLACE = 4;

/** Calls `visit` with each place of a room and its sides that lead to the others, until it returns false. */
export function everyPlace(grid: Grid, room: Room, visit: (cell: number, inward: number) => boolean): boolean {
  const [right, bottom] = [room.x + room.cols - 1, room.y + room.rows - 1];
  for (let y = room.y; y <= bottom; y++) {
    for (let x = room.x; x <= right; x++) {
      const inward =
        (+(y > room.y) << UP) | (+(x < right) << RIGHT) | (+(y < bottom) << DOWN) | (+(x > room.x) << LEFT);
      if (!visit(y * grid.cols + x, inward)) return false;
    }
  }
  return true;
}

/** Whether a room has all its cells, and no wall between them. */
export function isOpenRoom(grid: Grid, open: Uint8Array, room: Room): boolean {
  return everyPlace(grid, room, (cell, inward) => (open[cell] & inward) === inward);
}

/** Tries random rectangles, and keeps those that lie on cells and touch no other room. The result is in reading order. */
export function placeRooms(grid: Grid, random: Random, count: number, longestSide: number): Room[] {
  const rooms: Room[] = [];
  if (count === 0 || Math.min(grid.rows, grid.cols) < 2) return rooms;
  const isFree = grid.present.slice();
  const drawSide = (most: number): number => 2 + random.below(Math.min(longestSide, most) - 1);
  let checks = CHECKS_PER_PLACE * grid.size + 1000;
  for (let tries = TRIES_FOR_A_ROOM * count; tries > 0 && checks > 0 && rooms.length < count; tries--) {
    const [cols, rows] = [drawSide(grid.cols), drawSide(grid.rows)];
    const room = { x: random.below(grid.cols - cols + 1), y: random.below(grid.rows - rows + 1), cols, rows };
    checks -= CHECKS_PER_PLACE;
    if (!everyPlace(grid, room, (cell) => checks-- > 0 && isFree[cell] === 1)) continue;
    rooms.push(room);
    const [left, right] = [Math.max(0, room.x - 1), Math.min(grid.cols, room.x + cols + 1)];
    for (let y = Math.max(0, room.y - 1); y <= room.y + rows; y++)
      isFree.fill(0, y * grid.cols + left, y * grid.cols + right);
  }
  return rooms.sort((one, other) => one.y - other.y || one.x - other.x);
}

/** For each place, 1 if it is in a room. */
export function markRooms(grid: Grid, rooms: readonly Room[]): Uint8Array {
  const isInRoom = new Uint8Array(grid.size);
  for (const { x, y, cols, rows } of rooms) {
    for (let row = y; row < y + rows; row++) isInRoom.fill(1, row * grid.cols + x, row * grid.cols + x + cols);
  }
  return isInRoom;
}

/** Removes the inner walls of each room, and then shuts the doors that make loops. With each room counted as one cell, the maze stays perfect. */
export function openRooms(builder: Builder, rooms: readonly Room[]): void {
  if (rooms.length === 0) return;
  const { grid, open, random, recording } = builder;
  const doors: number[] = [];
  for (const room of rooms) {
    everyPlace(grid, room, (cell, inward) => {
      for (let rest = inward & ~open[cell]; rest; rest &= rest - 1) builder.carve(cell, firstSide(rest));
      for (let rest = open[cell] & ~inward; rest; rest &= rest - 1) {
        doors.push(packWall(cell, firstSide(rest)));
        grid.setPassage(open, cell, firstSide(rest), false);
      }
      return true;
    });
  }
  const regions = Regions.joinedBy(grid, open);
  random.shuffle(doors);
  for (const door of doors) {
    const [cell, side] = [door >> 3, door & 7];
    if (regions.join(cell, grid.neighbour(cell, side))) grid.setPassage(open, cell, side, true);
    else recording?.add(BuildEvent.walled, cell, side);
  }
}
