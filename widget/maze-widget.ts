import type { Cell, Maze } from "../shared/index.ts";
import { defineElement, type ErrorDetail } from "./common/widget.ts";
import { MazeWidget } from "./maze/element.ts";

defineElement("maze-widget", MazeWidget);

export type { MazeWidget };

declare global {
  interface HTMLElementTagNameMap {
    "maze-widget": MazeWidget;
  }

  interface GlobalEventHandlersEventMap {
    "maze-ready": CustomEvent<{ maze: Maze }>;
    "maze-change": CustomEvent<{ maze: Maze }>;
    "maze-move": CustomEvent<{ cell: Cell; moves: number }>;
    "maze-complete": CustomEvent<{ moves: number; shortest: number; seconds: number; assisted: boolean }>;
    "maze-hint": CustomEvent<object>;
    "maze-solve": CustomEvent<object>;
    "maze-restart": CustomEvent<object>;
    "maze-error": CustomEvent<ErrorDetail>;
  }
}
