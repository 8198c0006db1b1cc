import {
  type Drawing,
  type Frame,
  type Layer,
  type Pen,
  type Point,
  type Repeats,
  TURN,
  traceDisc,
  traceStar,
} from "../../drawing/picture.ts";
import { badValue } from "../../errors.ts";
import { NO_CELL } from "../model/grid.ts";
import { shadeLayers, terrainLayers } from "./cell-colors.ts";
import type { DrawableMaze } from "./drawable.ts";
import type { Geometry } from "./geometry/geometry.ts";
import { traceCells } from "./geometry/index.ts";
import type { CheckedPictureOptions } from "./options.ts";
import { traceWalls } from "./walls.ts";

const START_COLOR = "#12875a";
const GOAL_COLOR = "#d42a46";

/** Up to this many goals are drawn as one plain path, which every program reads. Above it, a format may define the star once and reuse it. */
const MANY_GOALS = 500;

/** A maze as layers named `shade` or `terrain`, `solid`, `solution`, `walls`, `wraps`, `start` and `goal`. Those with nothing to show are left out. */
export function drawLayers(drawable: DrawableMaze, options: CheckedPictureOptions): Drawing {
  const { cellSize, wallWidth = roundToHundredths(cellSize / 10), wallColor } = options;
  checkWallWidth(options);
  const { grid, open, geometry, path, gaps, solid } = drawable;
  // The radius that is free of walls around a cell's centre, in cells.
  const clearance = Math.max(geometry.room - wallWidth / cellSize / 2, geometry.room / 4);

  const layers = options.shade ? shadeLayers(drawable) : terrainLayers(drawable);
  if (solid) {
    const trace = (pen: Pen): void =>
      traceCells(
        pen,
        grid,
        geometry,
        grid.whole().cellsWhere((place) => solid[place]),
      );
    layers.push({ name: "solid", color: wallColor, trace });
  }
  if (path && drawable.reveal) {
    const trace = (pen: Pen): void => {
      traceCells(pen, grid, geometry, path.slice(1, -1).sort());
      for (const end of [path[0], path[path.length - 1]]) traceSquareWithHole(pen, geometry.centre(end), clearance);
    };
    layers.push({ name: "solution", color: options.solutionColor, trace });
  } else if (path) {
    const width = roundToHundredths(0.5 * clearance * cellSize);
    layers.push({
      name: "solution",
      color: options.solutionColor,
      width,
      trace: (pen) => geometry.tracePath(pen, path),
    });
  }
  layers.push({
    name: "walls",
    color: wallColor,
    width: wallWidth,
    trace: (pen) => traceWalls(pen, grid, geometry, open, gaps),
  });
  const { seamMarks } = geometry;
  if (seamMarks) layers.push({ name: "wraps", color: wallColor, trace: (pen) => seamMarks.trace(pen, open) });

  return {
    ...frameOf(geometry, cellSize),
    background: options.backgroundColor,
    layers: [...layers, ...endLayers(drawable, clearance)],
  };
}

/** A square cell with a round hole, in which an end's mark shows. It is one outline, since PNG fills each outline by itself. */
function traceSquareWithHole(pen: Pen, centre: Point, radius: number): void {
  const { x, y } = centre;
  pen.moveTo(x, y - 0.5);
  pen.lineTo(x + 0.5, y - 0.5);
  pen.lineTo(x + 0.5, y + 0.5);
  pen.lineTo(x - 0.5, y + 0.5);
  pen.lineTo(x - 0.5, y - 0.5);
  pen.lineTo(x, y - 0.5);
  pen.lineTo(x, y - radius);
  pen.arc(centre, radius, TURN, 0);
  pen.close();
}

/** A picture's size, with half a cell of margin all round. */
export function frameOf({ width, height }: Geometry, cellSize: number): Frame {
  const margin = Math.ceil(cellSize / 2);
  const pixels = (cells: number): number => Math.ceil(roundToHundredths(cells * cellSize)) + 2 * margin;
  return { width: pixels(width), height: pixels(height), scale: cellSize, margin };
}

/** A disc and a star, so that they differ in black and white too. */
function endLayers({ start, goals, geometry }: DrawableMaze, clearance: number): Layer[] {
  const layers: Layer[] = [];
  if (start !== NO_CELL) {
    layers.push({
      name: "start",
      color: START_COLOR,
      trace: (pen) => traceDisc(pen, geometry.centre(start), 0.7 * clearance),
    });
  }
  if (goals.length > 0) layers.push(goalLayer(goals, geometry, 0.96 * clearance));
  return layers;
}

function goalLayer(goals: DrawableMaze["goals"], geometry: Geometry, radius: number): Layer {
  function* places(): Generator<Point> {
    for (const goal of goals) yield geometry.centre(goal);
  }
  const trace = (pen: Pen): void => {
    for (const place of places()) traceStar(pen, place, radius);
  };
  const repeats: Repeats = { trace: (pen) => traceStar(pen, { x: 0, y: 0 }, radius), places };
  return { name: "goal", color: GOAL_COLOR, trace, ...(goals.length > MANY_GOALS && { repeats }) };
}

function roundToHundredths(pixels: number): number {
  return Math.round(100 * pixels) / 100;
}

export function checkWallWidth({ cellSize, wallWidth = 0 }: CheckedPictureOptions): void {
  if (wallWidth < cellSize) return;
  throw badValue(
    "wallWidth",
    wallWidth,
    (spell) => `must be less than ${spell("cellSize")}, ${cellSize}, not ${wallWidth}.`,
  );
}
