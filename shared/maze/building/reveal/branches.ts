// Fills the cells around a way with wrong turns that wind as it does, so that its outline does not show.
import { countSides, firstSide } from "../../model/sides.ts";
import type { Builder } from "../generators/builder.ts";
import type { Painting } from "./paint.ts";

/** The way forks about this often where it has a free cell beside it, in moves. */
const FORK_SPACING = 9;
/** The first walks stop after so many cells, so that one does not shut in the others. */
const FIRST_WALK = 14;
/** How often a walk goes where it has the fewest ways on. That leaves few dead ends, as there are few in the picture. */
const TIDINESS = 0.95;

/** How often a walk goes straight on where it can, which makes its lines as long as those of the way. */
const STRAIGHTNESS = 0.12;

/** Carves the way, and then joins every other cell to it. */
export function carveAround(builder: Builder, { way, decoys }: Painting): void {
  const { grid, open, random } = builder;
  for (let i = 1; i < way.length; i++)
    builder.carve(way[i - 1], grid.sideTo(way[i - 1], way[i], grid.exits[way[i - 1]]));

  // The cells that may still have an unvisited neighbour. The ends of the first walks come first, so that those go on.
  const tips: number[] = [];
  const active = [...way];
  const walk = (from: number, most: number): number => {
    let cell = from;
    for (let left = most; left > 0 && builder.unvisitedSides(cell); left--) {
      cell = builder.carve(cell, chooseSide(builder, cell));
      active.push(cell);
    }
    return cell;
  };

  for (const first of decoys) {
    const toWay = grid.exits[first] & ~builder.unvisitedSides(first);
    if (open[first] || !toWay) continue;
    builder.carve(first, builder.randomSide(toWay));
    active.push(first);
    walk(first, Infinity);
  }
  for (let i = 0; i < way.length; i++) {
    if (!builder.unvisitedSides(way[i])) continue;
    tips.push(walk(way[i], FIRST_WALK));
    i += random.below(2 * FORK_SPACING);
  }
  random.shuffle(tips);
  for (const tip of tips) walk(tip, Infinity);
  while (active.length > 0) {
    const chosen = random.below(active.length);
    if (walk(active[chosen], Infinity) !== active[chosen]) continue;
    active[chosen] = active[active.length - 1];
    active.pop();
  }
}

/** A side that leads to an unvisited cell: most often, by Warnsdorff's rule, to one with the fewest ways on. */
function chooseSide(builder: Builder, cell: number): number {
  const sides = builder.unvisitedSides(cell);
  const ahead = sides & ((builder.open[cell] << 2) | (builder.open[cell] >> 2));
  if (ahead && builder.random.fraction() < STRAIGHTNESS) return firstSide(ahead);
  if (builder.random.fraction() >= TIDINESS) return builder.randomSide(sides);
  let [best, fewest] = [0, Infinity];
  for (let rest = sides; rest; rest &= rest - 1) {
    const side = firstSide(rest);
    const waysOn = Math.min(2, countSides(builder.unvisitedSides(builder.grid.neighbour(cell, side))));
    if (waysOn < fewest) [best, fewest] = [0, waysOn];
    if (waysOn === fewest) best |= 1 << side;
  }
  return builder.randomSide(best);
}
