// A maze's walls as merged polygons, for a cutter or a 3D printer. Coordinates are whole units, with y pointing up.
import { Clipper, EndType, FillRule, JoinType, type Paths64 } from "clipper2-ts";
import type { Pen } from "../../drawing/picture.ts";
import { tracePolylines } from "../../drawing/polylines.ts";
import { badValue, checkCeiling, InputError, type Wording } from "../../errors.ts";
import { type DrawableMaze, toDrawable } from "../../maze/drawing/drawable.ts";
import { traceCells } from "../../maze/drawing/geometry/index.ts";
import { traceWalls } from "../../maze/drawing/walls.ts";
import type { MazeData } from "../../maze/model/data.ts";
import { realNumber } from "../../options/kinds.ts";
import type { Checked, OptionSet } from "../../options/read.ts";

/** In millimetres. */
export const cutOptions = {
  cellSize: { ...realNumber(1, 1000), default: 10 },
  wallWidth: realNumber(0.1, 1000),
} satisfies OptionSet;

type CutOptions = Checked<typeof cutOptions>;

const UNITS_PER_CELL = 10_000;

/** In units: how far a round corner's segments may stray from its arc. */
const ARC_TOLERANCE = 60;

/** In units: how far the base reaches past the walls. With no edge in common, the two are easy to join into one surface. */
const RIM = 5;

/** At the default size, this is a metre square. */
const MOST_SOLID_CELLS = 10_000;

export function checkWalls({ cellSize, wallWidth = cellSize / 5 }: CutOptions): void {
  if (wallWidth >= cellSize / 100 && wallWidth < cellSize) return;
  const fault: Wording = (spell) =>
    `must be less than ${spell("cellSize")}, ${cellSize}, and at least a hundredth of it, not ${wallWidth}.`;
  throw badValue("wallWidth", wallWidth, fault);
}

export class WallOutlines {
  readonly millimetresPerUnit: number;
  /** Outer outlines run anticlockwise, and holes clockwise. */
  readonly walls: Paths64;
  private readonly drawable: DrawableMaze;
  private readonly halfWall: number;
  /** Square cells get square corners, and all others round ones. */
  private readonly isSquare: boolean;

  /** `format` names the file in a refusal. */
  constructor(maze: MazeData, options: CutOptions, format: string) {
    const { cellSize, wallWidth = cellSize / 5 } = options;
    const { shape, weave, outline } = maze.grid.topology;
    checkWalls(options);
    checkCeiling("The number of cells", maze.grid.cellCount, MOST_SOLID_CELLS, `for ${format}`);
    if (weave) {
      const message: Wording = (spell) =>
        `${format} has walls on one level, and this maze has crossings. Leave out ${spell("weave")}.`;
      throw new InputError(message, { code: "conflict", option: "weave" });
    }
    this.drawable = toDrawable(maze);
    const { grid, geometry, open, gaps, solid } = this.drawable;
    if (wallWidth >= 2 * geometry.room * cellSize)
      throw badValue("wallWidth", wallWidth, `${wallWidth} would fill the passages of ${shape} cells.`);
    this.millimetresPerUnit = cellSize / UNITS_PER_CELL;
    this.halfWall = wallWidth / 2 / this.millimetresPerUnit;
    this.isSquare = shape === "square" && !outline;

    const lines = this.pathsOf((pen) => traceWalls(pen, grid, geometry, open, gaps));
    const thin = this.widen(lines, this.isSquare ? EndType.Square : EndType.Round);
    this.walls = solid
      ? Clipper.union(
          thin,
          this.cellsWhere((place) => solid[place]),
          FillRule.NonZero,
        )
      : thin;
  }

  /** One piece that lies under every cell and wall. It has the maze's own shape, unless that is in several parts. */
  base(): Paths64 {
    const { grid, solid } = this.drawable;
    const floor = this.widen(
      this.cellsWhere((place) => grid.present[place] || solid?.[place]),
      EndType.Polygon,
    );
    const shape = Clipper.inflatePaths(
      Clipper.union(floor, this.walls, FillRule.NonZero),
      RIM,
      JoinType.Miter,
      EndType.Polygon,
    );
    if (shape.filter(Clipper.isPositive).length === 1) return shape;
    const { left, top, right, bottom } = Clipper.getBoundsPaths(shape);
    return [Clipper.makePath([left, top, right, top, right, bottom, left, bottom])];
  }

  private cellsWhere(test: (place: number) => unknown): Paths64 {
    const { grid, geometry } = this.drawable;
    const cells = this.pathsOf((pen) => traceCells(pen, grid, geometry, grid.whole().cellsWhere(test)));
    return Clipper.union(cells, FillRule.NonZero);
  }

  private widen(paths: Paths64, ends: EndType): Paths64 {
    return Clipper.inflatePaths(
      paths,
      this.halfWall,
      this.isSquare ? JoinType.Miter : JoinType.Round,
      ends,
      2,
      ARC_TOLERANCE,
    );
  }

  /** The outer face of the walls lies on the axes. */
  private pathsOf(trace: (pen: Pen) => void): Paths64 {
    const top = this.drawable.geometry.height * UNITS_PER_CELL + 2 * this.halfWall;
    const paths: Paths64 = [];
    tracePolylines({ scale: UNITS_PER_CELL, margin: this.halfWall }, trace, (line) =>
      paths.push(line.map(([x, y]) => ({ x: Math.round(x), y: Math.round(top - y) }))),
    );
    return paths;
  }
}
