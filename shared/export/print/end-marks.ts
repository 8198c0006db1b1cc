import { type Point, pointOnCircle, TURN } from "../../drawing/picture.ts";
import type { DrawableMaze } from "../../maze/drawing/drawable.ts";
import type { Gap, Geometry } from "../../maze/drawing/geometry/geometry.ts";
import { traceWall } from "../../maze/drawing/walls.ts";
import { NO_CELL } from "../../maze/model/grid.ts";
import { hasSide } from "../../maze/model/sides.ts";
import { clearanceOf, outerWallPoints, pointsAlong } from "./wall-points.ts";

/** With more goals than this, as in a Pacman map, goals get no arrow, halo or icon. */
const FEW_GOALS = 16;

/** In points. */
const ARROW_RADIUS = { least: 5.5, most: 13 };
const HALO_RADIUS = 9;
const SPACE = 2;

/** Where a mark does not fit, these shares of its size are tried in turn. */
const SHRINKING = [1, 0.8, 0.6, 0.45, 0.3];

/** How far an icon may stand to the side of its arrow's line, in turns. */
const SWINGS = [0, 1, -1, 2, -2, 3, -3, 4, -4].map((step) => step / 16);

/** An icon's drawing stays within this many times its radius, as it leaves the corners of its square nearly empty. */
const ICON_REACH = 1.25;

export type EndRole = "start" | "goal";

/** A start or a goal. Positions are in cells from the maze's top left. */
export interface MazeEnd {
  role: EndRole;
  centre: Point;
  /** The radius of a disc that fits in its cell. */
  room: number;
  gap?: Opening | undefined;
}

/** An end's opening in the outer wall. `outward` is an angle, and `walls` are points that its marks must keep off. */
interface Opening {
  middle: Point;
  outward: number;
  walls: readonly Point[];
}

/** An arrow, halo or icon that makes an end easy to find. It fits a disc, given in points from the maze's top left. */
export interface EndMark {
  kind: "arrow" | "halo" | EndRole;
  centre: Point;
  radius: number;
  angle?: number;
}

export function endsOf(drawable: DrawableMaze): MazeEnd[] {
  const { start, goals, gaps, geometry } = drawable;
  const walls = gaps.length > 0 ? outerWallPoints(drawable) : [];
  const endAt = (role: EndRole, cell: number, gap: Gap | undefined): MazeEnd => ({
    role,
    centre: geometry.centre(cell),
    room: roomIn(drawable, cell),
    gap: gap && { ...measureGap(drawable, gap), walls },
  });
  const starts =
    start === NO_CELL
      ? []
      : [
          endAt(
            "start",
            start,
            gaps.find(({ cell }) => cell === start),
          ),
        ];
  if (goals.length > FEW_GOALS) return starts;
  return [
    ...starts,
    ...goals.map((goal) =>
      endAt(
        "goal",
        goal,
        gaps.findLast(({ cell }) => cell === goal),
      ),
    ),
  ];
}

/**
 * An end at a gap gets an arrow, and one in a small cell a halo. An icon stands beyond the arrow if there is open paper, and
 * otherwise in its cell. `iconRadius` gives its usual size, which grows with large cells, or 0 for an end that has no icon.
 */
