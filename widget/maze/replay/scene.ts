import type { SVGTemplateResult, TemplateResult } from "lit";
import type { Drawing, Pen } from "../../../shared/drawing/picture.ts";
import { geometryOf, traceCells } from "../../../shared/maze/drawing/geometry/index.ts";
import type { Grid } from "../../../shared/maze/model/grid.ts";
import type { SayMaze } from "../labels.ts";

/** A recorded build or search, which can be drawn at any step. */
export interface Scene {
  readonly steps: number;
  /** Whether a layer of the finished picture shows before the last step. */
  shows(layer: string): boolean;
  render(step: number, picture: Drawing): SVGTemplateResult;
  /** Explains the colours and gives the current counts. */
  renderLegend?(step: number, say: SayMaze): TemplateResult;
}

export function cellTracer(grid: Grid): (pen: Pen, cells: number[]) => void {
  const geometry = geometryOf(grid);
  return (pen, cells) => traceCells(pen, grid, geometry, cells);
}
