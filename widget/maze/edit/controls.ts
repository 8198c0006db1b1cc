// The editor's buttons, and its words for the keyboard and for screen readers.

import { html, type TemplateResult } from "lit";
import type { MazeData } from "../../../shared/maze/model/data.ts";
import { hasSide } from "../../../shared/maze/model/sides.ts";
import { type SayMaze, sayExit, sayPlace, saySide } from "../labels.ts";
import { blocksOf, isMud } from "./changes.ts";
import type { Layout } from "./layout.ts";
import type { Tool } from "./stroke.ts";
import { ICONS } from "./styles.ts";

interface Toolbar {
  tools: Tool[];
  chosen: Tool;
  choose(tool: Tool): void;
  /** How many steps the history has in each direction. */
  steps: { undo: number; redo: number };
  step(action: "undo" | "redo"): void;
}

/** No button is ever disabled, since that would drop the keyboard's focus. */
export function renderTools(say: SayMaze, { tools, chosen, choose, steps, step }: Toolbar): TemplateResult {
  const icon = (name: keyof typeof ICONS): TemplateResult =>
    html`<svg aria-hidden="true" viewBox="0 0 16 16"><path class=${name} d=${ICONS[name]} /></svg>`;
  const toolButtons = tools.map(
    (tool) =>
      html`<button part="button tool" aria-pressed=${tool === chosen} @click=${() => choose(tool)}>${icon(tool)}${say(tool)}</button>`,
  );
  const historyButtons = (["undo", "redo"] as const).map(
    (
      action,
    ) => html`<button part="button ${action}" aria-disabled=${steps[action] === 0} aria-label=${say(action)} title=${say(action)}
      @click=${() => step(action)}>${icon(action)}</button>`,
  );
  return html`<div class="bar" part="tools"><div>${toolButtons}</div><div>${historyButtons}</div></div>`;
}

/** It shows while the board has the keyboard's focus. */
export function renderKeys(say: SayMaze, maze: MazeData): TemplateResult {
  const sides = maze.grid.topology.sides.map((_, side) =>
    say("numbered", { side: saySide(say, maze, side), key: side + 1 }),
  );
  return html`<p id="keys">${say("editKeys")} <span class="unseen">${sides.join(", ")}</span></p>`;
}

/** What is at the cursor, and the ways out of it. */
export function sayCursor(say: SayMaze, maze: MazeData, layout: Layout, cell: number): string {
  const { grid, open, start, goals } = maze;
  const place = [
    sayPlace(say, maze, grid.placeOf(cell)),
    cell === start && say("start"),
    goals.includes(cell) && say("goal"),
    grid.present[cell] ? isMud(maze, cell) && say("mud") : say(blocksOf(maze)?.[cell] ? "block" : "outside"),
  ]
    .filter(Boolean)
    .join(", ");
  const ways = layout.sidesIn(grid.exits[cell]).flatMap((side) => {
    return hasSide(open[cell], side) ? sayExit(say, maze, cell, side) : [];
  });
  return ways.length > 0 ? say("position", { place, ways: ways.join(", ") }) : `${place}.`;
}