export function marksOf(
  ends: readonly MazeEnd[],
  { width }: Geometry,
  cell: number,
  iconRadius: (role: EndRole) => number,
): EndMark[] {
  if (cell === 0) return [];
  // Until the last line, lengths are in cells.
  const space = SPACE / cell;
  const arrowRadius = clamp(0.3, ARROW_RADIUS.least / cell, ARROW_RADIUS.most / cell);
  const arrows = ends.map(({ role, gap }) => gap && fitArrow(role, gap, arrowRadius, space));
  const marks = arrows.filter((arrow) => arrow !== undefined);
  for (const [i, { role, centre, room, gap }] of ends.entries()) {
    if (!gap && room * cell < HALO_RADIUS) marks.push({ kind: "halo", centre, radius: HALO_RADIUS / cell });
    const usual = iconRadius(role) / cell;
    if (!usual) continue;
    const arrow = arrows[i];
    let icon = { centre, radius: 0.75 * room };
    if (gap && arrow) {
      const others = marks.filter((mark) => mark !== arrow);
      const tip = pointOnCircle(arrow.centre, arrow.radius, gap.outward);
      for (const radius of SHRINKING.map((share) => share * clamp(1.1, usual, 1.5 * usual))) {
        const place = radius > icon.radius && placeIcon(gap, tip, radius, { space, width, others });
        if (place) icon = { centre: place, radius };
      }
    }
    marks.push({ kind: role, ...icon });
  }
  return marks.map(({ centre: { x, y }, radius, ...mark }) => ({
    ...mark,
    centre: { x: x * cell, y: y * cell },
    radius: radius * cell,
  }));
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The largest arrow that keeps off the walls. In cells. */
function fitArrow(role: EndRole, { middle, outward, walls }: Opening, wanted: number, space: number): EndMark {
  const along = (distance: number): Point => pointOnCircle(middle, space + distance, outward);
  const isClear = (radius: number): boolean =>
    [1, 1.6].every((far) => clearanceOf(along(far * radius), walls) > 0.66 * radius);
  const radii = SHRINKING.map((share) => share * wanted);
  const radius = radii.find(isClear) ?? radii[radii.length - 1];
  return { kind: "arrow", centre: along(radius), radius, angle: outward + (role === "start" ? Math.PI : 0) };
}

/** A free place next to an arrow's outer end. The best is far from other marks, and takes little of the page's width. In cells. */
function placeIcon(
  { outward, walls }: Opening,
  tip: Point,
  radius: number,
  { space, width, others }: { space: number; width: number; others: readonly EndMark[] },
): Point | undefined {
  const reach = ICON_REACH * radius + space;
  const near = walls.filter(({ x, y }) => Math.max(Math.abs(x - tip.x), Math.abs(y - tip.y)) < 2 * reach);
  const places = SWINGS.map((swing) => {
    const place = pointOnCircle(tip, reach - space, outward + swing * TURN);
    const apart = Math.min(...others.map((mark) => clearanceOf(place, [mark.centre]) - mark.radius));
    const overhang = Math.max(0, radius - place.x, place.x + radius - width);
    return { place, apart, cost: overhang + radius * Math.abs(swing) + 2 * Math.max(0, 2 * reach - apart) };
  });
  return places
    .sort((a, b) => a.cost - b.cost)
    .find(({ place, apart }) => Math.min(apart, clearanceOf(place, near)) > reach)?.place;
}

/** The middle of a circular maze has more room than its other cells. */
function roomIn({ grid, geometry }: DrawableMaze, cell: number): number {
  if (geometry.traceWalls) return geometry.room;
  const sides = grid.topology.edges(grid, cell);
  const points = pointsAlong((pen) => {
    for (let side = 0; sides >> side; side++) if (hasSide(sides, side)) traceWall(pen, grid, geometry, cell, side);
  });
  return points.length ? Math.max(geometry.room, clearanceOf(geometry.centre(cell), points)) : geometry.room;
}

function measureGap(drawable: DrawableMaze, gap: Gap): Omit<Opening, "walls"> {
  const { geometry } = drawable;
  const [one, other] = geometry.gapEnds?.(gap.cell) ?? endsOfSide(drawable, gap);
  const middle = { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
  const centre = geometry.centre(gap.cell);
  // A smooth outline runs clockwise, and need not be square to the way from the cell's centre.
  const outward = geometry.gapEnds
    ? Math.atan2(other.y - one.y, other.x - one.x)
    : Math.atan2(middle.x - centre.x, centre.y - middle.y);
  return { middle, outward };
}

function endsOfSide({ grid, geometry }: DrawableMaze, { cell, side }: Gap): Point[] {
  const points = pointsAlong((pen) => traceWall(pen, grid, geometry, cell, side));
  return [points[0], points[points.length - 1]];
}
