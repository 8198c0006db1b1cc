// Draws a board whose shortest solution has a given length. Tiles are numbered as in a `Board`, by their goal places.
import { badValue } from "../errors.ts";
import type { Random } from "../random.ts";
import { type Board, OFF_BOARD, slide } from "./board.ts";
import { LinearConflict } from "./heuristics/linear-conflict.ts";

/** Up to this many places, all the boards can be listed. */
const MOST_LISTED = 9;
const MOST_PLACES = 25;
const FARTHEST_WALK = 30;

/** `goal` is the solved board. */
export function drawAtDistance(goal: Board, distance: number, random: Random): Uint16Array {
  const { rows, cols, tiles } = goal;
  const refuse = (fault: string): never => {
    throw badValue("goalDistance", distance, fault);
  };
  if (tiles.length > MOST_PLACES)
    refuse(`is for boards of up to ${MOST_PLACES} places, and this one is ${rows}×${cols}. Use shuffle.`);
  if (tiles.length > MOST_LISTED) {
    if (distance > FARTHEST_WALK)
      refuse(`must be at most ${FARTHEST_WALK} on a board of ${rows}×${cols}, not ${distance}.`);
    return walkAway(goal, distance, random);
  }
  const layers = layersOf(goal);
  const layer =
    layers[distance] ??
    refuse(`must be at most ${layers.length - 1}, as no board of ${rows}×${cols} is farther from this goal.`);
  return unpack(layer[random.below(layer.length)], tiles.length);
}

/** A batch asks for the same layers again and again. */
let lastLayers: { key: string; layers: Int32Array[] } | undefined;

/** Every solvable board, by its distance. A board is packed as the digits of a number in base 9. */
function layersOf({ rows, cols, tiles, blank, targets }: Board): Int32Array[] {
  const key = [rows, cols, blank].join();
  if (lastLayers?.key === key) return lastLayers.layers;
  const layers = [Int32Array.of(pack(tiles))];
  // A move always leads to the next layer or to the one before.
  for (let before = new Set<number>(); ; ) {
    const next = new Set<number>();
    const layer = layers[layers.length - 1];
    for (const packed of layer) {
      const board = unpack(packed, tiles.length);
      const at = board.indexOf(blank);
      for (let move = 0; move < 4; move++) {
        const target = targets[4 * at + move];
        if (target === OFF_BOARD) continue;
        slide(board, target, at);
        if (!before.has(pack(board))) next.add(pack(board));
        slide(board, at, target);
      }
    }
    if (next.size === 0) break;
    before = new Set(layer);
    layers.push(Int32Array.from(next).sort());
  }
  lastLayers = { key, layers };
  return layers;
}

function pack(tiles: Uint16Array): number {
  let packed = 0;
  for (const tile of tiles) packed = MOST_LISTED * packed + tile;
  return packed;
}

function unpack(packed: number, places: number): Uint16Array {
  const tiles = new Uint16Array(places);
  for (let place = places - 1, rest = packed; place >= 0; place--, rest = Math.floor(rest / MOST_LISTED))
    tiles[place] = rest % MOST_LISTED;
  return tiles;
}

/** A random walk in which every move leads farther from the goal. It backs out of a board that has no such move. */
function walkAway(goal: Board, distance: number, random: Random): Uint16Array {
  const tiles = goal.tiles.slice();
  const heuristic = new LinearConflict(goal);
  const movesFrom = (at: number, from: number): number[] =>
    [...goal.targets.subarray(4 * at, 4 * at + 4)].filter((target) => target !== OFF_BOARD && target !== from);

  /** Depth-first, as in one iteration of IDA*. It leaves the tiles as they were. */
  const isSolvableIn = (moves: number, h: number, at: number, from: number): boolean =>
    h <= moves &&
    (h === 0 ||
      movesFrom(at, from).some((target) => {
        const nextH = heuristic.afterSlide(h, tiles, target, at);
        slide(tiles, target, at);
        const isSolved = isSolvableIn(moves - 1, nextH, target, at);
        slide(tiles, at, target);
        return isSolved;
      }));

  const walk = (made: number, at: number, from: number): boolean => {
    if (made === distance) return true;
    const moves = movesFrom(at, from);
    random.shuffle(moves);
    return moves.some((target) => {
      slide(tiles, target, at);
      // A move changes the distance by exactly one, so a board that is not nearer is farther.
      if (!isSolvableIn(made - 1, heuristic.measure(tiles), target, at) && walk(made + 1, target, at)) return true;
      slide(tiles, at, target);
      return false;
    });
  };
  walk(0, goal.blank, OFF_BOARD);
  return tiles;
}
