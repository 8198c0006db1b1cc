import { css } from "lit";

export const replayStyles = css`
  [part="unvisited"] { fill: #8490ad; opacity: 0.35; }
  [part="open"], .open { --mark: #1fb36b; }
  [part="closed"], .closed { --mark: #6f9be8; }
  [part="cut"], .cut { --mark: #f0384f; }
  [part="open"], [part="closed"], [part="cut"] { fill: var(--mark); opacity: 0.4; }
  [part="current"] { fill: #ffc531; opacity: 0.7; }
  [part="scores"] { fill: var(--ink); font: 600 7.5px system-ui, sans-serif; text-anchor: middle; }
  g.cut { text-decoration: line-through; }
  tspan { font-size: 4.6px; font-weight: 400; }
  .toggle { min-width: 4rem; }
  select { min-width: 0; padding: 0 0.25rem; }
  [part="legend"] { container-type: inline-size; }
  [part="legend"] [class] { margin: 0 0.25em; }
  [part="legend"] [class]::before { content: "■ " / ""; color: var(--mark); forced-color-adjust: none; }
  @container (width < 22rem) { [part="legend"] span { display: block; } }
`;
