// Tells a maze with an outline, such as a heart, from the paper around it and in its holes.

import { findIslands } from "../../maze/building/masks/islands.ts";
import { breadthFirst } from "../../maze/model/breadth-first.ts";
import { Grid } from "../../maze/model/grid.ts";
import { Regions } from "../../maze/model/regions.ts";
import { countSides, hasSide } from "../../maze/model/sides.ts";
import { square } from "../../maze/model/topology/square.ts";
import type { ThinWallDraft } from "../../maze/reading/drafts.ts";

const MOST_GAPS = 2;

const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** Removes the rooms that are only paper: those outside the outline, and the bare ones that are walled off. */
export function removePaper(rooms: ThinWallDraft, solid: Uint8Array, isMarked: (cell: number) => boolean): void {
  const grid = new Grid(square, rooms.size);
  const { open } = rooms;
  const isOpen = (x: number, y: number, side: number): boolean => {
    const [cell, behind] = [grid.cellAt(x, y), grid.cellAt(x + STEPS[side][0], y + STEPS[side][1])];
    return cell >= 0 ? hasSide(open[cell], side) : behind < 0 || hasSide(open[behind], side ^ 2);
  };
  // A gap has a wall at both of its ends. Open paper has an end at which no wall stands.
  const isBare = (x: number, y: number): boolean =>
    isOpen(x, y, 0) && isOpen(x, y, 3) && isOpen(x - 1, y - 1, 1) && isOpen(x - 1, y - 1, 2);
  const wide = open.map((sides, cell) => {
    const [x, y] = grid.placeOf(cell);
    const corners = [isBare(x, y), isBare(x + 1, y), isBare(x + 1, y + 1), isBare(x, y + 1)];
    return (
      corners.reduce((wide, bare, side) => (bare || corners[(side + 1) % 4] ? wide | (1 << side) : wide), 0) & sides
    );
  });
  const unmarked = new Grid(
    square,
    rooms.size,
    solid.map((isSolid, cell) => (isSolid || isMarked(cell) ? 0 : 1)),
  );
  const onRim = [...wide.keys()].filter((cell) => unmarked.present[cell] && wide[cell] & ~grid.exits[cell]);
  const outside = breadthFirst(
    unmarked,
    wide.map((sides, cell) => sides & unmarked.exits[cell]),
    onRim,
  ).order;
  const isKept = solid.map((isSolid) => 1 - isSolid);
  for (const cell of outside) isKept[cell] = 0;
  // Paper is walled off from the maze, but for its gaps. Rooms behind a wide gap or a missing border are not.
  let leaks = 0;
  for (const cell of outside) {
    for (let side = 0; side < 4; side++)
      if (hasSide(open[cell] & unmarked.exits[cell], side)) leaks += isKept[grid.neighbour(cell, side)];
  }
  if (leaks > Math.min(MOST_GAPS, outside.length / 4) || !isKept.includes(1))
    for (const cell of outside) isKept[cell] = 1;

  const inside = new Grid(square, rooms.size, isKept);
  const passages = open.map((sides, cell) => sides & inside.exits[cell]);
  const regions = Regions.joinedBy(inside, passages);
  const [largest] = findIslands(inside, regions);
  const isMaze = new Set([regions.rootOf(largest.first)]);
  for (let cell = 0; cell < grid.size; cell++) {
    if (!isKept[cell]) continue;
    const hasInnerWall = square.sides.some(
      (_, side) =>
        hasSide(inside.exits[cell] & ~passages[cell], side) &&
        regions.rootOf(grid.neighbour(cell, side)) === regions.rootOf(cell),
    );
    // In a plain rectangle, the room behind a gap is an end, even if it is walled off.
    const isEnd = !inside.masked && countSides(open[cell] & ~grid.exits[cell]) > 0;
    if (hasInnerWall || isEnd || isMarked(cell)) isMaze.add(regions.rootOf(cell));
  }
  for (let cell = 0; cell < grid.size; cell++) {
    if (!isKept[cell] || !isMaze.has(regions.rootOf(cell))) rooms.remove(...grid.placeOf(cell));
  }
}
