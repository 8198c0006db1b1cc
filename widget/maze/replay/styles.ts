import { css } from "lit";
import { stepStyles } from "../../common/styles.ts";

export const replayStyles = css`
  ${stepStyles}
  [part="unvisited"] { fill: #8490ad; opacity: 0.35; }
  [part="open"], .open { --mark: #1fb36b; }
  [part="closed"], .closed { --mark: #6f9be8; }
  [part="cut"], .cut { --mark: #f0384f; }
  [part="open"], [part="closed"], [part="cut"], [part="close-up"] path { fill: var(--mark); opacity: 0.4; }
  [part="current"] { fill: #ffc531; opacity: 0.7; }
  [part="walk"] { fill: none; stroke: #f2711c; stroke-width: 4; }
  [part="close-up"] { display: none; width: 100%; max-width: clamp(11.43em, 100vh - 430px, 320px); margin: 4px auto; border: 1px solid var(--line); border-radius: 8px; }
  [part="close-up"] .current { --mark: #ffc531; }
  [part="close-up"] .walls { fill: none; stroke: var(--ink); opacity: 1; }
  [part="close-up"] .wraps { fill: var(--ink); opacity: 1; }
  [part="scores"], [part="close-up"] { fill: var(--ink); font: 600 7.5px system-ui, sans-serif; text-anchor: middle; }
  g.cut { text-decoration: line-through; }
  tspan { font-size: 4.6px; font-weight: 400; }
  .toggle { min-width: 4.57em; }
  select { height: 2.86em; min-width: 0; padding: 0 0.29em; }
  [part="legend"] { container-type: inline-size; }
  [part="legend"] span[class] { margin: 0 0.25em; }
  [part="legend"] span[class]::before {
    content: "";
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-right: 0.3em;
    background: var(--mark);
    forced-color-adjust: none;
  }
  @container (width < 576px) { [part="close-up"] { display: block; } }
  @media (width < 576px) { .crowded { display: none; } }
  @container (width < 352px) { [part="legend"] span { display: block; } }
`;
