import { css } from "lit";

/** The buttons' pictures, in a box of 16 units. */
export const ICONS = {
  wall: "M2 13V3h7v6h5",
  block: "M3 3h10v10H3Z",
  mud: "M3 3h10v10H3Z",
  erase: "M6 13 2 9l7-7 5 5-6 6ZM5 6l5 5M8 13h6",
  start: "M3.5 8a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0",
  goal: "m8 2 1.6 4.2 4.4.2-3.4 2.8 1.1 4.3L8 11l-3.7 2.5 1.1-4.3L2 6.4l4.4-.2Z",
  undo: "M5 3 2 6l3 3M2 6h8a3.5 3.5 0 0 1 0 7H7",
  redo: "m11 3 3 3-3 3m3-3H6a3.5 3.5 0 0 0 0 7h3",
};

export const editorStyles = css`
  .editing svg { touch-action: none; }
  .surface { fill: none; pointer-events: all; cursor: crosshair; }
  [part="ruling"] { fill: none; stroke: #8490ad; stroke-width: 0.4; opacity: 0.45; }
  [part="cursor"] { display: none; fill: none; stroke: var(--accent); stroke-width: 2; transform: scale(0.75); transform-box: fill-box; transform-origin: center; }
  :focus-visible > .window [part="cursor"] { display: inline; }
  [part="tools"] > div { flex-wrap: wrap; }
  [part="tools"] button { display: grid; place-items: center; min-width: 3.14em; min-height: 3.14em; padding: 0.29em 0.43em; }
  [part="tools"] svg { width: 1.29em; fill: none; stroke: currentColor; stroke-width: 1.6; }
  [part="tools"] .block { fill: currentColor; }
  [part="tools"] :is(.mud, .start, .goal) { stroke: var(--paper); stroke-width: 2; paint-order: stroke; }
  [part="tools"] .mud { fill: #b98a4e; }
  [part="tools"] .start { fill: #12875a; }
  [part="tools"] .goal { fill: #d42a46; }
  [part="tools"] [aria-disabled="true"] { opacity: 0.45; cursor: default; }
  #keys { display: none; padding: 0 0.57em; text-align: center; text-wrap: balance; }
  [part="board"]:focus-visible ~ #keys { display: block; }
  @media print { [part="ruling"], [part="cursor"], #keys { display: none !important; } }
`;
