import { type SVGTemplateResult, svg } from "lit";
import { type Pen, traceDisc } from "../../shared/drawing/picture.ts";
import { geometryOf, traceCells } from "../../shared/maze/drawing/geometry/index.ts";
import type { MazeController } from "./controller.ts";
import { OVERLAY_UNIT, overlayPath } from "./overlay.ts";

export function renderOverlay(controller: MazeController): SVGTemplateResult {
  const { maze, trail, cell, isWon } = controller.game;
  const geometry = geometryOf(maze.grid);
  const line = (cells: number[]): string => overlayPath((pen) => cells.length > 1 && geometry.tracePath(pen, cells));
  const filled = (pen: Pen): void => traceCells(pen, maze.grid, geometry, Int32Array.from(trail).sort());
  return svg`<g stroke-width=${0.55 * OVERLAY_UNIT * geometry.room} class=${isWon ? "won" : ""}>
      <path part="trail" class=${maze.reveal ? "filled" : ""} d=${maze.reveal ? overlayPath(filled) : line(trail)} />
      <path part="hint" d=${line(controller.hintCells)} />
      <path part="player" d=${overlayPath((pen) => traceDisc(pen, geometry.centre(cell), 0.72 * geometry.room))} />
    </g>`;
}
