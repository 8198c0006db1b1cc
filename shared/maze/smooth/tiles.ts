import { between, distance, type Point } from "../../drawing/picture.ts";
import type { Tiling } from "../drawing/geometry/polygons.ts";
import { hexagons, squares } from "../drawing/geometry/tilings.ts";
import type { Grid } from "../model/grid.ts";
import { at, type Ring } from "./curve.ts";

/** A square or hexagon of the plane, by its place. It need not be a cell, or even lie inside the grid. */
export interface Tile {
  x: number;
  y: number;
  centre: Point;
}

/** Where a ring passes from one tile to the next. */
export interface Crossing {
  /** On the ring. */
  position: number;
  into: Tile;
  /** The side by which it leaves the earlier tile, and how far along that side, from 0 to 1. */
  side: number;
  share: number;
}

export function tilingOf(grid: Grid): Tiling {
  return grid.topology.shape === "hex" ? hexagons(grid) : squares(grid);
}

/** The tiles of a grid of squares or hexagons, continued over the whole plane. Neighbours' centres are 1 apart. */
export class Tiles {
  /** Relative to a tile's centre. Side i runs clockwise from corner i to the next. */
  readonly corners: readonly Point[];
  private readonly tiling: Tiling;
  /** For each side, the step to the centre of the tile behind it. */
  private readonly steps: Point[];
  private readonly known = new Map<string, Tile>();

  constructor(tiling: Tiling) {
    const corners = tiling.polygon(0);
    this.tiling = tiling;
    this.corners = corners;
    this.steps = corners.map(({ x, y }, i) => ({ x: x + at(corners, i + 1).x, y: y + at(corners, i + 1).y }));
  }

  behind({ centre }: Tile, side: number): Tile {
    return this.tileAt({ x: centre.x + this.steps[side].x, y: centre.y + this.steps[side].y });
  }

  opposite(side: number): number {
    return (side + this.corners.length / 2) % this.corners.length;
  }

  /** A point of a tile's border. The whole part of `around` is the side, and the rest is the share of it. */
  borderPoint({ centre }: Tile, around: number): Point {
    const side = Math.floor(around);
    const { x, y } = between(at(this.corners, side), at(this.corners, side + 1), around - side);
    return { x: centre.x + x, y: centre.y + y };
  }

  /** In the order in which the ring makes them. */
  crossings({ points, positions }: Ring): Crossing[] {
    const found: Crossing[] = [];
    let tile = this.tileAt(points[0]);
    points.forEach((start, i) => {
      const end = at(points, i + 1);
      for (let exit = this.exit(tile, start, end); exit.along < 1; exit = this.exit(tile, start, end)) {
        const { side, along } = exit;
        const corner = this.borderPoint(tile, side);
        const share = distance(corner, between(start, end, along)) / distance(corner, this.borderPoint(tile, side + 1));
        tile = this.behind(tile, side);
        found.push({ position: positions[i] + along * (positions[i + 1] - positions[i]), into: tile, side, share });
      }
    });
    return found;
  }

  /** Gives the same object for the same tile. */
  tileAt(point: Point): Tile {
    const { centre } = this.tiling;
    const above = Math.floor((point.y - centre(0, 0).y) / (centre(0, 1).y - centre(0, 0).y));
    const [one, other] = [above, above + 1].map((y): Tile => {
      const x = Math.round(point.x - centre(0, y).x);
      return { x, y, centre: centre(x, y) };
    });
    const tile = distance(one.centre, point) <= distance(other.centre, point) ? one : other;
    const key = `${tile.x},${tile.y}`;
    if (!this.known.has(key)) this.known.set(key, tile);
    return this.known.get(key) as Tile;
  }

  /** The side by which the line from `start` through `end` leaves a tile, and how far along it does: 1 is at `end`. */
  private exit({ centre }: Tile, start: Point, end: Point): { side: number; along: number } {
    let first = { side: -1, along: Infinity };
    this.steps.forEach(({ x, y }, side) => {
      const speed = (end.x - start.x) * x + (end.y - start.y) * y;
      const along = (0.5 - (start.x - centre.x) * x - (start.y - centre.y) * y) / speed;
      if (speed > 1e-9 && along < first.along) first = { side, along };
    });
    return first;
  }
}
