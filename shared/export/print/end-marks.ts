import { type Pen, type Point, pointOnCircle } from "../../drawing/picture.ts";
import type { DrawableMaze } from "../../maze/drawing/drawable.ts";
import type { Gap, Geometry } from "../../maze/drawing/geometry/geometry.ts";
import { traceWall } from "../../maze/drawing/walls.ts";
import { NO_CELL } from "../../maze/model/grid.ts";

/** With more goals than this, as in a Pacman map, goals get no arrow, halo or icon. */
const FEW_GOALS = 16;

/** In points. */
const ARROW_RADIUS = 5.5;
const HALO_RADIUS = 9;
const SPACE = 2;

export type EndRole = "start" | "goal";

/** A start or a goal. Positions are in cells from the maze's top left. */
export interface MazeEnd {
  role: EndRole;
  centre: Point;
  /** Its opening in the outer wall. `outward` is an angle, and `isClear` says that no part of the maze lies outside the opening. */
  gap?: { middle: Point; outward: number; isClear: boolean } | undefined;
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
  const endAt = (role: EndRole, cell: number, gap: Gap | undefined): MazeEnd => ({
    role,
    centre: geometry.centre(cell),
    gap: gap && measureGap(drawable, gap),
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
 * An icon goes outside its gap if there is room, and otherwise in its cell. Any other end at a gap gets an arrow, and one in a
 * small cell a halo. `iconRadius` is 0 for an end that has no icon.
 */
export function marksOf(
  { role, centre, gap }: MazeEnd,
  { room }: Geometry,
  cell: number,
  iconRadius: number,
): EndMark[] {
  const scaled = ({ x, y }: Point): Point => ({ x: x * cell, y: y * cell });
  const inCell: EndMark[] = iconRadius ? [{ kind: role, centre: scaled(centre), radius: 0.75 * room * cell }] : [];
  if (!gap) {
    const isHardToSee = room * cell < HALO_RADIUS;
    return isHardToSee ? [{ kind: "halo", centre: scaled(centre), radius: HALO_RADIUS }, ...inCell] : inCell;
  }
  const outside = (radius: number): Point => pointOnCircle(scaled(gap.middle), radius + SPACE, gap.outward);
  if (iconRadius && gap.isClear) {
    // An icon is a square, whose corner reaches farther towards a slanted gap.
    const reach = Math.abs(Math.sin(gap.outward)) + Math.abs(Math.cos(gap.outward));
    return [{ kind: role, centre: outside(reach * iconRadius), radius: iconRadius }];
  }
  const angle = gap.outward + (role === "start" ? Math.PI : 0);
  return [{ kind: "arrow", centre: outside(ARROW_RADIUS), radius: ARROW_RADIUS, angle }, ...inCell];
}

function measureGap(drawable: DrawableMaze, gap: Gap): MazeEnd["gap"] {
  const { grid, geometry } = drawable;
  const [one, other] = geometry.gapEnds?.(gap.cell) ?? endsOfSide(drawable, gap);
  const middle = { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
  const centre = geometry.centre(gap.cell);
  // A smooth outline runs clockwise, and need not be square to the way from the cell's centre.
  const outward = geometry.gapEnds
    ? Math.atan2(other.y - one.y, other.x - one.x)
    : Math.atan2(middle.x - centre.x, centre.y - middle.y);
  const { x, y } = pointOnCircle(middle, 1, outward);
  return { middle, outward, isClear: !grid.masked || Math.min(x, y, geometry.width - x, geometry.height - y) < 0 };
}

function endsOfSide({ grid, geometry }: DrawableMaze, { cell, side }: Gap): Point[] {
  const ends: Point[] = [];
  const note = (x: number, y: number): void => void ends.push({ x, y });
  const arc: Pen["arc"] = (centre, radius, _from, to) => void ends.push(pointOnCircle(centre, radius, to));
  traceWall({ moveTo: note, lineTo: note, arc, close: () => {} }, grid, geometry, cell, side);
  return ends;
}
