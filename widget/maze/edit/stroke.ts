import { distance, type Point } from "../../../shared/drawing/picture.ts";
import type { MazeData } from "../../../shared/maze/model/data.ts";
import { hasSide } from "../../../shared/maze/model/sides.ts";
import { type Change, isMud } from "./changes.ts";
import { type Edge, type Layout, nearest } from "./layout.ts";

export const TOOLS = ["wall", "block", "mud", "erase", "start", "goal"] as const;

export type Tool = (typeof TOOLS)[number];

/** In cells: the line between two positions of a fast pointer is followed in pieces of this length. */
const PIECE = 0.1;

/** A wall is drawn once the pointer has gone this share of the way along it, so that a wobble draws no stub. */
const WALL_SHARE = 0.7;

/** The eraser takes a wall within this share of its length from its middle, and so spares those that branch off. */
const ERASER_SHARE = 0.4;

/** What a tool does to one cell. With `toggles`, it takes away what it would otherwise draw. */
export function changeAt(maze: MazeData, tool: Exclude<Tool, "wall">, cell: number, toggles: boolean): Change {
  if (tool === "goal") return { kind: tool, cell, index: 0 };
  const isThere = tool === "block" ? !maze.grid.present[cell] : tool === "mud" && isMud(maze, cell);
  return { kind: tool === "erase" || (toggles && isThere) ? "clear" : tool, cell };
}

export function toggleWall({ open }: MazeData, cell: number, side: number): Change {
  return { kind: hasSide(open[cell], side) ? "wall" : "passage", cell, side };
}

/** Turns one press of a pointer into changes. Points are in cells. */
export class Stroke {
  readonly #layout: Layout;
  readonly #tool: Tool;
  /** Which goal the goal tool moves. */
  readonly #goal: number;
  #point: Point;
  /** The corner that a line of walls has come to. */
  #corner: number | undefined;

  constructor(layout: Layout, tool: Tool, point: Point, goal = 0) {
    this.#layout = layout;
    this.#tool = tool;
    this.#point = point;
    this.#goal = goal;
  }

  /** For a press that ends where it began. */
  tap(maze: MazeData): Change[] {
    const tool = this.#tool;
    const point = this.#point;
    const cell = this.#layout.placeAt(point);
    if (cell === undefined) return [];
    const clears = tool === "erase" && (!maze.grid.present[cell] || isMud(maze, cell));
    if (clears || (tool !== "wall" && tool !== "erase")) return [changeAt(maze, tool, cell, true)];
    const edges = this.#layout
      .edgesNear(point)
      .filter((edge) => edge.cell === cell && (tool === "wall" || !hasSide(maze.open[cell], edge.side)));
    const edge = nearest(edges, ({ middle }) => distance(middle, point));
    return edge ? [toggleWall(maze, cell, edge.side)] : [];
  }

  /** For a pointer that has moved on to `to`. */
  follow(maze: MazeData, to: Point): Change[] {
    const tool = this.#tool;
    const from = this.#point;
    this.#point = to;
    if (tool === "start" || tool === "goal") {
      const cell = this.#layout.placeAt(to);
      return cell === undefined ? [] : [{ kind: tool, cell, index: this.#goal }];
    }
    const pieces = Math.ceil(distance(from, to) / PIECE) || 1;
    const changes: Change[] = [];
    for (let piece = 0; piece <= pieces; piece++) {
      const share = piece / pieces;
      const point = { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
      changes.push(...(tool === "wall" ? this.#extendWall(point) : this.#paint(maze, tool, point)));
    }
    return [...new Map(changes.map((change) => [JSON.stringify(change), change])).values()];
  }

  #paint(maze: MazeData, tool: Exclude<Tool, "wall">, point: Point): Change[] {
    const cell = this.#layout.placeAt(point);
    if (cell === undefined) return [];
    const isRubbed = ({ cell, side, middle, length }: Edge): boolean =>
      hasSide(maze.grid.exits[cell], side) && distance(middle, point) < ERASER_SHARE * length;
    const walls = tool === "erase" ? this.#layout.edgesNear(point).filter(isRubbed) : [];
    return [
      changeAt(maze, tool, cell, false),
      ...walls.map(({ cell, side }): Change => ({ kind: "passage", cell, side })),
    ];
  }

  /** Goes from corner to corner after the pointer, so that the walls join up. */
  *#extendWall(point: Point): Generator<Change> {
    const layout = this.#layout;
    const at = (corner: number): Point => layout.geometry.corners.point(corner);
    const corners = layout.edgesNear(point).flatMap((edge) => edge.corners);
    // A pointer that has left the maze begins a new line where it comes back.
    if (!corners.includes(this.#corner as number)) this.#corner = nearest(corners, (each) => distance(at(each), point));
    while (this.#corner !== undefined) {
      const corner = this.#corner;
      const from = at(corner);
      const farEnd = ({ corners }: Edge): number => corners[0] + corners[1] - corner;
      const shareOf = (edge: Edge): number => {
        const to = at(farEnd(edge));
        return ((point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y)) / edge.length ** 2;
      };
      const edges = layout.edgesNear(from).filter((edge) => edge.corners.includes(corner));
      const edge = nearest(edges, (each) => -shareOf(each));
      if (!edge || shareOf(edge) < WALL_SHARE) return;
      this.#corner = farEnd(edge);
      yield { kind: "wall", cell: edge.cell, side: edge.side };
    }
  }
}
