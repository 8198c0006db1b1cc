import type { Pen } from "../../../drawing/picture.ts";
import type { Grid } from "../../model/grid.ts";
import { firstSide } from "../../model/sides.ts";
import { DX, DY } from "../../model/topology/square.ts";
import { CORRIDOR_RADIUS, traceCorridors } from "./corridors.ts";
import type { Geometry } from "./geometry.ts";
import { PolygonGeometry } from "./polygons.ts";
import { squares } from "./tilings.ts";

/** The corners of the arrowhead at a wrapped passage, each as its distance out from the cell's centre and to the side. */
const SEAM_MARK = [
  [0.62, 0.2],
  [0.9, 0],
  [0.62, -0.2],
];

/** Square cells whose passages may wrap round an edge, or go under a crossing. */
export class WrapAndWeaveGeometry extends PolygonGeometry {
  readonly traceWalls: Geometry["traceWalls"];
  readonly seamMarks: Geometry["seamMarks"];

  constructor(grid: Grid) {
    const { weave, seams } = grid.topology;
    super(grid, { ...squares(grid), ...(weave && { room: CORRIDOR_RADIUS }) });
    this.traceWalls = weave && ((pen, open, gaps) => traceCorridors(pen, grid, weave.under, open, gaps));
    this.seamMarks = seams && { reach: SEAM_MARK[1][0] - 0.5, trace: (pen, open) => this.markSeams(pen, seams, open) };
  }

  /** The line breaks off at a cell's edge where it goes out of sight, and goes on where it comes back. */
  override tracePath(pen: Pen, path: ArrayLike<number>): void {
    const cells = Array.from(path);
    let first = 0;
    for (let i = 1; i < cells.length; i++) {
      const [from, to] = [this.centre(cells[i - 1]), this.centre(cells[i])];
      const [dx, dy] = [this.shortest(to.x - from.x, "y"), this.shortest(to.y - from.y, "x")];
      if (dx === to.x - from.x && dy === to.y - from.y && Math.max(Math.abs(dx), Math.abs(dy)) === 1) continue;
      super.tracePath(pen, cells.slice(first, i));
      pen.lineTo(from.x + Math.sign(dx) / 2, from.y + Math.sign(dy) / 2);
      pen.moveTo(to.x - Math.sign(dx) / 2, to.y - Math.sign(dy) / 2);
      pen.lineTo(to.x, to.y);
      first = i;
    }
    super.tracePath(pen, cells.slice(first));
  }

  /** A move's offset along one axis, taken the short way round if that axis wraps. `other` is the other axis. */
  private shortest(way: number, other: "x" | "y"): number {
    const { topology, rows, cols } = this.grid;
    const round = other === "y" ? cols : rows;
    return topology.wrap && topology.wrap !== other ? way - round * Math.round(way / round) : way;
  }

  private markSeams(pen: Pen, seams: Uint8Array, open: Uint8Array): void {
    const under = this.grid.topology.weave?.under;
    for (let cell = 0; cell < seams.length; cell++) {
      for (let rest = seams[cell] & (open[cell] | (under?.[cell] ?? 0)); rest; rest &= rest - 1) {
        const { x, y } = this.centre(cell);
        const [dx, dy] = [DX[firstSide(rest)], DY[firstSide(rest)]];
        for (const [i, [out, aside]] of SEAM_MARK.entries()) {
          pen[i === 0 ? "moveTo" : "lineTo"](x + out * dx - aside * dy, y + out * dy + aside * dx);
        }
        pen.close();
      }
    }
  }
}
