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
 * otherwise in its cell. `iconRadius` is its usual size, which grows with large cells, or 0 for an end that has no icon.
 */
export function marksOf(
  { role, centre, room, gap }: MazeEnd,
  geometry: Geometry,
  cell: number,
  iconRadius: number,
): EndMark[] {
  const inPoints = (mark: EndMark): EndMark => ({
    ...mark,
    centre: { x: mark.centre.x * cell, y: mark.centre.y * cell },
    radius: mark.radius * cell,
  });
  const inCell: EndMark[] = iconRadius ? [inPoints({ kind: role, centre, radius: 0.75 * room })] : [];
  if (!gap || cell === 0) {
    const halo: EndMark = { ...inPoints({ kind: "halo", centre, radius: 0 }), radius: HALO_RADIUS };
    return room * cell < HALO_RADIUS ? [halo, ...inCell] : inCell;
  }
  const space = SPACE / cell;
  const arrowRadius = fitArrow(gap, clamp(0.3, ARROW_RADIUS.least / cell, ARROW_RADIUS.most / cell), space);
  const arrow = inPoints({
    kind: "arrow",
    centre: pointOnCircle(gap.middle, space + arrowRadius, gap.outward),
    radius: arrowRadius,
    angle: gap.outward + (role === "start" ? Math.PI : 0),
  });
  if (!iconRadius) return [arrow];
  const tip = pointOnCircle(gap.middle, space + 2 * arrowRadius, gap.outward);
  const wanted = clamp(0.9, iconRadius / cell, (1.5 * iconRadius) / cell);
  for (const radius of SHRINKING.map((share) => share * wanted).filter((each) => each > 0.75 * room)) {
    const place = placeIcon(gap, tip, radius, space, geometry);
    if (place) return [arrow, inPoints({ kind: role, centre: place, radius })];
  }
  return [arrow, ...inCell];
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The radius of the largest arrow that keeps off the walls, in cells. */
function fitArrow({ middle, outward, walls }: Opening, wanted: number, space: number): number {
  const isClear = (radius: number): boolean =>
    [1, 1.6].every((far) => clearanceOf(pointOnCircle(middle, space + far * radius, outward), walls) > 0.66 * radius);
  const radii = SHRINKING.map((share) => share * wanted);
  return radii.find(isClear) ?? radii[radii.length - 1];
}

/** Of the free places next to an arrow's outer end, the one that takes the least of the page's width from the maze. In cells. */
function placeIcon(
  { outward, walls }: Opening,
  tip: Point,
  radius: number,
  space: number,
  { width }: Geometry,
): Point | undefined {
  const reach = ICON_REACH * radius + space;
  const near = walls.filter(({ x, y }) => Math.max(Math.abs(x - tip.x), Math.abs(y - tip.y)) < 2 * reach);
  const places = SWINGS.map((swing) => {
    const place = pointOnCircle(tip, reach - space, outward + swing * TURN);
    const overhang = Math.max(0, radius - place.x, place.x + radius - width);
    return { place, cost: overhang + radius * Math.abs(swing) };
  });
  return places.sort((a, b) => a.cost - b.cost).find(({ place }) => clearanceOf(place, near) > reach)?.place;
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
