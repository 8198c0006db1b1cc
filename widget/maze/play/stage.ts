import { html, nothing, type ReactiveController, render, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { geometryOf } from "../../../shared/maze/drawing/geometry/index.ts";
import type { OptionalTemplate } from "../../common/controls.ts";
import type { Host } from "../../common/host.ts";
import type { Additions } from "../board.ts";
import type { MazeController } from "../controller.ts";
import type { MazeLabels } from "../labels.ts";
import { fogs, icons } from "../lazy-modules.ts";
import { createSvg, OVERLAY_UNIT, overlayPath, prefersStillness } from "../overlay.ts";
import type { MazeView } from "../view.ts";
import { Camera, ZOOMED_CELL } from "./camera.ts";
import { throwConfetti } from "./confetti.ts";
import type { Fog } from "./fog.ts";
import { Player } from "./player.ts";

/** Shows a game on the board, and animates it: the player, the ends' icons, the fog, the zoom and the win. */
export class Stage implements ReactiveController {
  readonly #host: Host<MazeLabels> & HTMLElement;
  /** The URLs of pictures that did not load. The dot or the star stands in for them. */
  readonly #broken = new Set<string>();
  #camera: Camera | undefined;
  /** At the edge of a close view, it points to the goal. */
  #arrow: SVGPathElement | undefined;
  #confetti: SVGGElement | undefined;
  #view: MazeView | undefined;
  /** Undefined for a picture, and during a replay. */
  #player: Player | undefined;
  #fog: Fog | undefined;
  /** The player is seen to have won, or the solution is on show. That lifts the fog and zooms out. */
  #isOver = false;
  #wantsWhole = false;
  #isZoomed = false;
  /** False if the view is to go to the player at once. */
  #isPlaced = false;
  #wasWon = false;
  #celebrates = false;
  /** When the last frame began. Undefined while nothing moves. */
  #time: number | undefined;

  constructor(host: Host<MazeLabels> & HTMLElement) {
    this.#host = host;
    host.addController(this);
  }

  get #canZoom(): boolean {
    const { options, board } = this.#view as MazeView;
    const isWanted = this.#player && options.zoom === "auto" && options.replay !== "search";
    return Boolean(isWanted && this.#camera?.hasSmallCells(board.picture));
  }

  render(view: MazeView, controller: MazeController | undefined, label: string, additions: Additions): TemplateResult {
    const { board, replay, options, answer } = view;
    const { picture } = board;
    const playing = replay?.clock.isFinished === false ? undefined : controller;
    if (playing !== this.#player?.controller) {
      this.#player = playing && new Player(playing);
      this.#fog = undefined;
      this.#wantsWhole = this.#isOver = false;
    }
    const player = this.#player;
    player?.follow();
    const isWon = Boolean(playing?.game.isWon && !player?.isGliding);
    // A game that was resumed as won has no last steps.
    this.#celebrates = isWon && !this.#wasWon && Boolean(playing?.lastSteps.length) && !prefersStillness();
    if (this.#celebrates) this.#confetti ??= createSvg("g");
    if (playing) this.#wasWon = isWon;
    if (this.#isOver !== (isWon || Boolean(answer))) this.#wantsWhole = this.#isOver = !this.#isOver;
    const isNewPicture = board !== this.#view?.board;
    this.#view = view;
    const isZoomed = this.#canZoom && !this.#wantsWhole;
    if (isZoomed !== this.#isZoomed || isNewPicture) this.#isPlaced = false;
    this.#isZoomed = isZoomed;
    if (isZoomed) this.#arrow ??= createSvg("path");
    this.#fog = player && options.fog ? (this.#fog ?? new fogs.module.Fog(player)) : undefined;

    const [start, goal] = [options.startIcon, options.goalIcon].map((icon) =>
      icon && !this.#broken.has(icon) ? icon : undefined,
    );
    const coversGoal = Boolean(goal || this.#fog);
    const ends = [board, start, goal, coversGoal, player];
    return board.render(label, controller, replay, {
      ...additions,
      hidden: [start && !player && "start", coversGoal && "goal"],
      zoomedCell: isZoomed ? ZOOMED_CELL : undefined,
      canZoom: this.#canZoom,
      fog: this.#fog?.render(picture, board.wallWidth),
      isOver: this.#isOver,
      onPress: this.#onPress,
      overlay: svg`<g stroke-width=${0.55 * OVERLAY_UNIT * (player?.geometry.room ?? 0)} class=${isWon ? "won" : ""}>
        ${player?.trail}
        ${player && this.#renderHint(player)}
        ${guard(ends, () => this.#renderEnds(view, start, goal))}
        <g class="arrow">${isZoomed ? this.#arrow : nothing}</g>
        ${player?.element}
      </g>${this.#confetti}`,
    });
  }

  /** The button that shows the whole maze, where the view closes in. */
  renderZoom(): OptionalTemplate {
    if (!this.#view || !this.#canZoom) return nothing;
    const label = this.#host.say("wholeMaze");
    const toggle = (): void => {
      this.#wantsWhole = !this.#wantsWhole;
      this.#host.requestUpdate();
    };
    return html`<button part="button zoom" aria-label=${label} title=${label} aria-pressed=${this.#wantsWhole} @click=${toggle}>
      <svg aria-hidden="true" viewBox="0 0 16 16"><path d="M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4" /></svg>
    </button>`;
  }

  #renderHint({ controller: { hintCells }, geometry }: Player): SVGTemplateResult {
    return svg`<path part="hint" d=${overlayPath((pen) => hintCells.length > 1 && geometry.tracePath(pen, hintCells))} />`;
  }

  /** Draws the player's figure too. With no player, its icon marks the start. */
  #renderEnds({ maze, board }: MazeView, start: string | undefined, goal: string | undefined): unknown {
    const player = this.#player;
    const geometry = geometryOf(maze.grid);
    const room = OVERLAY_UNIT * geometry.room;
    const draw = (icon: string): SVGTemplateResult =>
      svg`<circle class="backing" r=${0.85 * room} />${icons.module.renderIcon(icon, 1.7 * room, () => this.#giveUp(icon))}`;
    const mark = (part: string, icon: string, cell: number): SVGTemplateResult => {
      const { x, y } = geometry.centre(cell);
      return svg`<g part=${part} transform="translate(${x * OVERLAY_UNIT} ${y * OVERLAY_UNIT})">${draw(icon)}</g>`;
    };
    if (player) render(start ? draw(start) : svg`<circle r=${0.72 * room} />`, player.figure);
    const stars = this.#fog && board.picture.layers.find(({ name }) => name === "goal");
    return [
      start && !player && maze.start >= 0 ? mark("start", start, maze.start) : nothing,
      goal
        ? Array.from(maze.goals, (cell) => mark("goal", goal, cell))
        : stars && svg`<path part="goal" fill=${stars.color} d=${overlayPath(stars.trace)} />`,
    ];
  }

  #giveUp(url: string): void {
    if (!this.#broken.has(url)) console.warn(`Mazewright: the icon ${JSON.stringify(url)} did not load as a picture.`);
    this.#broken.add(url);
    this.#host.requestUpdate();
  }

  readonly #onPress = ({ type }: Event): void => {
    if (this.#camera) this.#camera.isHeld = type === "pointerdown";
    this.#animate();
  };

  hostUpdated(): void {
    const window = this.#player && this.#host.isConnected && this.#host.shadowRoot?.querySelector(".window");
    if (window) this.#camera ??= new Camera(this.#onResize);
    if (this.#camera?.watch(window || undefined)) this.#onResize();
    if (!window) return;
    this.#draw(0);
    this.#animate();
    const player = this.#player as Player;
    if (!this.#celebrates) return;
    this.#celebrates = false;
    const { width, height } = player.geometry;
    const middle = { x: (width * OVERLAY_UNIT) / 2, y: (height * OVERLAY_UNIT) / 2 };
    throwConfetti(this.#confetti as Element, player.point, middle, Math.max(width, height) * OVERLAY_UNIT);
  }

  hostDisconnected(): void {
    this.#camera?.watch(undefined);
  }

  readonly #onResize = (): void => {
    this.#isPlaced = false;
    if (this.#isZoomed || this.#canZoom !== Boolean(this.#host.shadowRoot?.querySelector(".zoomable"))) {
      this.#host.requestUpdate();
    }
  };

  #animate(): void {
    if (this.#time !== undefined || !(this.#player?.isGliding || this.#isZoomed)) return;
    this.#time = performance.now();
    requestAnimationFrame(this.#onFrame);
  }

  readonly #onFrame = (): void => {
    const [last, now] = [this.#time as number, performance.now()];
    const player = this.#player;
    if (player?.isGliding) {
      player.advance(now - last);
      if (!player.isGliding && player.controller.game.isWon) this.#host.requestUpdate();
    }
    this.#time = this.#draw(now - last) ? now : undefined;
    if (this.#time !== undefined) requestAnimationFrame(this.#onFrame);
  };

  /** Brings the fog and the view up to the player. Returns whether anything still moves. */
  #draw(milliseconds: number): boolean {
    const player = this.#player;
    if (!player) return false;
    const { options, board } = this.#view as MazeView;
    if (options.fog) this.#fog?.draw(options.fog);
    const time = this.#isPlaced && !prefersStillness() ? milliseconds : Infinity;
    const isPanning = this.#isZoomed && this.#camera?.pan(board.picture, player.point, time);
    if (this.#isZoomed) this.#pointToGoal(player);
    this.#isPlaced = true;
    return isPanning || player.isGliding;
  }

  #pointToGoal({ geometry }: Player): void {
    const { maze, board } = this.#view as MazeView;
    const centre = geometry.centre(maze.goals[0]);
    const goal = { x: centre.x * OVERLAY_UNIT, y: centre.y * OVERLAY_UNIT };
    const edge = this.#camera?.edgeNear(board.picture, goal);
    this.#arrow?.setAttribute("d", edge ? "M8 0L-6 6L-3 0L-6-6Z" : "");
    if (!edge) return;
    const degrees = (Math.atan2(goal.y - edge.y, goal.x - edge.x) * 180) / Math.PI;
    this.#arrow?.setAttribute("transform", `translate(${edge.x} ${edge.y}) rotate(${degrees})`);
  }
}
