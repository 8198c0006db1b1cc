// <maze-widget> imports this on first use, for `editable`.

import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { distance, type Point } from "../../../shared/drawing/picture.ts";
import type { MazeData } from "../../../shared/maze/model/data.ts";
import { hasSide } from "../../../shared/maze/model/sides.ts";
import { renderStatus } from "../../common/controls.ts";
import type { Host } from "../../common/host.ts";
import { ARROWS, turnTo } from "../headings.ts";
import type { MazeLabels } from "../labels.ts";
import { OVERLAY_UNIT, overlayPath } from "../overlay.ts";
import { applyChanges, blocksOf, type Change, MUD_COST, type Refusal } from "./changes.ts";
import { renderKeys, renderTools, sayCursor } from "./controls.ts";
import { Layout, nearest } from "./layout.ts";
import { changeAt, Stroke, TOOLS, type Tool, toggleWall } from "./stroke.ts";

export { editorStyles } from "./styles.ts";

/** A pointer that stays within this many pixels, and within half a cell, is a tap. */
const TAP_PIXELS = 10;

/** A press takes hold of an end in its own cell, or within this many pixels of its centre. */
const GRIP_PIXELS = 14;

/** In degrees. It is over 60, so that Up and Down lead on from every triangle. */
const MAX_ARROW_ANGLE = 65;

const MOST_UNDOS = 200;

/** Above this many places, the lines between them would be a grey wash. */
const MOST_RULED = 10_000;

const HELP = {
  wall: "wallHelp",
  block: "blockHelp",
  mud: "mudHelp",
  erase: "eraseHelp",
  start: "endHelp",
  goal: "endHelp",
} as const;

/** A pointer that is down on the board. */
interface Press {
  id: number;
  first: Point;
  stroke: Stroke;
  isTap: boolean;
  /** It began beside an end, and a tap there is still for the chosen tool. */
  tapStroke: Stroke;
  /** The maze to which Undo goes back. */
  before: MazeData;
}

/** Edits the maze on show by pointer and keyboard, and keeps the history. */
export class Editor {
  readonly #host: Host<MazeLabels>;
  readonly #show: (maze: MazeData) => void;
  #maze!: MazeData;
  #layout!: Layout;
  #undos: MazeData[] = [];
  #redos: MazeData[] = [];
  #tool!: Tool;
  #isToolChosen = false;
  /** The tool has been chosen, and has changed nothing yet. */
  #isToolNew = false;
  #cursor = 0;
  /** Counts what has been said, so that the same words are announced again. */
  #announcements = 0;
  #press: Press | undefined;
  #refusal: Refusal | undefined;
  #done: "undone" | "redone" | undefined;

  /** `show` puts an edited maze on show. */
  constructor(host: Host<MazeLabels>, show: (maze: MazeData) => void) {
    this.#host = host;
    this.#show = show;
  }

