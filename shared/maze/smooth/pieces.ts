// Divides the inside of a smooth outline among the cells.
//
//     _.---+---._          The outline cuts the tiles along it into pieces. A piece that holds the centre of a
//    /  a  |  b  \_        cell belongs to that cell. Each other piece (a, b, c) goes with the neighbour that it
//   +------+------+-\      shares the longest border with. Walls stand on the borders between pieces whose cells
//   |  A   |  B   |c |     are not linked, so they run on along the grid's lines until they meet the outline.
import FlatQueue from "flatqueue";
import type { Point } from "../../drawing/picture.ts";
import { type Grid, NO_CELL } from "../model/grid.ts";
import { at, type Curve, encloses, type Ring } from "./curve.ts";
import type { Tile, Tiles } from "./tiles.ts";

/** A stretch of a ring, between two positions on it. */
export interface Stretch {
  ring: Ring;
  from: number;
  to: number;
}

/** All or part of a tile's side. `from` and `to` are shares of that side. */
export interface Border {
  side: number;
  from: number;
  to: number;
  ends: [Point, Point];
  /** The piece on its other side, unless that is a cell far from the outline. */
  behind?: Piece | undefined;
}

/** A connected part of a tile that lies inside the outline. */
export interface Piece {
  tile: Tile;
  borders: Border[];
  stretches: Stretch[];
  /** The cell that it belongs to. NO_CELL in a part of the outline that has no cells, such as a detached leaf. */
  cell: number;
  holdsCentre: boolean;
}

/** A stretch that goes through a tile. `entry` and `exit` are places on the tile's border, as `borderPoint` takes them. */
interface Cut extends Stretch {
  entry: number;
  exit: number;
}

/** The pieces along the outline, and their neighbours. Any other cell is a whole tile, as are those around it. */
export function divide(grid: Grid, tiles: Tiles, curve: Curve): Piece[] {
  const byTile = new Map<Tile, Piece[]>();
  for (const [tile, cuts] of cutsByTile(tiles, curve)) byTile.set(tile, cutUp(grid, tiles, tile, cuts));

  const addAround = (tile: Tile, sides: readonly number[]): void => {
    for (const next of sides.map((side) => tiles.behind(tile, side)))
      if (!byTile.has(next)) byTile.set(next, [wholeTile(grid, tiles, next)]);
  };
  // A small hole, such as an eye, may cut no tile and still take the room of a cell.
  for (const ring of curve.rings) {
    if (!ring.isHole || tiles.crossings(ring).length > 0) continue;
    const tile = tiles.tileAt(ring.points[0]);
    if (byTile.get(tile)?.[0].stretches.length) continue;
    byTile.set(tile, [wholeTile(grid, tiles, tile)]);
    addAround(tile, [...tiles.corners.keys()]);
  }
  // The map grows as it is read, until whole cells close the pieces in.
  for (const [tile, pieces] of byTile) {
    // Only a damaged outline leads this far out.
    if (tile.x < -1 || tile.y < -1 || tile.x > grid.cols || tile.y > grid.rows) continue;
    for (const { borders, stretches, holdsCentre } of pieces) {
      if (!holdsCentre || stretches.length > 0)
        addAround(
          tile,
          borders.map(({ side }) => side),
        );
    }
  }
  const pieces = [...byTile.values()].flat();
  for (const { tile, borders } of pieces) {
    for (const border of borders) {
      const middle = 1 - (border.from + border.to) / 2;
      const faces = ({ side, from, to }: Border): boolean =>
        side === tiles.opposite(border.side) && from <= middle && middle <= to;
      border.behind = byTile.get(tiles.behind(tile, border.side))?.find((other) => other.borders.some(faces));
    }
  }
  shareOut(pieces);
  return pieces;
}

function cutsByTile(tiles: Tiles, curve: Curve): Map<Tile, Cut[]> {
  const cuts = new Map<Tile, Cut[]>();
  for (const ring of curve.rings) {
    const crossings = tiles.crossings(ring);
    crossings.forEach(({ position, into, side, share }, i) => {
      const next = at(crossings, i + 1);
      const to = next.position + (i + 1 === crossings.length ? ring.length : 0);
      const cut = { ring, from: position, to, entry: tiles.opposite(side) + 1 - share, exit: next.side + next.share };
      if (!cuts.get(into)?.push(cut)) cuts.set(into, [cut]);
    });
  }
  return cuts;
}

/** Weiler–Atherton clipping: follow a cut to its exit, then the tile's border clockwise to the next entry, and so on. */
function cutUp(grid: Grid, tiles: Tiles, tile: Tile, cuts: Cut[]): Piece[] {
  const sides = tiles.corners.length;
  const left = new Set(cuts);
  const pieces: Piece[] = [];
  for (const first of left) {
    const [borders, stretches, polygon]: [Border[], Stretch[], Point[][]] = [[], [], []];
    for (let cut = first; left.delete(cut); ) {
      const { exit } = cut;
      const ahead = ({ entry }: Cut): number => (entry - exit + sides) % sides;
      const next = cuts.reduce((nearest, each) => (ahead(each) < ahead(nearest) ? each : nearest));
      const passed = bordersBetween(tiles, tile, exit, exit + ahead(next));
      stretches.push(cut);
      borders.push(...passed);
      polygon.push(cut.ring.slice(cut.from, cut.to), ...passed.map(({ ends }) => ends));
      cut = next;
    }
    const cell = encloses(polygon.flat(), tile.centre) ? grid.cellAt(tile.x, tile.y) : NO_CELL;
    pieces.push({ tile, borders, stretches, cell, holdsCentre: cell !== NO_CELL });
  }
  return pieces;
}

function wholeTile(grid: Grid, tiles: Tiles, tile: Tile): Piece {
  const cell = grid.cellAt(tile.x, tile.y);
  const borders = bordersBetween(tiles, tile, 0, tiles.corners.length);
  return { tile, borders, stretches: [], cell, holdsCentre: cell !== NO_CELL };
}

function bordersBetween(tiles: Tiles, tile: Tile, start: number, end: number): Border[] {
  const borders: Border[] = [];
  for (let side = Math.floor(start); side < end; side++) {
    const [from, to] = [Math.max(start, side), Math.min(end, side + 1)];
    const ends: Border["ends"] = [tiles.borderPoint(tile, from), tiles.borderPoint(tile, to)];
    borders.push({ side: side % tiles.corners.length, from: from - side, to: to - side, ends });
  }
  return borders;
}

/** Prim's algorithm, from all cells at once: the longest border comes first, and among equals the one found first. */
function shareOut(pieces: Piece[]): void {
  const queue = new FlatQueue<[piece: Piece, cell: number]>();
  let offers = 0;
  const offerNeighbours = ({ borders, cell }: Piece): void => {
    for (const { from, to, behind } of borders) {
      if (behind?.cell === NO_CELL) queue.push([behind, cell], offers++ * 1e-9 - Math.round(100 * (to - from)));
    }
  };
  for (const piece of pieces) if (piece.holdsCentre) offerNeighbours(piece);
  for (let offer = queue.pop(); offer; offer = queue.pop()) {
    const [piece, cell] = offer;
    if (piece.cell !== NO_CELL) continue;
    piece.cell = cell;
    offerNeighbours(piece);
  }
}
