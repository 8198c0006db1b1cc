import type { Point } from "../../../shared/drawing/picture.ts";
import type { Geometry } from "../../../shared/maze/drawing/geometry/geometry.ts";
import { geometryOf, traceCells } from "../../../shared/maze/drawing/geometry/index.ts";
import type { MazeController } from "../controller.ts";
import { createSvg, OVERLAY_UNIT, overlayPath, prefersStillness } from "../overlay.ts";
import { Pieces } from "./pieces.ts";

/** A glide of n cells takes this long times the square root of n, so that a long run is no wait. */
const STEP_MILLISECONDS = 100;

/** The player and the trail as they are drawn. They follow the game, a cell at a time. */
export class Player {
  readonly controller: MazeController;
  readonly geometry: Geometry;
  readonly element = createSvg("g", { part: "player" });
  /** Holds the dot or the icon. */
  readonly figure = this.element.appendChild(createSvg("g"));
  readonly trail = createSvg("g", { part: "trail" });
  /** In overlay units. */
  point: Point = { x: 0, y: 0 };
  readonly #pieces: Pieces;
  /** The part of the trail between its last cell and the player. */
  readonly #tip = createSvg("path");
  /** Where each cell was last put in the trail. */
  readonly #indexOf = new Map<number, number>();
  /** The last cell that the glide has reached, and those that it has still to reach. */
  #route: number[] = [];
  /** How far the player is from the first of those to the second, from 0 to 1. */
  #progress = 0;
  #cellsPerMillisecond = 0;
  #steps: number[];
  #bumps: number;

  constructor(controller: MazeController) {
    const { grid, reveal } = controller.game.maze;
    this.controller = controller;
    this.geometry = geometryOf(grid);
    this.#steps = controller.lastSteps;
    this.#bumps = controller.bump.count;
    this.#pieces = new Pieces((pen, cells) => {
      if (reveal) traceCells(pen, grid, this.geometry, Int32Array.from(cells).sort());
      else if (cells.length > 1) this.geometry.tracePath(pen, cells);
    });
    this.trail.classList.toggle("filled", Boolean(reveal));
    this.trail.append(this.#pieces.element);
    this.#jump();
  }

  get cell(): number {
    return this.#route[0];
  }

  get isGliding(): boolean {
    return this.#route.length > 1;
  }

  /** Takes up what has happened in the game since the last call. */
  follow(): void {
    const { game, lastSteps, bump } = this.controller;
    const route = this.#route;
    if (lastSteps !== this.#steps) {
      if (lastSteps[0] === route.at(-1)) for (const cell of lastSteps.slice(1)) route.push(cell);
      else this.#jump();
      this.#cellsPerMillisecond = Math.sqrt(route.length - 1) / STEP_MILLISECONDS;
    }
    if (this.#route.at(-1) !== game.cell) this.#jump();
    if (this.isGliding) this.advance(prefersStillness() ? Infinity : 0);
    if (bump.count !== this.#bumps && !prefersStillness()) this.#nudge(bump.heading);
    this.#steps = lastSteps;
    this.#bumps = bump.count;
  }

  advance(milliseconds: number): void {
    const route = this.#route;
    if (this.isGliding) this.#progress += milliseconds * this.#cellsPerMillisecond;
    for (; this.isGliding && this.#progress >= 1; this.#progress--) {
      route.shift();
      this.#enter(route[0]);
    }
    const [from, to] = route;
    const pieces = this.#pieces;
    const isBack = this.isGliding && pieces.cells.at(to === pieces.cells.at(-1) ? -1 : -2) === to;
    if (isBack) this.#enter(to);
    pieces.draw();
    if (!this.isGliding) {
      const { x, y } = this.geometry.centre(from);
      this.#progress = 0;
      this.#tip.remove();
      this.#place({ x: x * OVERLAY_UNIT, y: y * OVERLAY_UNIT });
      return;
    }
    const tip = this.#tip;
    tip.setAttribute(
      "d",
      overlayPath((pen) => this.geometry.tracePath(pen, isBack ? [to, from] : [from, to])),
    );
    if (!tip.parentNode && !this.controller.game.maze.reveal) this.trail.append(tip);
    const length = tip.getTotalLength() * (isBack ? 1 - this.#progress : this.#progress);
    tip.setAttribute("stroke-dasharray", `${length} 1000`);
    this.#place(tip.getPointAtLength(length));
  }

  #place(point: Point): void {
    this.point = point;
    this.element.setAttribute("transform", `translate(${point.x} ${point.y})`);
  }

  /** As in the game, entering a cell of the trail cuts off the rest. */
  #enter(cell: number): void {
    const { cells } = this.#pieces;
    const index = this.#indexOf.get(cell) ?? -1;
    if (cells[index] !== cell) this.#indexOf.set(cell, cells.push(cell) - 1);
    else if (index < cells.length - 1) this.#pieces.truncate(index + 1);
  }

  /** Goes to the game's cell at once: for Restart, a resumed game, or several actions within one update. */
  #jump(): void {
    const { trail, cell } = this.controller.game;
    const { cells } = this.#pieces;
    let same = 0;
    while (same < trail.length && cells[same] === trail[same]) same++;
    this.#pieces.truncate(same);
    for (const each of trail.slice(same)) this.#enter(each);
    this.#route = [cell];
    this.advance(0);
  }

  #nudge(heading: number): void {
    const reach = 0.4 * OVERLAY_UNIT * this.geometry.room;
    const [x, y] = [Math.sin, Math.cos].map((part) => reach * part((heading * Math.PI) / 180));
    this.figure.animate({ translate: ["0 0", `${x}px ${-y}px`, "0 0"] }, { duration: 180, easing: "ease-out" });
  }
}