  /** Call on each update. A maze that did not come from here begins a new history. */
  follow(maze: MazeData): void {
    if (maze === this.#maze) return;
    const { grid, open } = maze;
    this.#maze = maze;
    this.#layout = new Layout(grid);
    this.#undos = [];
    this.#redos = [];
    this.#press = this.#refusal = this.#done = undefined;
    this.#cursor = maze.start < 0 ? grid.present.indexOf(1) : maze.start;
    if (this.#isToolChosen && this.#tools.includes(this.#tool)) return;
    const hasWalls = grid.exits.some((exits, cell) => exits !== open[cell]);
    this.#tool = hasWalls || grid.topology.outline ? "wall" : "block";
  }

  /** A smooth outline fixes the cells. */
  get #tools(): Tool[] {
    return TOOLS.filter((tool) => tool !== "block" || !this.#maze.grid.topology.outline);
  }

  /** `report` is what the search found. It takes the place of the tool's help, once the tool has been used. */
  render(board: TemplateResult, replayControls: unknown, report: string): TemplateResult {
    const { say } = this.#host;
    const helpFor = (tool: Tool): string => say(HELP[tool], { cost: MUD_COST });
    const message = this.#refusal ? say(this.#refusal) : (!this.#isToolNew && report) || helpFor(this.#tool);
    const toolbar = renderTools(say, {
      tools: this.#tools,
      chosen: this.#tool,
      choose: this.#choose,
      steps: { undo: this.#undos.length, redo: this.#redos.length },
      step: (action) => this.#stepHistory(action),
    });
    return html`${board}${toolbar}${replayControls}
      ${renderStatus(message, this.#position, this.#tools.map(helpFor), this.#announcements)}${renderKeys(say, this.#maze)}`;
  }

  /** For screen readers: what is at the cursor. It is silent during a stroke. */
  get #position(): string {
    if (this.#press || !this.#announcements) return "";
    const { say } = this.#host;
    const position = sayCursor(say, this.#maze, this.#layout, this.#cursor);
    return this.#done ? `${say(this.#done)} ${position}` : position;
  }

  #announce(done?: "undone" | "redone"): void {
    this.#done = done;
    this.#announcements++;
    this.#host.requestUpdate();
  }

  /** All the changes of one press are one step of the history. */
  #apply(changes: Change[]): void {
    const before = this.#maze;
    const { maze, refusal } = applyChanges(before, changes);
    const isFirst = (this.#press?.before ?? before) === before;
    // A stroke that only passes over an end or the outer wall has done what was meant.
    const latest = this.#refusal === "fixedCrossing" ? this.#refusal : (refusal ?? this.#refusal);
    this.#refusal = latest === "fixedCrossing" || (isFirst && maze === before) ? latest : undefined;
    this.#cursor = changes.at(-1)?.cell ?? this.#cursor;
    this.#host.requestUpdate();
    if (maze === before) return;
    if (isFirst) this.#undos = [...this.#undos.slice(1 - MOST_UNDOS), before];
    this.#redos = [];
    this.#isToolNew = false;
    this.#maze = maze;
    this.#show(maze);
  }

  #stepHistory(action: "undo" | "redo"): void {
    const [from, to] = action === "undo" ? [this.#undos, this.#redos] : [this.#redos, this.#undos];
    const maze = from.pop();
    if (!maze) return;
    to.push(this.#maze);
    this.#maze = maze;
    this.#press = this.#refusal = undefined;
    this.#announce(action === "undo" ? "undone" : "redone");
    this.#show(maze);
  }

  /** It follows one pointer at a time, so that a second finger or a palm draws nothing. */
  readonly #onPointer = (event: PointerEvent): void => {
    const surface = event.currentTarget as SVGGraphicsElement;
    if (this.#press && !surface.hasPointerCapture(this.#press.id)) this.#press = undefined;
    const press = this.#press;
    if (press ? event.pointerId !== press.id : event.type !== "pointerdown" || event.button !== 0) return;
    const toScreen = (surface.getScreenCTM() as DOMMatrix).scale(OVERLAY_UNIT);
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen.inverse());
    if (!press) {
      surface.setPointerCapture(event.pointerId);
      this.#begin(event.pointerId, point, GRIP_PIXELS / toScreen.a);
      return;
    }
    if (event.type !== "pointercancel") {
      press.isTap &&= distance(point, press.first) < Math.min(0.5, TAP_PIXELS / toScreen.a);
      if (!press.isTap) this.#apply(press.stroke.follow(this.#maze, point));
      else if (event.type === "pointerup") this.#apply(press.tapStroke.tap(this.#maze));
    }
    if (event.type === "pointermove") return;
    this.#press = undefined;
    this.#announce();
  };

  #begin(id: number, point: Point, grip: number): void {
    const layout = this.#layout;
    const { start, goals } = this.#maze;
    const away = (cell: number): number => distance(layout.geometry.centre(cell), point);
    const end = nearest(start < 0 ? goals : [start, ...goals], away);
    // Walls are drawn along the sides of an end's cell, so there the grip is only the mark itself.
    const reach = this.#tool === "wall" ? layout.geometry.room * 0.8 : Math.max(layout.geometry.room, grip);
    const tapStroke = new Stroke(layout, this.#tool, point);
    const stroke =
      end !== undefined && away(end) < reach
        ? new Stroke(layout, end === start ? "start" : "goal", point, goals.indexOf(end))
        : tapStroke;
    this.#refusal = undefined;
    this.#press = { id, first: point, stroke, tapStroke, isTap: true, before: this.#maze };
  }

  onKey(event: KeyboardEvent): void {
    const { key, shiftKey, altKey } = event;
    if (altKey) return;
    if (event.ctrlKey || event.metaKey) {
      const letter = key.toLowerCase();
      if (letter !== "z" && letter !== "y") return;
      event.preventDefault();
      this.#stepHistory(letter === "y" || shiftKey ? "redo" : "undo");
      return;
    }
    // Space and Enter on a button press it.
    if ((key === " " || key === "Enter") && (event.target as Element).closest("button")) return;
    const changes = this.#press ? undefined : this.#readKey(key, shiftKey);
    if (!changes) return;
    event.preventDefault();
    if (key in ARROWS) (event.currentTarget as Element).querySelector<HTMLElement>("[part=board]")?.focus();
    this.#refusal = undefined;
    this.#announce();
    this.#apply(changes);
  }

  /** Moves the cursor, and gives what the key changes. Undefined for a key that has no use here. */
  #readKey(key: string, draws: boolean): Change[] | undefined {
    const maze = this.#maze;
    const tool = this.#tool;
    const cell = this.#cursor;
    const { grid, geometry } = this.#layout;
    if (key === "Delete" || key === "Backspace") return [{ kind: "clear", cell }];
    if (key === " " || key === "Enter") return tool === "wall" ? [] : [changeAt(maze, tool, cell, true)];
    if (/^[1-8]$/.test(key)) return +key > grid.topology.sides.length ? [] : [toggleWall(maze, cell, +key - 1)];
    if (!(key in ARROWS)) return undefined;

    const turn = (side: number): number => turnTo({ maze: { grid }, geometry }, cell, side, ARROWS[key]);
    const sides = this.#layout.sidesIn(grid.exits[cell]).filter((side) => turn(side) < MAX_ARROW_ANGLE);
    const side = nearest(sides, turn);
    if (side === undefined) return [];
    if (draws && tool === "wall") return [toggleWall(maze, cell, side)];
    // The cursor stops on a crossing, where a passage would go under it.
    this.#cursor = (grid.topology.weave?.flat.numbering(grid) ?? grid).neighbour(cell, side);
    if (!draws || tool === "wall") return [];
    const next = changeAt(maze, tool, this.#cursor, false);
    if (tool === "start" || tool === "goal") return [next];
    const opens = tool === "erase" && hasSide(maze.grid.exits[cell], side);
    return [changeAt(maze, tool, cell, false), ...(opens ? [{ kind: "passage", cell, side } as const] : []), next];
  }

  /** The lines between the cells, which go under the walls. */
  renderRuling(): unknown {
    return guard([this.#layout], () => {
      const { grid, geometry } = this.#layout;
      if (grid.cellCount > MOST_RULED) return nothing;
      const blocks = blocksOf(this.#maze);
      const places = grid.cellsWhere((place) => this.#maze.grid.present[place] || blocks?.[place]);
      const lines = overlayPath((pen) => {
        for (const place of places) geometry.traceRun(pen, place, place);
      });
      return svg`<path part="ruling" d=${lines} />`;
    });
  }

  /** The keyboard's cursor, and the surface that takes the pointer. */
  renderMarks(): SVGTemplateResult {
    const { geometry } = this.#layout;
    const [width, height] = [geometry.width, geometry.height].map((cells) => (cells + 2) * OVERLAY_UNIT);
    const onPointer = this.#onPointer;
    return svg`<path part="cursor" d=${overlayPath((pen) => geometry.traceRun(pen, this.#cursor, this.#cursor))} />
      <rect class="surface" x=${-OVERLAY_UNIT} y=${-OVERLAY_UNIT} width=${width} height=${height}
        @pointerdown=${onPointer} @pointermove=${onPointer} @pointerup=${onPointer} @pointercancel=${onPointer} />`;
  }

  readonly #choose = (tool: Tool): void => {
    this.#tool = tool;
    this.#isToolChosen = this.#isToolNew = true;
    this.#refusal = undefined;
    this.#host.requestUpdate();
  };
}
