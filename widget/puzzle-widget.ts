import { define } from "./common/define.ts";
import { PuzzleWidget } from "./puzzle/element.ts";

define("puzzle-widget", PuzzleWidget);

export type { PuzzleWidget };

declare global {
  interface HTMLElementTagNameMap {
    "puzzle-widget": PuzzleWidget;
  }
}
