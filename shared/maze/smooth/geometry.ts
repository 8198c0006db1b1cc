import { distance, type Pen, type Point } from "../../drawing/picture.ts";
import type { Gap } from "../drawing/geometry/geometry.ts";
import { PolygonGeometry } from "../drawing/geometry/polygons.ts";
import { traceCellWalls } from "../drawing/walls.ts";
import { Grid, NO_CELL } from "../model/grid.ts";
import type { Outline } from "../model/topology/topology.ts";
import { Curve } from "./curve.ts";
import { findGap } from "./gaps.ts";
import { type Border, divide, type Piece, type Stretch } from "./pieces.ts";
import { Tiles, tilingOf } from "./tiles.ts";

/** An outline's points are hundredths of a cell. Moved by this, none of them lies on a tile's side, and no line goes through a corner. */
const NUDGE = { x: Math.SQRT2 / 1e4, y: Math.PI / 1e4 };

/** In cells: a shorter wall that only juts out of the outline would look like dirt. */
const SHORTEST_STUB = 0.55;

/** The same cells, inside a smooth outline. */
export function withOutline(grid: Grid, rings: Outline["rings"]): Grid {
  const outline = { rings, geometry: new SmoothGeometry(grid, rings) };
  return new Grid({ ...grid.topology, outline }, grid).withCells(grid.present);
}

/** Squares or hexagons inside a smooth outline. The cells along it have the shapes that it leaves them. */
class SmoothGeometry extends PolygonGeometry {
  readonly curve: Curve;
  /** For the cells along the outline. */
  private readonly pieces = new Map<number, Piece[]>();
  /** Those found so far. Each candidate of `difficulty`, and each maze of a book, asks for them again. */
  private readonly gaps = new Map<number, Stretch | undefined>();

  constructor(grid: Grid, rings: Outline["rings"]) {
    super(grid, tilingOf(grid));
    this.curve = new Curve(rings.map((ring) => ring.map(({ x, y }) => ({ x: x + NUDGE.x, y: y + NUDGE.y }))));
    for (const piece of divide(grid, new Tiles(tilingOf(grid)), this.curve)) {
      if (piece.cell !== NO_CELL && !this.pieces.get(piece.cell)?.push(piece)) this.pieces.set(piece.cell, [piece]);
    }
  }

  gapEnds(cell: number): [Point, Point] | undefined {
    const gap = this.gapOf(cell);
    return gap && [gap.ring.pointAt(gap.from), gap.ring.pointAt(gap.to)];
  }

  override traceRun(pen: Pen, first: number, last: number): void {
    for (let cell = first; cell <= last; cell++) {
      const pieces = this.pieces.get(cell);
      if (pieces) traceUnion(pen, pieces);
      else super.traceRun(pen, cell, cell);
    }
  }

  traceWalls(pen: Pen, open: Uint8Array, gaps: readonly Gap[]): void {
    const { grid } = this;
    // The plain tracer joins whole sides into long strokes. All other sides count as open for it.
    const unwalled = open.map((sides, cell) => sides | ~grid.exits[cell]);
    const walls: { border: Border; isPlain: boolean }[] = [];
    for (const piece of [...this.pieces.values()].flat()) {
      for (const border of piece.borders) {
        const { behind, side, from, to } = border;
        if (!behind || behind.cell <= piece.cell || grid.sideTo(piece.cell, behind.cell, open[piece.cell]) >= 0)
          continue;
        const isBetweenCells = piece.holdsCentre && behind.holdsCentre;
        if (isBetweenCells && to - from < 1) grid.setPassage(unwalled, piece.cell, side, true);
        walls.push({ border, isPlain: isBetweenCells && to - from === 1 });
      }
    }
    traceCellWalls(pen, grid, this.corners, unwalled, []);

    const wallsAt = new Map<string, number>();
    for (const key of walls.flatMap(({ border }) => border.ends.map(keyOf)))
      wallsAt.set(key, (wallsAt.get(key) ?? 0) + 1);
    for (const { border, isPlain } of walls) {
      const { from, to, ends } = border;
      const corner = from === 0 ? ends[0] : to === 1 ? ends[1] : undefined;
      const isStub = corner && wallsAt.get(keyOf(corner)) === 1 && distance(...ends) < SHORTEST_STUB;
      if (!isPlain && !isStub) traceLine(pen, ends);
    }
    this.traceOutline(pen, gaps);
  }

  private traceOutline(pen: Pen, gaps: readonly Gap[]): void {
    const openings = [...new Set(gaps.map(({ cell }) => cell))].flatMap((cell) => this.gapOf(cell) ?? []);
    for (const ring of this.curve.rings) {
      const own = openings
        .filter((gap) => gap.ring === ring)
        .map(({ from, to }) => ({ from: from % ring.length, to: (from % ring.length) + to - from }))
        .sort((one, other) => one.from - other.from);
      if (own.length === 0) traceLine(pen, [...ring.points, ring.points[0]]);
      own.forEach(({ to }, i) => {
        const end = own[i + 1]?.from ?? own[0].from + ring.length;
        if (to < end) traceLine(pen, ring.slice(to, end));
      });
    }
  }

  private gapOf(cell: number): Stretch | undefined {
    if (!this.gaps.has(cell)) {
      const stretches = this.pieces.get(cell)?.flatMap((piece) => piece.stretches) ?? [];
      this.gaps.set(cell, findGap(this.curve, this.centre(cell), stretches));
    }
    return this.gaps.get(cell);
  }
}

/** Traces the shape that pieces make together, clockwise. */
function traceUnion(pen: Pen, pieces: readonly Piece[]): void {
  const lines = pieces.flatMap(({ cell, borders, stretches }) => [
    ...borders.filter(({ behind }) => behind?.cell !== cell).map(({ ends }) => ends),
    ...stretches.map(({ ring, from, to }) => ring.slice(from, to)),
  ]);
  while (lines.length > 0) {
    const loop = [lines[0][0]];
    for (let i = 0; i >= 0; i = lines.findIndex(([start]) => distance(start, loop[loop.length - 1]) < 1e-6))
      for (const point of lines.splice(i, 1)[0].slice(1)) loop.push(point);
    traceLine(pen, loop.slice(0, -1));
    pen.close();
  }
}

function traceLine(pen: Pen, points: readonly Point[]): void {
  pen.moveTo(points[0].x, points[0].y);
  for (const { x, y } of points.slice(1)) pen.lineTo(x, y);
}

function keyOf({ x, y }: Point): string {
  return `${Math.round(1e6 * x)},${Math.round(1e6 * y)}`;
}
