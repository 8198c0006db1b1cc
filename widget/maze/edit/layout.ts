import { least } from "../../../shared/arrays.ts";
import { distance, type Point } from "../../../shared/drawing/picture.ts";
import type { Geometry } from "../../../shared/maze/drawing/geometry/geometry.ts";
import { geometryOf } from "../../../shared/maze/drawing/geometry/index.ts";
import type { Grid } from "../../../shared/maze/model/grid.ts";
import { hasSide } from "../../../shared/maze/model/sides.ts";

/** One side of a place, and the two corners that it joins. */
export interface Edge {
  cell: number;
  side: number;
  corners: [number, number];
  middle: Point;
  length: number;
}

/** In cells: the centre of any place is this near to all of its points. */
const REACH = 1.5;

export function nearest<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  return items.length > 0 ? least(items, measure) : undefined;
}

/** Finds the places and edges near a point, in any shape of maze. Points are in cells. Edits do not change it. */
export class Layout {
  /** Every place, with a cell or without. */
  readonly grid: Grid;
  readonly geometry: Geometry;
  /** The places, by the unit square that holds their centre. */
  readonly #squares = new Map<number, number[]>();

  constructor(grid: Grid) {
    this.grid = grid.whole();
    this.geometry = geometryOf(grid);
    for (const place of this.grid.cellsWhere(() => true)) {
      const { x, y } = this.geometry.centre(place);
      const key = this.#keyOf(x, y);
      this.#squares.set(key, [...(this.#squares.get(key) ?? []), place]);
    }
  }

  #keyOf(x: number, y: number): number {
    return Math.floor(y) * Math.ceil(this.geometry.width + 4 * REACH) + Math.floor(x);
  }

  #placesNear(point: Point): number[] {
    const places: number[] = [];
    for (let y = Math.floor(point.y - REACH); y <= point.y + REACH; y++) {
      for (let x = Math.floor(point.x - REACH); x <= point.x + REACH; x++) {
        places.push(...(this.#squares.get(this.#keyOf(x, y)) ?? []));
      }
    }
    return places.filter((place) => distance(this.geometry.centre(place), point) < REACH);
  }

  placeAt(point: Point): number | undefined {
    const away = (place: number): number => distance(this.geometry.centre(place), point);
    const place = nearest(this.#placesNear(point), away);
    return place !== undefined && away(place) < 0.9 ? place : undefined;
  }

  /** An edge between two places comes twice, once for each. */
  edgesNear(point: Point): Edge[] {
    const { grid } = this;
    const { corners } = this.geometry;
    return this.#placesNear(point).flatMap((cell) =>
      this.sidesIn(grid.topology.edges(grid, cell)).map((side): Edge => {
        const edge = corners.edge(...grid.placeOf(cell), side);
        const ends: Edge["corners"] = [edge >> 3, corners.next(edge >> 3, edge & 7)];
        const [from, to] = ends.map((corner) => corners.point(corner));
        const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
        return { cell, side, corners: ends, middle, length: distance(from, to) };
      }),
    );
  }

  sidesIn(sides: number): number[] {
    return [...this.grid.topology.sides.keys()].filter((side) => hasSide(sides, side));
  }
}
