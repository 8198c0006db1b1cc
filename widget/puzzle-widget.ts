import type { Move, Puzzle } from "../shared/puzzle/index.ts";
import { defineElement, type ErrorDetail } from "./common/widget.ts";
import { PuzzleWidget } from "./puzzle/element.ts";

defineElement("puzzle-widget", PuzzleWidget);

export type { PuzzleWidget };

declare global {
  interface HTMLElementTagNameMap {
    "puzzle-widget": PuzzleWidget;
  }

  interface GlobalEventHandlersEventMap {
    "puzzle-ready": CustomEvent<{ puzzle: Puzzle }>;
    "puzzle-move": CustomEvent<{ move: Move; tiles: number[]; moves: number }>;
    "puzzle-complete": CustomEvent<{ moves: number; shortest: number | null; seconds: number; assisted: boolean }>;
    "puzzle-hint": CustomEvent<Record<string, never>>;
    "puzzle-solve": CustomEvent<Record<string, never>>;
    "puzzle-restart": CustomEvent<Record<string, never>>;
    "puzzle-error": CustomEvent<ErrorDetail>;
  }
}
