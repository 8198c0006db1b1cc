import { css } from "lit";
import { stepStyles } from "../common/styles.ts";

export const puzzleStyles = css`
  ${stepStyles}
  svg { text-anchor: middle; font-weight: 600; }
  text { fill: currentColor; stroke: none; }
  [part="board"] { padding: 0.43em; }
  [role="application"] { touch-action: manipulation; -webkit-tap-highlight-color: transparent; }
  .waiting { max-height: calc(var(--max-height) + 0.86em); }
  ul { margin: 0; padding: 0; }

  [part="frame"] { --well: var(--line); --tile: var(--paper); }
  @supports (color: light-dark(#fff, #fff)) {
    [part="frame"] { --well: light-dark(var(--line), #000); --tile: light-dark(var(--paper), var(--line)); }
  }
  [part="background"] { fill: color-mix(in srgb, var(--paper) 45%, var(--well)); }
  [part~="tile"] { fill: var(--tile); stroke: var(--line); }
  [part~="home"] { fill: var(--accent); stroke: var(--accent); color: var(--paper); }
  [part~="hint"] { stroke: #f2711c; stroke-width: 6; }
  [role="application"]:not(.won) .free { cursor: grab; }
  [role="application"] { -webkit-touch-callout: none; }
  [part="board"] svg svg { max-width: none; max-height: none; }
  image { pointer-events: none; }
  .pictured [part~="tile"]:not([part~="hint"]) { stroke: #0005; stroke-width: 1.5; }
  .pictured [part~="hint"] { stroke-width: 14; }
  .pictured:not(.whole) [part="background"] { fill: var(--well); }
  .badge { fill: #000b; stroke: none; color: #fff; font-size: 21px; }
  /* At the goal one picture replaces the pieces, so it has no seams and no gap. */
  :not(.whole) > svg > [part="picture"], .whole .piece, .won .badge { opacity: 0; }
  .notice { padding: 0 8px 4px; text-align: center; }
  .busy::after { content: ""; position: absolute; inset: auto 35% 0; height: 3px; border-radius: 2px; background: var(--accent); }

  [part~="goal"] { display: flex; align-items: center; gap: 0.57em; padding: 0.14em 0.29em 0.14em 0.71em; }
  [part~="goal"] > svg { width: calc(var(--mazewright-font-size, 14px) * 32 / 7); aspect-ratio: 1; }
  .blank { fill: currentColor; opacity: 0.25; }
  polyline { fill: none; stroke: currentColor; stroke-linejoin: round; }
  .bar > div { flex-wrap: wrap; }
  [part="steps"] button { min-width: 4em; padding: 0 0.43em; }
  .bar { container-type: inline-size; }
  [part="legend"] { min-height: 1.4em; line-height: 1.4; }
  [part="legend"] span { margin: 0 0.375em; }
  @container (width < 384px) {
    .bar > [part="actions"]:has(:nth-child(4)) { display: grid; grid-template-columns: 1fr 1fr; }
    [part="legend"] { min-height: 2.8em; }
    [part="legend"] span { display: block; margin: 0; }
  }

  @media screen and (prefers-reduced-motion: no-preference) {
    [part="board"]:not(.rushing) [part~="tile"] { transition: 0.14s ease-out; transition-property: transform, translate, fill, color; }
    .whole [part="picture"] { transition: opacity 0.45s 0.14s; }
    .whole .piece, .won .badge { transition: opacity 0.3s 0.6s; }
    .won:not(.pictured) [part~="tile"] > * { transform-origin: 50px 50px; animation: wave 0.45s calc(0.14s + var(--wave) * 0.6s) ease-in-out; }
    .won.pictured > svg { animation: shine 0.9s 0.3s ease-in-out; }
    .busy::after { animation: sweep 0.9s ease-in-out infinite alternate; }
  }
  @keyframes wave { 35% { transform: scale(0.78) rotate(-6deg); } 75% { transform: scale(1.06); } }
  @keyframes shine { 40% { scale: 1.025; filter: brightness(1.15); } }
  @keyframes sweep { from { translate: -110%; } to { translate: 110%; } }
  @media print {
    [part="background"] { fill: none; stroke: var(--ink); stroke-width: 1.5; }
    [part="board"] > svg { overflow: visible; }
    [part~="tile"] { fill: var(--paper); stroke: var(--ink); stroke-width: 1; color: var(--ink); }
    [part="board"] { outline: none; }
    .busy::after { display: none; }
  }
  @media (forced-colors: active) {
    [part="background"] { fill: Canvas; }
    [part~="tile"] { fill: Canvas; stroke: CanvasText; stroke-width: 2; color: CanvasText; }
    [part~="home"] { fill: CanvasText; color: Canvas; }
    [part~="hint"] { stroke: Highlight; stroke-width: 8; }
    [aria-disabled="true"] { color: GrayText; opacity: 1; }
    [part~="goal"][aria-pressed="true"] { padding: 0 calc(0.29em - 2px) 0 calc(0.71em - 2px); }
    .busy::after { forced-color-adjust: none; }
  }
`;
