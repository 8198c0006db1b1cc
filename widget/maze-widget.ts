import { define } from "./common/define.ts";
import { MazeWidget } from "./maze/element.ts";

define("maze-widget", MazeWidget);

export type { MazeWidget };

declare global {
  interface HTMLElementTagNameMap {
    "maze-widget": MazeWidget;
  }
}
