import { nothing, type SVGTemplateResult, svg } from "lit";
import type { Drawing, Pen } from "../../../shared/drawing/picture.ts";
import { BuildEvent } from "../../../shared/maze/generators/builder.ts";
import { wallOf } from "../../../shared/maze/generators/joiner.ts";
import { geometryOf } from "../../../shared/maze/geometry/index.ts";
import type { Grid } from "../../../shared/maze/grid.ts";
import { firstSide } from "../../../shared/maze/sides.ts";
import { traceWalls } from "../../../shared/maze/writers/walls.ts";
import type { Recording } from "../../../shared/recording.ts";
import { overlayPath, UNIT } from "../overlay.ts";
import { ErasedWalks } from "./erased-walks.ts";
import { Marks } from "./marks.ts";
import { cellTracer, type Scene } from "./scene.ts";

/** A generator at work. A step is one event: a wall opened or raised, or a move that does neither. */
export class BuildScene implements Scene {
  readonly steps: number;
  readonly #grid: Grid;
  readonly #recording: Recording;
  readonly #outline: string;
  readonly #walks: ErasedWalks;
  readonly #walls = new Marks();
  readonly #unvisited = new Marks();

  constructor(grid: Grid, recording: Recording) {
    this.steps = recording.length;
    this.#grid = grid;
    this.#recording = recording;
    this.#walks = new ErasedWalks(grid, recording);
    this.#outline = overlayPath((pen) => traceWalls(pen, grid, geometryOf(grid), grid.exits, []));
    if (recording.at(0)[0] !== BuildEvent.walled) this.#raiseAllWalls();
    this.#unvisited.remove(this.#walks.root, 0);
    for (let step = 1; step <= this.steps; step++) {
      const [kind, cell, side] = recording.at(step - 1);
      if (kind === BuildEvent.walled) this.#walls.add(this.#wallAt(cell, side), step);
      if (kind === BuildEvent.carved) {
        this.#walls.remove(this.#wallAt(cell, side), step);
        for (const each of [cell, grid.neighbour(cell, side)]) this.#unvisited.remove(each, step);
      }
    }
  }

  shows(): boolean {
    return false;
  }

  render(step: number, { layers, scale }: Drawing): SVGTemplateResult {
    if (step === this.steps) return svg`${nothing}`;
    const grid = this.#grid;
    const geometry = geometryOf(grid);
    const traceCells = cellTracer(grid);
    const traceEach = (pen: Pen, walls: number[]): void => {
      for (const wall of walls) geometry.traceWall(pen, wall >> 3, wall >> 3, wall & 7);
    };
    const [kind, cell, side] = this.#recording.at(Math.max(0, step - 1));
    const hasCrossed = step > 0 && (kind === BuildEvent.carved || kind === BuildEvent.walked);
    const current = hasCrossed ? grid.neighbour(cell, side) : cell;
    const walk = this.#walks.at(step);
    const { color, width = 0 } = layers.filter(({ name }) => name === "walls")[0];
    return svg`
      <g part="unvisited">${this.#unvisited.render(step, traceCells)}</g>
      <path part="current" d=${overlayPath((pen) => traceCells(pen, [current]))} />
      <path part="walk" d=${overlayPath((pen) => walk.length > 1 && geometry.tracePath(pen, walk))} />
      <g part="walls" fill="none" stroke=${color} stroke-width=${(width * UNIT) / scale}>
        <path d=${this.#outline} />${this.#walls.render(step, traceEach)}
      </g>`;
  }

  #raiseAllWalls(): void {
    this.#grid.exits.forEach((exits, cell) => {
      if (exits) this.#unvisited.add(cell, 0);
      for (let rest = exits; rest; rest &= rest - 1) {
        const wall = this.#wallAt(cell, firstSide(rest));
        if (wall >> 3 === cell) this.#walls.add(wall, 0);
      }
    });
  }

  /** A wall has one number, from whichever of its cells it is seen. */
  #wallAt(cell: number, side: number): number {
    const grid = this.#grid;
    return Math.max(wallOf(cell, side), wallOf(grid.neighbour(cell, side), grid.opposite(cell, side)));
  }
}
